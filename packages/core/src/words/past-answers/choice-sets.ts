// The choice sets of the conditional logit: the words that the editor picks from, and their features.
import { getOrInsert } from '../../base/index.ts';
import type { WordIndex } from '../word-index.ts';
import type { WordList } from '../word-list.ts';
import type { FeatureMatrix } from './conditional-logit.ts';
import type { IsListed } from './history.ts';

/** The words that could be an answer of one kind: the 2022 list for `unused`, and all other words for `new`. */
export interface ChoiceSet {
  readonly kind: 'unused' | 'new';
  readonly ids: readonly number[];
  /** For each word id: its index in `ids`, or −1. */
  readonly itemOf: Int32Array;
  /** The words' weights before anything is learned: equal for listed words, and the plausibility for new ones. */
  readonly base: Float64Array;
  readonly features: () => FeatureMatrix;
}

/** The count assumed for a word that count_1w lacks. */
const MIN_COUNT = 5000;

/** Like `hasRepeat`, but it builds no strings, since it runs on every word before the first suggestion. */
function repeatsALetter({ data: { letters }, length }: WordIndex, id: number): boolean {
  for (let at = id * length, end = at + length; at < end; at++)
    for (let other = at + 1; other < end; other++) if (letters[at] === letters[other]) return true;
  return false;
}

function featuresOf(index: WordIndex, ids: readonly number[]): FeatureMatrix {
  const { plausibility, frequencies, letters, length } = index.data;
  const y = index.letterNumber('y');
  const features: ((id: number) => number)[] = [
    (id) => Math.log(plausibility[id]),
    (id) => Math.log10(Math.max(MIN_COUNT, frequencies[id])),
    (id) => Number(letters[(id + 1) * length - 1] === y),
    (id) => Number(repeatsALetter(index, id)),
  ];
  const count = features.length;
  const values = new Float64Array(ids.length * count);
  for (let item = 0; item < ids.length; item++)
    for (let k = 0; k < count; k++) values[item * count + k] = features[k](ids[item]);
  return { count, values };
}

const cache = new WeakMap<WordIndex, Record<ChoiceSet['kind'], ChoiceSet>>();

export function choiceSetsOf(list: WordList, isListed: IsListed): Record<ChoiceSet['kind'], ChoiceSet> {
  const { index, answers } = list;
  const setOf = (kind: ChoiceSet['kind']): ChoiceSet => {
    const ids = answers.filter((id) => isListed(id) === (kind === 'unused'));
    const itemOf = new Int32Array(index.size).fill(-1);
    ids.forEach((id, item) => (itemOf[id] = item));
    const base = new Float64Array(ids.map((id) => (kind === 'new' ? index.data.plausibility[id] : 1)));
    let features: FeatureMatrix | undefined;
    return { kind, ids, itemOf, base, features: () => (features ??= featuresOf(index, ids)) };
  };
  return getOrInsert(cache, index, () => ({ unused: setOf('unused'), new: setOf('new') }));
}
