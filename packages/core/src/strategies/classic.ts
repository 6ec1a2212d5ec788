import type { WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';
import { topIndexes } from '../position/score-guesses.ts';
import type { Strategy } from './strategy.ts';

/** Scores a word by its id. */
export type Scorer = (id: number) => number;

interface Classic {
  readonly score: Scorer;
  /** Higher wins. The last tie-break is alphabetical. */
  readonly tieBreak?: Scorer;
}

/** Every candidate, except that a weighted list leaves out its fallback of very unlikely words. */
export const countedWords = (position: Position): WordSet =>
  position.game.list.chances ? position.covered.words : position.candidates;

export const frequencyOf =
  ({ game }: Position): Scorer =>
  (id) =>
    game.list.index.data.frequencies[id];

function forEachLetter(
  { game }: Position,
  id: number,
  visit: (letter: number, place: number, isFirstCopy: boolean) => void,
): void {
  const { letters, length } = game.partitioner.kernel.spellings;
  for (let place = 0; place < length; place++) {
    const letter = letters[id * length + place];
    visit(letter, place, letters.indexOf(letter, id * length) === id * length + place);
  }
}

/** Adds up, for each letter, what each of its copies in the counted words is worth. */
export function countLetters(
  position: Position,
  worth: (id: number, isFirstCopy: boolean) => number,
): Float64Array {
  const counts = new Float64Array(position.game.partitioner.kernel.spellings.letterCount);
  for (const id of countedWords(position))
    forEachLetter(position, id, (letter, _, isFirstCopy) => (counts[letter] += worth(id, isFirstCopy)));
  return counts;
}

export function byDistinctLetters(position: Position, values: ArrayLike<number>): Scorer {
  return (id) => {
    let sum = 0;
    forEachLetter(position, id, (letter, _, isFirstCopy) => (sum += isFirstCopy ? values[letter] : 0));
    return sum;
  };
}

/** Scores each tile by how many of the counted words have that letter there. */
export function byPlaces(position: Position): Scorer {
  const { length, letterCount } = position.game.partitioner.kernel.spellings;
  const counts = new Int32Array(letterCount * length);
  for (const id of countedWords(position))
    forEachLetter(position, id, (letter, place) => counts[letter * length + place]++);
  return (id) => {
    let sum = 0;
    forEachLetter(position, id, (letter, place) => (sum += counts[letter * length + place]));
    return sum;
  };
}

/** A strategy that guesses only candidates, by a score of their letters. */
export function classic(scorersFor: (position: Position) => Classic, pointsPerUnit = 1): Strategy {
  return {
    *rank(position, { count }) {
      const { score, tieBreak = (): number => 0 } = scorersFor(position);
      const { partitioner } = position.game;
      const { words } = position.covered;
      const scores = words.map(score);
      const order = (a: number, b: number): number =>
        scores[b] - scores[a] ||
        tieBreak(words[b]) - tieBreak(words[a]) ||
        (partitioner.wordAt(words[a]) < partitioner.wordAt(words[b]) ? -1 : 1);
      const suggestions = topIndexes(words.length, count, order).map((i) => ({
        word: partitioner.wordAt(words[i]),
        isCandidate: true,
        score: scores[i] / pointsPerUnit,
      }));
      partitioner.meter.nodes++;
      if (partitioner.meter.isDue()) yield;
      return { suggestions, proven: false, estimate: false, covered: words.length };
    },
  };
}
