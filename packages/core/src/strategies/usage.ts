import { byDistinctLetters, classic, countLetters, frequencyOf } from './classic.ts';

/** cogat's method: a letter is worth the usage frequency of the candidates that have it. */
export const usage = classic((position) => {
  const frequency = frequencyOf(position);
  const values = countLetters(position, (id, isFirstCopy) => (isFirstCopy ? frequency(id) : 0));
  return { score: byDistinctLetters(position, values), tieBreak: frequency };
});
