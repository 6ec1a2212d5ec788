import { largestBucket } from '../position/score-guesses.ts';
import { byPartition } from './by-partition.ts';

/** The smallest worst bucket, by weight. Its score is the most words that can be left, whatever they weigh. */
export const minimax = byPartition(
  ({ covered: { words, weights } }) =>
    (count, totals) =>
      -largestBucket(count, totals) / weights[words[0]],
  (position, word) => position.partition(word).reduce((most, { words }) => Math.max(most, words.length), 0),
);
