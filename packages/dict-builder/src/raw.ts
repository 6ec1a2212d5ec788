import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { RawWords } from '@wordle-solver/core';
import { badFile, getOrInsert, quote, type InputError } from '@wordle-solver/core/base';
import type { Alphabet } from '@wordle-solver/core/rules';

/** Gives the folded words of a raw file in its order, each with the number beside it, or 0. */
export type ReadRaw = (file: string) => ReadonlyMap<string, number>;

function readLines(path: string, alphabet: Alphabet): Map<string, number> {
  const seen = new Set<string>();
  const entries = new Map<string, number>();
  const lines = readFileSync(path, 'utf8').trimEnd().split(/\r?\n/);
  lines.forEach((line, i) => {
    const refuse = (why: string): InputError => badFile(`${path}:${i + 1}: ${why}`);
    const [, word, number = 0] = /^([\p{L}\p{M}]+)(?:\t([1-9]\d*))?$/u.exec(line) ?? [];
    if (word === undefined)
      throw refuse(`expected a word, with or without a tab and a number, found ${quote(line)}`);
    if (seen.has(word)) throw refuse(`${quote(word)} is listed twice`);
    seen.add(word);
    const folded = alphabet.fold(word);
    if (!entries.has(folded)) entries.set(folded, Number(number));
  });
  return entries;
}

/** Reads each file once. */
export function rawReader(folder: string, alphabet: Alphabet): ReadRaw {
  const files = new Map<string, Map<string, number>>();
  return (file) => getOrInsert(files, file, () => readLines(join(folder, file), alphabet));
}

export function wordsIn(sources: readonly RawWords[], read: ReadRaw): Set<string> {
  const words = new Set<string>();
  for (const { file, upTo = Infinity } of sources)
    for (const [word, number] of read(file)) if (number <= upTo) words.add(word);
  return words;
}
