import type { Attempt, Mode } from '../../rules/index.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';

/** A position as the search sees it. */
export interface Problem {
  /** The candidates to plan for, heaviest first, and their weights in whole numbers. */
  readonly words: WordSet;
  readonly weights: Int32Array;
  readonly total: number;
  /** All of the game's guesses. The search applies the mode's constraints from `attempts` itself. */
  readonly guesses: Int32Array;
  readonly mode: Mode;
  readonly attempts: readonly Attempt[];
  /** The guesses left, or 0 for no limit. */
  readonly left: number;
}

export function problemOf(position: Position, words: WordSet, weights: Int32Array): Problem {
  const { game, attempts, guessesLeft } = position;
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { words, weights, total, guesses: game.guesses, mode: game.mode, attempts, left: guessesLeft };
}

/** A problem with the coarse weights that the heuristics use. */
export function coarseProblem(position: Position, words: WordSet, weightById: Weights): Problem {
  const weights = Int32Array.from(words, (id) => weightById[id]);
  return problemOf(position, words, weights);
}

// A cost (see assembly/cost.ts) is Σ weight × guesses, plus LOSS for each unit of weight that is lost.
export const LOSS = 2 ** 29;
/** Keeps costs exact in a double. */
export const MAX_TOTAL_WEIGHT = 2 ** 23;

export const lostWeightOf = (cost: number): number => Math.floor(cost / LOSS);
export const guessesOf = (cost: number): number => cost % LOSS;
