import { getOrInsert } from '../../base/index.ts';
import type { WordSet } from '../kernel/kernel.ts';
import type { LoadedGame, Position } from '../position/position.ts';
import { topIndexes } from '../position/score-guesses.ts';
import type { Strategy } from './strategy.ts';

/** Scores a word by its id. */
type Scorer = (id: number) => number;

interface Scorers {
  readonly score: Scorer;
  /** Higher wins. The last tie-break is alphabetical. */
  readonly tieBreak?: Scorer;
}

/** The words whose letters are counted: every candidate, except the very unlikely ones of a weighted list. */
const countedWords = (position: Position): WordSet =>
  position.game.list.chances ? position.covered.words : position.candidates;

const frequencyOf =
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
function countLetters(position: Position, worth: (id: number, isFirstCopy: boolean) => number): Float64Array {
  const counts = new Float64Array(position.game.partitioner.kernel.spellings.letterCount);
  for (const id of countedWords(position))
    forEachLetter(position, id, (letter, _, isFirstCopy) => (counts[letter] += worth(id, isFirstCopy)));
  return counts;
}

function byDistinctLetters(position: Position, values: ArrayLike<number>): Scorer {
  return (id) => {
    let sum = 0;
    forEachLetter(position, id, (letter, _, isFirstCopy) => (sum += isFirstCopy ? values[letter] : 0));
    return sum;
  };
}

/** Scores each tile by how many of the counted words have that letter there. */
function byPlaces(position: Position): Scorer {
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
function byLetterScore(scorersFor: (position: Position) => Scorers, pointsPerUnit = 1): Strategy {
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
      partitioner.counter.nodes++;
      if (partitioner.counter.isDue()) yield;
      return { suggestions, proven: false, estimate: false, covered: words.length };
    },
  };
}

/** Mark Wutka's method: a letter is worth its occurrences in the candidates. */
export const letters = byLetterScore((position) => {
  const values = countLetters(position, () => 1);
  return { score: byDistinctLetters(position, values), tieBreak: frequencyOf(position) };
});

const HIGHEST_COUNT = 1e13;

/** cogat's method: a letter is worth the usage frequency of the candidates that have it. */
export const usage = byLetterScore((position) => {
  const frequency = frequencyOf(position);
  // Huge counts are scaled down so that their sums cannot overflow. Word 0 has the highest count.
  const scale = Math.min(1, HIGHEST_COUNT / frequency(0));
  const values = countLetters(position, (id, isFirstCopy) => (isFirstCopy ? scale * frequency(id) : 0));
  return { score: byDistinctLetters(position, values), tieBreak: frequency };
});

/** Robert Lewand's letter frequencies, per 100,000 letters so that equal sums tie exactly. */
// prettier-ignore
const LEWAND: Readonly<Record<string, number>> = {
  e: 12702, t: 9056, a: 8167, o: 7507, i: 6966, n: 6749, s: 6327, h: 6094, r: 5987, d: 4253, l: 4025, c: 2782, u: 2758,
  m: 2406, w: 2360, f: 2228, g: 2015, y: 1974, p: 1929, b: 1492, v: 978, k: 772, j: 153, x: 150, q: 95, z: 74,
};

/** Ryan Rana's method: a letter is worth its share of English text, in per cent. */
export const english = byLetterScore((position) => {
  const values = position.game.list.index.data.letterNames.map((letter) => LEWAND[letter] ?? 0);
  return { score: byDistinctLetters(position, values), tieBreak: frequencyOf(position) };
}, 1000);

const scorers = new WeakMap<LoadedGame, Scorer>();

const scorerFor = ({ game }: Position): Scorer => getOrInsert(scorers, game, () => byPlaces(game.after([])));

/** Michael Cook's method: each letter is counted at each position, once, over the whole answer list. */
export const positional: Strategy = {
  ...byLetterScore((position) => ({ score: scorerFor(position) })),
  scoreOf: (position, word) => scorerFor(position)(position.game.idOf(word)),
};

/** A letter is worth the number of candidates that have it, or nothing once it has been played. */
export const newLetters = byLetterScore((position) => {
  const values = countLetters(position, (_, isFirstCopy) => Number(isFirstCopy));
  for (const { guess } of position.attempts) {
    for (const letter of guess) {
      const number = position.game.list.index.letterNumber(letter);
      if (number !== undefined) values[number] = 0;
    }
  }
  return { score: byDistinctLetters(position, values), tieBreak: byPlaces(position) };
});
