import {
  buildIndex,
  indexFileName,
  MAX_LENGTH,
  MEMBER,
  MIN_LENGTH,
  packFile,
  toStoredIndex,
  UNCONFIRMED_FILE,
} from '@wordle-solver/core';
import type { IndexEntry } from '@wordle-solver/core';
import { offensiveTest } from './offensive.ts';
import { FEATURE_NAMES, fitPlausibility } from './plausibility.ts';
import type { RawData } from './raw.ts';

export interface BuiltFile {
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly contents: string;
}

/** SCOWL's words up to this level are the common ones; the rest are legal guesses only. */
const COMMON_LEVEL = 50;

export const LENGTHS: readonly number[] = Array.from(
  { length: MAX_LENGTH - MIN_LENGTH + 1 },
  (_, i) => MIN_LENGTH + i,
);

export function buildIndexes(raw: RawData): { files: BuiltFile[]; model: Record<string, number> } {
  const { counts, levels, originalAnswers, originalGuesses, nytListed, knuth } = raw;
  const isOffensive = offensiveTest(raw);
  const { coefficients, byWord } = fitPlausibility(raw);
  const entries = [...new Set([...levels.keys(), ...byWord.keys(), ...knuth])].map((word): IndexEntry => {
    const memberships: Record<keyof typeof MEMBER, boolean> = {
      originalAnswer: originalAnswers.has(word),
      wordleGuess: originalAnswers.has(word) || originalGuesses.has(word),
      nytListed: nytListed.has(word),
      answer: (levels.get(word) ?? Infinity) <= COMMON_LEVEL,
      guess: levels.has(word),
      knuth: knuth.has(word),
      offensive: isOffensive(word),
    };
    const membership = Object.entries(MEMBER).reduce(
      (bits, [name, bit]) => bits | (memberships[name as keyof typeof MEMBER] ? bit : 0),
      0,
    );
    return { word, frequency: counts.get(word) ?? 1, membership, plausibility: byWord.get(word) };
  });

  const files = LENGTHS.map((length): BuiltFile => {
    const words = entries.filter(({ word }) => word.length === length);
    const common = words.filter(({ membership }) => membership & MEMBER.answer).length;
    return {
      name: indexFileName(length),
      bytes: packFile(toStoredIndex(buildIndex(length, words))),
      contents: `${words.length} words, ${common} common`,
    };
  });
  const unconfirmed = [...counts.keys()].filter(
    (word) => word.length === 5 && !byWord.has(word) && !isOffensive(word),
  );
  files.push({
    name: UNCONFIRMED_FILE,
    bytes: packFile(unconfirmed.join(' ')),
    contents: `${unconfirmed.length} words`,
  });
  return {
    files,
    model: Object.fromEntries(FEATURE_NAMES.map((name, k) => [name, Number(coefficients[k].toFixed(3))])),
  };
}
