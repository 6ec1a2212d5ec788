import type { Attempt } from './feedback.ts';
import { lettersOf } from './word.ts';

export interface Placement {
  readonly letter: string;
  readonly place: number;
}

/** The four kinds of knowledge that feedback gives. */
export interface Restrictions {
  readonly at: readonly Placement[];
  readonly notAt: readonly Placement[];
  readonly atLeast: ReadonlyMap<string, number>;
  readonly atMost: ReadonlyMap<string, number>;
}

export function restrictionsOf(attempts: readonly Attempt[]): Restrictions {
  const at: Placement[] = [];
  const notAt: Placement[] = [];
  const atLeast = new Map<string, number>();
  const atMost = new Map<string, number>();
  for (const { guess, feedback } of attempts) {
    const letters = lettersOf(guess);
    letters.forEach((letter, place) => {
      (feedback[place] === 'correct' ? at : notAt).push({ letter, place });
      const revealed = letters.filter((other, i) => other === letter && feedback[i] !== 'absent').length;
      if (revealed > (atLeast.get(letter) ?? 0)) atLeast.set(letter, revealed);
      // An absent copy means that all copies in the answer were revealed.
      if (feedback[place] === 'absent')
        atMost.set(letter, Math.min(revealed, atMost.get(letter) ?? revealed));
    });
  }
  return { at, notAt, atLeast, atMost };
}

/** The game marks copies from the left, so an absent copy never comes before a present one. */
export function misorderedLetter({ guess, feedback }: Attempt): string | undefined {
  const letters = lettersOf(guess);
  return letters.find(
    (letter, place) =>
      feedback[place] === 'absent' &&
      letters.some((other, i) => i > place && other === letter && feedback[i] === 'present'),
  );
}

/** Whether the restrictions leave `letter` possible at `place`. */
export function allowsAt({ at, notAt, atMost }: Restrictions, letter: string, place: number): boolean {
  const fixed = at.find((placement) => placement.place === place);
  if (fixed) return fixed.letter === letter;
  if (notAt.some((placement) => placement.place === place && placement.letter === letter)) return false;
  return placesOf(at, letter).length < (atMost.get(letter) ?? Infinity);
}

export function placesOf(placements: readonly Placement[], letter: string): number[] {
  const places = placements.filter((placement) => placement.letter === letter).map(({ place }) => place);
  return [...new Set(places)].sort((a, b) => a - b);
}
