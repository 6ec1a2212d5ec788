import type { IsoDate } from '../../base/index.ts';
import type { Alphabet, Mode } from '../../rules/index.ts';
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
  /** Named sets of words. Each holds the words of its files, unless the builder computes it. The order is stored. */
  readonly sets: Readonly<Record<SetName, readonly RawWords[]>>;
  indexFile(length: number): string;
}

/** All that the builder, the engine and the front ends know of a built-in list. */
export interface ListDescriptor<SetName extends string = string> extends ListSets<SetName> {
  readonly label: string;
  /** By default it gives the language and the lengths. */
  readonly summary?: string;
  /** Whether its answers are like those that the model of a typical player was fitted to. */
  readonly hasTypicalPlayer?: boolean;
  readonly dictionary: Dictionary<SetName>;
  readonly lengths: readonly number[];
  /** Short games for examples, at most one for each length. The last word is the answer. */
  readonly examples: readonly string[];
  /** The chances of the answers, given those before the date being solved. */
  prior?(list: WordList, past: PastAnswers, date: IsoDate): Prior;
  /** For a list without a prior: whether to weight the answers by the index's plausibility, rather than equally. */
  readonly usesPlausibility?: boolean;
  /** The lengths that have an opening book. By default all of them do. */
  readonly bookLengths?: readonly number[];
  /** The modes that get a stored opener rank table, and the density of its sample. See features/openers/ranks.ts. */
  readonly rankTable?: { readonly density: number; readonly modes: readonly Mode[] };
  /** A built file of words to try, likeliest first, when nothing on the list fits. */
  readonly fallback?: string;
  /** The builder's budget for the book. It is in nodes, not seconds, so that every machine builds the same bytes. */
  readonly bookNodes: {
    readonly opener: number;
    /** The budget in hard and strict mode. By default that is a multiple of `opener`. */
    readonly restrictedOpener?: number;
    /** The budget for the best everyday openers. The replies to those are found quickly, and need no book. */
    readonly everydayOpener?: number;
    readonly replyPerCandidate: number;
  };
}
