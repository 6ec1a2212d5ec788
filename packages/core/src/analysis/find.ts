import { idsWithin, maskOfRestrictions } from '../dictionary/filter.ts';
import { parseQuery } from '../notation/query.ts';
import type { Query } from '../notation/query.ts';
import { feedbackFor, sameFeedback } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';
import { parseWord } from '../rules/word.ts';
import type { Advisor } from './advisor.ts';

export interface FoundWords {
  readonly count: number;
  /** Commonest first, and cut off at the number asked for. */
  readonly words: readonly string[];
  /** How many of those counted are offensive, and are left out of `words`. */
  readonly hidden?: number;
}

export function find({ game }: Advisor, { query, shown }: { query: Query; shown: number }): FoundWords {
  const { index, guesses, alphabet } = game.list;
  const restrictions = parseQuery(query, alphabet, index.length, index.data.letterNames);
  const ids = idsWithin(maskOfRestrictions(index, restrictions), guesses);
  return { count: ids.length, words: ids.slice(0, shown).map((id) => index.wordAt(id)) };
}

/** The guesses that give each row against the answer. People mostly guess common words that could be answers. */
export function behind(
  { game }: Advisor,
  {
    grid,
    answer: typed,
    shown,
    all,
  }: { grid: readonly Feedback[]; answer: string; shown: number; all?: boolean },
): FoundWords[] {
  const { index, isFamiliar, isAvoided } = game.list;
  const answer = parseWord(typed, game.alphabet, grid.at(0)?.length);
  const guesses = [...game.list.guesses].sort(
    (a, b) => Number(isFamiliar(b)) - Number(isFamiliar(a)) || a - b,
  );
  const feedbacks = guesses.map((id) => feedbackFor(index.wordAt(id), answer));
  return grid.map((row) => {
    const ids = guesses.filter((_, i) => sameFeedback(feedbacks[i], row));
    const polite = all ? ids : ids.filter((id) => !isAvoided(id));
    const words = polite.slice(0, all ? Infinity : shown).map((id) => index.wordAt(id));
    return { count: ids.length, words, hidden: ids.length - polite.length || undefined };
  });
}
