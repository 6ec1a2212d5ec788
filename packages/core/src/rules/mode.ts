import type { Alphabet } from './alphabet.ts';
import { fits, type Attempt } from './feedback.ts';
import { restrictionsOf, type Restrictions } from './restrictions.ts';
import { lettersOf } from './word.ts';

export const MODES = ['normal', 'hard', 'strict'] as const;
export type Mode = (typeof MODES)[number];

/** Hard mode keeps correct letters in place and reuses revealed ones. It forbids nothing else. */
export function hardRestrictions(attempts: readonly Attempt[]): Restrictions {
  return { ...restrictionsOf(attempts), notAt: [], atMost: new Map() };
}

/** Why the mode forbids this guess, if it does. */
export function modeViolation(
  mode: Mode,
  guess: string,
  attempts: readonly Attempt[],
  { display }: Alphabet,
): string | undefined {
  if (mode === 'normal') return undefined;
  const letters = lettersOf(guess);
  const { at, atLeast } = hardRestrictions(attempts);
  const moved = at.find(({ letter, place }) => letters[place] !== letter);
  if (moved) return `letter ${moved.place + 1} must be ${display(moved.letter)}`;
  for (const [letter, count] of atLeast) {
    if (letters.filter((each) => each === letter).length < count) {
      return `it must contain ${display(letter)}${count > 1 ? ` ${count} times` : ''}`;
    }
  }
  const misfit = mode === 'strict' ? attempts.find((attempt) => !fits(guess, [attempt])) : undefined;
  return misfit && `it does not fit the feedback for ${display(misfit.guess)}`;
}
