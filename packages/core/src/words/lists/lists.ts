import type { ListDescriptor } from './descriptor.ts';
import { common, knuth, nyt, original } from './english.ts';
import { nerdle } from './equations.ts';
import { es, fr, nl, pt } from './languages.ts';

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
