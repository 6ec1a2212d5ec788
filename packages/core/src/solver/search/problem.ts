import type { Attempt } from '../../rules/feedback.ts';
import type { Mode } from '../../rules/mode.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';

/** A position as the search sees it. */
export interface Problem {
  /** The candidates to plan for, heaviest first, and their weights in whole numbers. */
  readonly words: WordSet;
  readonly weights: Int32Array;
  readonly total: number;
  /** Of these, the mode allows some after the attempts. */
  readonly guesses: Int32Array;
  readonly mode: Mode;
  readonly attempts: readonly Attempt[];
  /** The guesses left, or 0 for no limit. */
  readonly left: number;
}

export function problemOf(
  { game: { guesses, mode }, attempts, guessesLeft }: Position,
  words: WordSet,
  weights: Int32Array,
): Problem {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { words, weights, total, guesses, mode, attempts, left: guessesLeft };
}

/** With the rough weights of the rules of thumb. */
export const roughProblem = (position: Position, words: WordSet, weights: Weights): Problem =>
  problemOf(
    position,
    words,
    Int32Array.from(words, (id) => weights[id]),
  );
