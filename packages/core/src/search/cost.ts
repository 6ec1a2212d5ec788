// A cost is the weighted sum of the guesses that each answer takes, plus LOSS for each unit of weight that is
// not found within the limit. Lost games are played to their end, so one number orders plays by both.
import type { Weights, WordSet } from '../kernel/kernel.ts';

/** Above any sum of guesses. `MAX_TOTAL_WEIGHT` keeps costs exact in a double. */
export const LOSS = 2 ** 29;
export const MAX_TOTAL_WEIGHT = 2 ** 23;
export const NO_LIMIT = 63;

export const lostWeightOf = (cost: number): number => Math.floor(cost / LOSS);
export const guessesOf = (cost: number): number => cost % LOSS;

export function totalWeight(words: WordSet, weights: Weights): number {
  let total = 0;
  for (let i = 0; i < words.length; i++) total += weights[words[i]];
  return total;
}

/** Every guess rules out a candidate, so a limit of one guess for each never binds. */
export const effectiveLimit = (left: number, candidates: number): number =>
  left <= 0 || left >= candidates || left >= NO_LIMIT ? NO_LIMIT : left;

/**
 * No play that starts with this guess costs less: every bucket's heaviest word takes two guesses and the rest
 * three. `own` is the weight of the guess if it is a candidate. Exact when no bucket has over two words.
 */
export function guessFloor(total: number, overlap: number, own: number, left: number): number {
  const lost = left === 1 ? total - own : left === 2 ? overlap : 0;
  return 2 * total + overlap - own + LOSS * lost;
}

/** The largest overlap at which a guess that is no candidate has a floor below `beta`. */
export function overlapBelow(beta: number, total: number, left: number): number {
  const room = beta - guessFloor(total, 0, 0, left);
  return Math.ceil(left === 2 ? room / (LOSS + 1) : room) - 1;
}
