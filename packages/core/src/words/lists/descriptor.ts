import type { IsoDate } from '../../base/calendar.ts';
import type { Alphabet } from '../../rules/alphabet.ts';
import type { Mode } from '../../rules/mode.ts';
import type { Prior } from '../past-answers/answer-model.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import type { ListSets, WordList } from '../word-list.ts';

/** A file of data/raw: a word on each line, with or without a tab and a number. */
export interface RawWords {
  readonly file: string;
  /** Takes only the words whose number is at most this. */
  readonly upTo?: number;
}

/** The words of one language, which its lists share. The builder makes an index of them for each length in use. */
export interface Dictionary<SetName extends string = string> {
  readonly alphabet: Alphabet;
  /** The raw file of the words' frequencies, or of their ranks. */
  readonly counts?: string;
  readonly ranks?: string;
  /** Each set is the words of its files, unless the builder works it out. An index holds them in this order. */
  readonly sets: Readonly<Record<SetName, readonly RawWords[]>>;
  indexFile(length: number): string;
}

/** All that the builder, the engine and the front ends know of a built-in list. */
export interface ListDescriptor<SetName extends string = string> extends ListSets<SetName> {
  readonly label: string;
  readonly summary: string;
  readonly dictionary: Dictionary<SetName>;
  readonly lengths: readonly number[];
  /** The chances of the answers, given those before the date being solved. */
  prior?(list: WordList, past: PastAnswers, date: IsoDate): Prior;
  /** Without a prior: whether the chances are the index's plausibility, rather than all alike. */
  readonly isWeighed?: boolean;
  /** By default all of its lengths. */
  readonly bookLengths?: readonly number[];
  /** How densely the build samples its first guesses, in these modes, to tell any word's place among them. */
  readonly rankTable?: { readonly density: number; readonly modes: readonly Mode[] };
  /** A built file of words to try, likeliest first, when nothing on the list fits. */
  readonly fallback?: string;
  /** What the builder may spend on the book. It is nodes, not time, so that every machine builds the same bytes. */
  readonly bookNodes: {
    readonly opener: number;
    /** In hard and strict mode, in place of a multiple of that. */
    readonly restrictedOpener?: number;
    readonly replyPerCandidate: number;
  };
}
