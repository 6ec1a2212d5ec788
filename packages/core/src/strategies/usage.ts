import { byDistinctLetters, classic, countLetters, frequencyOf } from './classic.ts';

const HIGHEST_COUNT = 1e13;

/** cogat's method: a letter is worth the usage frequency of the candidates that have it. */
export const usage = classic((position) => {
  const frequency = frequencyOf(position);
  // Sums of absurd counts would overflow, so those are scaled down. The first word has the highest.
  const scale = Math.min(1, HIGHEST_COUNT / frequency(0));
  const values = countLetters(position, (id, isFirstCopy) => (isFirstCopy ? scale * frequency(id) : 0));
  return { score: byDistinctLetters(position, values), tieBreak: frequency };
});
