import { fits, type Attempt } from './feedback.ts';
import { restrictionsOf, type Restrictions } from './restrictions.ts';
import { lettersOf } from './word.ts';

export const MODES = ['normal', 'hard', 'strict'] as const;
export type Mode = (typeof MODES)[number];

/** Hard mode keeps correct letters in place and reuses revealed ones. It forbids nothing else. */
export function hardRestrictions(attempts: readonly Attempt[]): Restrictions {
  return { ...restrictionsOf(attempts), notAt: [], atMost: new Map() };
}

/** How a guess breaks hard or strict mode. */
export type Violation =
  | { readonly code: 'moved-letter'; readonly letter: string; readonly place: number }
  | { readonly code: 'missing-letter'; readonly letter: string; readonly count: number }
  | { readonly code: 'misfit'; readonly guess: string };

export function modeViolation(
  mode: Mode,
  guess: string,
  attempts: readonly Attempt[],
): Violation | undefined {
  if (mode === 'normal') return undefined;
  const letters = lettersOf(guess);
  const { at, atLeast } = hardRestrictions(attempts);
  const moved = at.find(({ letter, place }) => letters[place] !== letter);
  if (moved) return { code: 'moved-letter', ...moved };
  for (const [letter, count] of atLeast)
    if (letters.filter((each) => each === letter).length < count)
      return { code: 'missing-letter', letter, count };
  const misfit = mode === 'strict' ? attempts.find((attempt) => !fits(guess, [attempt])) : undefined;
  return misfit && { code: 'misfit', guess: misfit.guess };
}
