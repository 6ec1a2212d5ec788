import { withSpellings, type Alphabet, type Spellings } from '../rules/index.ts';
import { buildIndex, type IndexEntry, type WordIndex } from './word-index.ts';

/** The answers and legal guesses of one game, as ids in an index. */
export interface WordList {
  readonly index: WordIndex;
  readonly alphabet: Alphabet;
  readonly spellings: () => Spellings;
  /** Likeliest first, then by id. */
  readonly answers: readonly number[];
  /** In order of id. Every answer is also a guess. */
  readonly guesses: Int32Array;
  /** Each answer's chance relative to the likeliest, by id. Without it all are equally likely. */
  readonly chances?: Float64Array;
  /** The likeliest answer's count as given. Each of `chances` is a count divided by this. */
  readonly likeliestCount?: number;
  /** Whether the chances are a model's, and not the user's counts. */
  readonly isModelled?: boolean;
  /** The real game may accept a reordered answer, which the solver does not count as a win. */
  readonly exactOrder?: true;
  /** Whether a word is suggested only when nothing else is left. */
  isAvoided(id: number): boolean;
  /** Whether the real game is sure to accept a word. Any other word is suggested only as a possible answer. */
  isSure(id: number): boolean;
  /** Whether people would think of a word as a possible answer. */
  isFamiliar(id: number): boolean;
  /** Whether a word is on a published list of the game's answers. */
  isListed(id: number): boolean;
  /** Whether an ordinary reader knows a word. */
  isEveryday(id: number): boolean;
}

/** Names the sets of an index that a list uses for each purpose. */
export interface ListSets<SetName extends string = string> extends Pick<WordList, 'exactOrder'> {
  readonly answers: SetName;
  readonly guesses: SetName;
  readonly avoided?: SetName;
  /** By default the guesses. */
  readonly sure?: SetName;
  readonly familiar?: readonly SetName[];
  readonly listed?: readonly SetName[];
  /** By default the answers. */
  readonly everyday?: SetName;
}

/** A list with equally likely answers. */
export function listFrom(
  index: WordIndex,
  alphabet: Alphabet,
  {
    answers,
    guesses,
    avoided,
    sure = guesses,
    familiar = [],
    listed = [],
    everyday = answers,
    exactOrder,
  }: ListSets,
): WordList {
  const ids = Array.from({ length: index.size }, (_, id) => id);
  let known: Spellings | undefined;
  const spellings = (): Spellings =>
    (known ??= Object.fromEntries(index.data.spellings.map((word) => [alphabet.fold(word), word])));
  return {
    index,
    alphabet: withSpellings(alphabet, spellings),
    spellings,
    exactOrder,
    answers: ids.filter(index.memberOf([answers])),
    guesses: new Int32Array(ids.filter(index.memberOf([guesses]))),
    isAvoided: index.memberOf(avoided === undefined ? [] : [avoided]),
    isSure: index.memberOf([sure]),
    isFamiliar: index.memberOf(familiar),
    isListed: index.memberOf(listed),
    isEveryday: index.memberOf([everyday]),
  };
}

/** The smallest chance, so that ratios of chances stay within the range of a double. */
const MIN_CHANCE = 1e-100;

export function withChances(list: WordList, chanceOf: (id: number) => number): WordList {
  const chances = new Float64Array(list.index.size);
  let highest = 0;
  for (const id of list.answers) highest = Math.max(highest, (chances[id] = chanceOf(id)));
  for (const id of list.answers) chances[id] = Math.max(MIN_CHANCE, chances[id] / highest);
  const answers = list.answers.toSorted((a, b) => chances[b] - chances[a] || a - b);
  return { ...list, chances, likeliestCount: highest, answers };
}

export const withOnly = (list: WordList, isKept: (id: number) => boolean): WordList => ({
  ...list,
  answers: list.answers.filter(isKept),
  guesses: list.guesses.filter(isKept),
});

export const hasWord = ({ index }: WordList, ids: readonly number[] | Int32Array, word: string): boolean =>
  ids.includes(index.idOf(word) ?? -1);

export interface ListEntry {
  readonly word: string;
  readonly frequency: number;
  readonly spelling?: string;
  readonly chance?: number;
  readonly avoided?: boolean;
  /** By default, whether it is an answer. */
  readonly everyday?: boolean;
}

export function entriesOf(list: WordList, ids: ArrayLike<number>): ListEntry[] {
  return Array.from(ids, (id) => ({
    word: list.index.wordAt(id),
    spelling: list.alphabet.spell(list.index.wordAt(id)),
    frequency: list.index.data.frequencies[id],
    chance: list.chances?.[id],
    avoided: list.isAvoided(id),
    everyday: list.isEveryday(id),
  }));
}

const CUSTOM = { answers: 'answer', guesses: 'guess', avoided: 'avoided', everyday: 'everyday' };

/** Every combination of those sets. Entries share these arrays, since a file may have a million words. */
const SETS = Array.from({ length: 8 }, (_, bits) => [
  CUSTOM.guesses,
  ...[CUSTOM.answers, CUSTOM.avoided, CUSTOM.everyday].filter((_, bit) => bits & (1 << bit)),
]);

/** A list of any words, through the same indexing as the built ones. */
export function customList(
  alphabet: Alphabet,
  length: number,
  answers: readonly ListEntry[],
  guesses: readonly ListEntry[] = [],
): WordList {
  const entries = new Map<string, IndexEntry>();
  const add = (entry: ListEntry, isAnswer: boolean): void => {
    const { word, spelling, frequency, avoided, everyday = isAnswer } = entry;
    const sets = SETS[Number(isAnswer) + (avoided ? 2 : 0) + (everyday ? 4 : 0)];
    entries.set(word, { word, spelling, frequency, sets });
  };
  for (const entry of guesses) add(entry, false);
  for (const entry of answers) add(entry, true);
  const list = listFrom(buildIndex(length, Object.values(CUSTOM), [...entries.values()]), alphabet, CUSTOM);
  if (answers.every(({ chance }) => chance === undefined)) return list;
  const chances = new Map(answers.map(({ word, chance }) => [word, chance ?? 1]));
  return withChances(list, (id) => chances.get(list.index.wordAt(id))!);
}
