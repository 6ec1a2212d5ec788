// Reads the costs of assembly/cost.ts: the weighted sum of guesses, plus LOSS for each unit of weight that is lost.
const LOSS = 2 ** 29;
/** Keeps costs exact in a double. */
export const MAX_TOTAL_WEIGHT = 2 ** 23;

export const lostWeightOf = (cost: number): number => Math.floor(cost / LOSS);
export const guessesOf = (cost: number): number => cost % LOSS;
