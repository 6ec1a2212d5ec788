import { byPartition } from './by-partition.ts';

/** The smallest worst bucket. On a weighted list its size is counted in words as heavy as the likeliest. */
export const minimax = byPartition(
  ({ covered: { words, weights } }) =>
    (count, totals) => {
      let largest = 0;
      for (let i = 0; i < count; i++) largest = Math.max(largest, totals[i]);
      return -largest / weights[words[0]];
    },
  (score) => -score,
);
