// What the editor picks from, and what there may be to like about it. How much is liked is learned from the record.
import type { WordIndex } from '../word-index.ts';
import type { WordList } from '../word-list.ts';
import type { AnswerClues } from './taste.ts';

/** The words that have not been an answer until they are picked: those of the 2022 list, or all the others. */
export interface WordPool {
  readonly ids: readonly number[];
  /** Their weights before anything is learned. */
  readonly base: Float64Array;
  readonly traits: () => AnswerClues;
}

export interface Pools {
  readonly unused: WordPool;
  readonly new: WordPool;
  /** By id: where a word stands in its pool. */
  readonly places: Int32Array;
}

/** Stands in for a word that count_1w lacks. */
const LEAST_COUNT = 5000;

function cluesOf(size: number, traits: readonly ((item: number) => number)[]): AnswerClues {
  const figures = new Float64Array(size * traits.length);
  for (let item = 0; item < size; item++)
    for (let k = 0; k < traits.length; k++) figures[item * traits.length + k] = traits[k](item);
  return { count: traits.length, figures };
}

function repeatsALetter({ data: { letters }, length }: WordIndex, id: number): boolean {
  for (let at = id * length, end = at + length; at < end; at++)
    for (let other = at + 1; other < end; other++) if (letters[at] === letters[other]) return true;
  return false;
}

function poolOf(index: WordIndex, ids: readonly number[], baseOf: (id: number) => number): WordPool {
  const { plausibility, frequencies, letters, length } = index.data;
  const y = index.letterNumber('y');
  let traits: AnswerClues | undefined;
  return {
    ids,
    base: new Float64Array(ids.map(baseOf)),
    traits: () =>
      (traits ??= cluesOf(ids.length, [
        (item) => Math.log(plausibility[ids[item]]),
        (item) => Math.log10(Math.max(LEAST_COUNT, frequencies[ids[item]])),
        (item) => Number(letters[(ids[item] + 1) * length - 1] === y),
        (item) => Number(repeatsALetter(index, ids[item])),
      ])),
  };
}

const known = new WeakMap<WordIndex, Pools>();

/** Listed words start out alike, and new ones by their plausibility. */
export function poolsOf({ index, answers }: WordList, isListed: (id: number) => boolean): Pools {
  if (!known.has(index)) {
    const [listed, others]: number[][] = [[], []];
    const places = new Int32Array(index.size).fill(-1);
    for (const id of answers) places[id] = (isListed(id) ? listed : others).push(id) - 1;
    known.set(index, {
      unused: poolOf(index, listed, () => 1),
      new: poolOf(index, others, (id) => index.data.plausibility[id]),
      places,
    });
  }
  return known.get(index)!;
}
