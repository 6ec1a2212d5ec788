import { idsWithin, maskOfRestrictions } from '../dictionary/filter.ts';
import { parseQuery } from '../notation/query.ts';
import type { Query } from '../notation/query.ts';
import type { Used } from '../past-answers/record.ts';
import { feedbackFor, sameFeedback } from '../rules/feedback.ts';
import type { Feedback } from '../rules/feedback.ts';
import { parseWord } from '../rules/word.ts';
import type { Advisor } from './advisor.ts';
import { recordedAnswer } from './recorded.ts';

export interface FoundWords {
  readonly count: number;
  /** Commonest first, and cut off at the number asked for. */
  readonly words: readonly string[];
  /** How many of those counted are offensive, and are left out of `words`. */
  readonly hidden?: number;
  /** Those of `words` that have been an answer. */
  readonly used?: Readonly<Record<string, Used>>;
}

export function find(
  { game, provenance: { used } }: Advisor,
  { query, shown }: { query: Query; shown: number },
): FoundWords {
  const { index, guesses, alphabet } = game.list;
  const restrictions = parseQuery(query, alphabet, index.length, index.data.letterNames);
  const ids = idsWithin(maskOfRestrictions(index, restrictions), guesses);
  const words = ids.slice(0, shown).map((id) => index.wordAt(id));
  const marks =
    used && words.filter((word) => used.has(word)).map((word) => [word, used.get(word)!] as const);
  return { count: ids.length, words, ...(marks && { used: Object.fromEntries(marks) }) };
}

/** The guesses that give each row against the answer. People mostly guess common words that could be answers. */
export function behind(
  advisor: Advisor,
  {
    grid,
    answer: typed = recordedAnswer(advisor).answer,
    shown,
    all,
  }: { grid: readonly Feedback[]; answer?: string; shown: number; all?: boolean },
): FoundWords[] {
  const { game } = advisor;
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
