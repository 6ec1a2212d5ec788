import type { Measure } from '../position/partitioner.ts';
import type { Position } from '../position/position.ts';
import { largestBucket, scoreGuesses, topIndexes } from '../position/score-guesses.ts';
import type { Strategy } from './strategy.ts';

/** A greedy strategy: it scores each legal guess by its partition, and prefers a candidate on a tie. */
function byPartition(
  measureFor: (position: Position) => Measure,
  shown?: (position: Position, word: string) => number,
): Strategy {
  return {
    *rank(position, { count, budget }) {
      const { guesses, scores, estimate } = yield* scoreGuesses(position, measureFor(position), budget);
      const { words, weights } = position.covered;
      const candidates = new Set(words);
      const weightOf = (i: number): number => (candidates.has(guesses[i]) ? weights[guesses[i]] : 0);
      const order = (a: number, b: number): number =>
        scores[b] - scores[a] || weightOf(b) - weightOf(a) || guesses[a] - guesses[b];
      const suggestions = topIndexes(guesses.length, count, order).map((i) => {
        const guess = position.describe(guesses[i]);
        return { ...guess, score: shown?.(position, guess.word) ?? scores[i] };
      });
      return { suggestions, proven: false, estimate, covered: words.length };
    },
  };
}

const timesLog = (weight: number): number => weight * Math.log2(weight);

function informationMeasure(): Measure {
  const known = Float64Array.from({ length: 256 }, (_, weight) => timesLog(weight));
  return (count, totals) => {
    let total = 0;
    let sum = 0;
    for (let i = 0; i < count; i++) {
      total += totals[i];
      sum += totals[i] < 256 ? known[totals[i]] : timesLog(totals[i]);
    }
    // Rounding makes the same buckets in another order tie, despite floating-point error.
    return Math.abs(Math.round((Math.log2(total) - sum / total) * 1e9) / 1e9);
  };
}

/** The most information, in bits. */
export const entropy = byPartition(informationMeasure);

/** Minimises the weight of the largest bucket. The score shown is the largest number of words in a bucket. */
export const minimax = byPartition(
  ({ covered: { words, weights } }) =>
    (count, totals) =>
      -largestBucket(count, totals) / weights[words[0]],
  (position, word) => position.partition(word).reduce((most, { words }) => Math.max(most, words.length), 0),
);
