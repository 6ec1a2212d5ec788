import { ENGLISH } from '@wordle-solver/core';
import { wordsIn, type ReadRaw } from '../raw.ts';

export interface EnglishSources {
  /** Norvig's count of each word. */
  readonly counts: ReadonlyMap<string, number>;
  /** SCOWL's size level of each word: 10 is commonest, 70 rarest. */
  readonly levels: ReadonlyMap<string, number>;
  readonly wordleGuesses: ReadonlySet<string>;
  readonly nytListed: ReadonlySet<string>;
  readonly knuth: ReadonlySet<string>;
}

export const englishSources = (read: ReadRaw): EnglishSources => ({
  counts: read(ENGLISH.counts!),
  levels: read(ENGLISH.sets.scowl[0].file),
  wordleGuesses: wordsIn(ENGLISH.sets.wordleGuess, read),
  nytListed: wordsIn(ENGLISH.sets.nytListed, read),
  knuth: wordsIn(ENGLISH.sets.knuth, read),
});
