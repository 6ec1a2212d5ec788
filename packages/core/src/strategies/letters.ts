import { byDistinctLetters, classic, countLetters, frequencyOf } from './classic.ts';

/** Mark Wutka's method: a letter is worth its occurrences in the candidates. */
export const letters = classic((position) => ({
  score: byDistinctLetters(
    position,
    countLetters(position, () => 1),
  ),
  tieBreak: frequencyOf(position),
}));
