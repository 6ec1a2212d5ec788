import { idsWithin, maskOfRestrictions } from '../dictionary/filter.ts';
import { MEMBER } from '../dictionary/word-index.ts';
import type { WordList } from '../dictionary/word-list.ts';
import type { Game } from '../position/position.ts';
import { feedbackFor, sameFeedback } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';
import type { Restrictions } from '../rules/restrictions.ts';

export interface FoundWords {
  readonly count: number;
  /** Commonest first, and cut off at the number asked for. */
  readonly words: readonly string[];
}

export function findWords(
  { index, guesses }: WordList,
  restrictions: Restrictions,
  shown: number,
): FoundWords {
  const ids = idsWithin(maskOfRestrictions(index, restrictions), guesses);
  return { count: ids.length, words: ids.slice(0, shown).map((id) => index.wordAt(id)) };
}

/** The guesses that give each row against the answer. People mostly guess common words that could be answers. */
export function wordsBehind(
  game: Game,
  rows: readonly Feedback[],
  answer: string,
  shown: number,
): FoundWords[] {
  const { index } = game.list;
  const isAnswerLike = (id: number): boolean =>
    (index.data.membership[id] & (MEMBER.nytListed | MEMBER.originalAnswer)) !== 0;
  const guesses = [...game.guesses]
    .sort((a, b) => Number(isAnswerLike(b)) - Number(isAnswerLike(a)) || a - b)
    .map((id) => index.wordAt(id));
  const feedbacks = guesses.map((guess) => feedbackFor(guess, answer));
  return rows.map((row) => {
    const words = guesses.filter((_, i) => sameFeedback(feedbacks[i], row));
    return { count: words.length, words: words.slice(0, shown) };
  });
}
