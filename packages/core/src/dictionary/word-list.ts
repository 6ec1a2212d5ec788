import type { ListName } from './list-names.ts';
import { buildIndex, MEMBER } from './word-index.ts';
import type { IndexEntry, WordIndex } from './word-index.ts';

/** The answers and legal guesses of one game, as ids in an index. */
export interface WordList {
  readonly index: WordIndex;
  /** Likeliest first, then by id. */
  readonly answers: readonly number[];
  /** By id. Every answer is one. */
  readonly guesses: Int32Array;
  /** Each answer's chance relative to the likeliest, by id. Without it all are equally likely. */
  readonly chances?: Float64Array;
  /** Whether offensive words are kept out of the suggestions. */
  readonly polite: boolean;
}

const MEMBERS: Readonly<Record<ListName, { readonly answers: number; readonly guesses: number }>> = {
  nyt: { answers: MEMBER.wordleGuess, guesses: MEMBER.wordleGuess },
  original: { answers: MEMBER.originalAnswer, guesses: MEMBER.wordleGuess },
  common: { answers: MEMBER.answer, guesses: MEMBER.guess },
  knuth: { answers: MEMBER.knuth, guesses: MEMBER.knuth },
};

export function idsWith(index: WordIndex, member: number): number[] {
  const ids: number[] = [];
  for (let id = 0; id < index.size; id++) if (index.data.membership[id] & member) ids.push(id);
  return ids;
}

/** A list with equally likely answers. `nyt` gets its chances from the answer model. */
export function namedList(index: WordIndex, name: ListName): WordList {
  return {
    index,
    answers: idsWith(index, MEMBERS[name].answers),
    guesses: new Int32Array(idsWith(index, MEMBERS[name].guesses)),
    polite: name === 'nyt' || name === 'common',
  };
}

export function withChances(list: WordList, chanceOf: (id: number) => number): WordList {
  const chances = new Float64Array(list.index.size);
  let highest = 0;
  for (const id of list.answers) highest = Math.max(highest, (chances[id] = chanceOf(id)));
  for (const id of list.answers) chances[id] /= highest;
  return { ...list, chances, answers: list.answers.toSorted((a, b) => chances[b] - chances[a] || a - b) };
}

export const isAvoided = (list: WordList, id: number): boolean =>
  list.polite && (list.index.data.membership[id] & MEMBER.offensive) !== 0;

export function withoutWords(list: WordList, words: readonly string[]): WordList {
  if (words.length === 0) return list;
  const dropped = new Set(words.map((word) => list.index.idOf(word)));
  const isKept = (id: number): boolean => !dropped.has(id);
  return { ...list, answers: list.answers.filter(isKept), guesses: list.guesses.filter(isKept) };
}

export interface ListEntry {
  readonly word: string;
  readonly frequency: number;
  readonly chance?: number;
  readonly avoided?: boolean;
}

export function entriesOf(list: WordList, ids: ArrayLike<number>): ListEntry[] {
  return Array.from(ids, (id) => ({
    word: list.index.wordAt(id),
    frequency: list.index.data.frequencies[id],
    chance: list.chances?.[id],
    avoided: isAvoided(list, id),
  }));
}

/** A list of any words, through the same indexing as the built ones. */
export function customList(
  length: number,
  answers: readonly ListEntry[],
  guesses: readonly ListEntry[] = [],
): WordList {
  const entries = new Map<string, IndexEntry>();
  const add = ({ word, frequency, avoided }: ListEntry, membership: number): void => {
    entries.set(word, { word, frequency, membership: membership | (avoided ? MEMBER.offensive : 0) });
  };
  for (const entry of guesses) add(entry, MEMBER.guess);
  for (const entry of answers) add(entry, MEMBER.guess | MEMBER.answer);
  const list = namedList(buildIndex(length, [...entries.values()]), 'common');
  if (answers.every(({ chance }) => chance === undefined)) return list;
  const chances = new Map(answers.map(({ word, chance }) => [word, chance ?? 1]));
  return withChances(list, (id) => chances.get(list.index.wordAt(id))!);
}
