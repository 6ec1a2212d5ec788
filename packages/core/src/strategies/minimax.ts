import { largestBucket } from '../position/score-guesses.ts';
import { byPartition } from './by-partition.ts';

/** The smallest worst bucket. On a weighted list its size is counted in words as heavy as the likeliest. */
export const minimax = byPartition(
  ({ covered: { words, weights } }) =>
    (count, totals) =>
      -largestBucket(count, totals) / weights[words[0]],
  (score) => -score,
);
