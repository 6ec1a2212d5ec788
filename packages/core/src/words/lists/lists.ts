import { defineMessage } from '../../base/index.ts';
import { ALPHABETS } from '../../rules/index.ts';
import type { ListDescriptor } from './descriptor.ts';
import { common, knuth, nyt, original } from './english.ts';
import { es, fr, nl, pt } from './languages.ts';

/** Nerdle's list has no raw data: the builder generates every equation. */
const nerdle: ListDescriptor<'equation'> = {
  label: defineMessage('Equations'),
  summary: defineMessage('Equations of 8 or 6 signs'),
  dictionary: {
    alphabet: ALPHABETS.nerdle,
    sets: { equation: [] },
    indexFile: (length) => `index-nerdle-${length}.msgpack`,
  },
  lengths: [8, 6],
  examples: ['48-32=16 12+35=47 19+25=44'],
  answers: 'equation',
  guesses: 'equation',
  exactOrder: true,
  bookNodes: { opener: 3e6, restrictedOpener: 1e6, replyPerCandidate: 30 },
};

/** The default at each length is the first list that has it. */
const DESCRIPTORS = { nyt, original, common, knuth, es, fr, pt, nl, nerdle };

export type ListName = keyof typeof DESCRIPTORS;

export const LISTS: Readonly<Record<ListName, ListDescriptor>> = DESCRIPTORS;
export const LIST_NAMES = Object.keys(LISTS) as readonly ListName[];

export const listsFor = (length: number): ListName[] =>
  LIST_NAMES.filter((name) => LISTS[name].lengths.includes(length));

export const hasBook = (list: ListName, length: number): boolean =>
  (LISTS[list].bookLengths ?? LISTS[list].lengths).includes(length);

export const bookFileName = (list: ListName, length: number): string => `book-${list}-${length}.msgpack`;

export const rankTableFileName = (list: ListName, length: number): string =>
  `ladder-${list}-${length}.msgpack`;
