import type { Position } from '../position/position.ts';
import { scoreGuesses, topIndexes } from '../position/score-guesses.ts';
import type { Measure } from '../position/partitioner.ts';
import type { Strategy } from './strategy.ts';

/** A strategy that looks one guess ahead: any legal guess, and a candidate on ties. */
export function byPartition(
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
        const word = position.game.partitioner.wordAt(guesses[i]);
        return {
          word,
          isCandidate: position.candidates.includes(guesses[i]),
          score: shown?.(position, word) ?? scores[i],
        };
      });
      return { suggestions, proven: false, estimate, covered: words.length };
    },
  };
}
