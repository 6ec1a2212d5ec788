import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, quote } from '@wordle-solver/core';

export interface RawData {
  /** Norvig's count of each word. */
  readonly counts: ReadonlyMap<string, number>;
  /** SCOWL's size level of each word: 10 is commonest, 70 rarest. */
  readonly levels: ReadonlyMap<string, number>;
  readonly originalAnswers: ReadonlySet<string>;
  /** The legal guesses beside those answers. */
  readonly originalGuesses: ReadonlySet<string>;
  readonly nytListed: ReadonlySet<string>;
  readonly knuth: ReadonlySet<string>;
}

function readLines(folder: string, name: string, pattern: RegExp, expected: string): Map<string, number> {
  const path = join(folder, name);
  const entries = new Map<string, number>();
  readFileSync(path, 'utf8')
    .trimEnd()
    .split(/\r?\n/)
    .forEach((line, i) => {
      const [, word, number] = pattern.exec(line) ?? [];
      if (word === undefined)
        throw new InputError('bad-file', `${path}:${i + 1}: expected ${expected}, found ${quote(line)}`);
      if (entries.has(word))
        throw new InputError('bad-file', `${path}:${i + 1}: ${quote(word)} is listed twice`);
      entries.set(word, Number(number));
    });
  return entries;
}

export function readRawData(folder: string): RawData {
  const fiveLetterWords = (name: string): Set<string> =>
    new Set(readLines(folder, name, /^([a-z]{5})$/, 'five letters a-z').keys());
  return {
    counts: readLines(folder, 'count_1w.txt', /^([a-z]+)\t([1-9]\d*)$/, 'a word, a tab and a count'),
    levels: readLines(folder, 'scowl.txt', /^([a-z]+)\t([1-7][05])$/, 'a word, a tab and a level'),
    originalAnswers: fiveLetterWords('original-answers.txt'),
    originalGuesses: fiveLetterWords('original-guesses.txt'),
    nytListed: fiveLetterWords('nyt-answers-2022.txt'),
    knuth: fiveLetterWords('knuth.txt'),
  };
}
