import { buildIndex, ENGLISH, lengthOf, LENGTHS, LISTS, packFile, toStoredIndex } from '@wordle-solver/core';
import type { Dictionary, IndexEntry } from '@wordle-solver/core';
import type { BuiltFile, Extras } from './built-file.ts';
import { englishExtras } from './english/extras.ts';
import { rawReader, wordsIn } from './raw.ts';
import type { ReadRaw } from './raw.ts';

const EXTRAS = new Map<Dictionary, (read: ReadRaw) => Extras>([[ENGLISH, englishExtras]]);

/** Joins a dictionary's sets of words with their frequencies. */
function indexesOf(
  dictionary: Dictionary,
  lengths: readonly number[],
  read: ReadRaw,
  extras: Extras,
): BuiltFile[] {
  const counts = read(dictionary.counts);
  const sets = Object.entries(dictionary.sets).map(([name, sources]) => ({
    name,
    words: wordsIn(sources, read),
  }));
  const entries = [...new Set(sets.flatMap(({ words }) => [...words]))].map((word): IndexEntry => ({
    word,
    frequency: counts.get(word) ?? 1,
    sets: sets
      .filter(({ name, words }) => words.has(word) || extras.sets?.[name]?.(word))
      .map(({ name }) => name),
    plausibility: extras.plausibility?.get(word),
  }));
  return lengths.map((length) => {
    const words = entries.filter(({ word }) => lengthOf(word) === length);
    const index = buildIndex(length, Object.keys(dictionary.sets), words);
    return {
      name: dictionary.indexFile(length),
      bytes: packFile(toStoredIndex(index)),
      contents: `${words.length} words`,
    };
  });
}

/** An index for each dictionary at each length that one of its lists has. */
export function buildIndexes(
  rawFolder: string,
  lists = Object.values(LISTS),
): { files: BuiltFile[]; model: Record<string, number> } {
  const built = { files: [] as BuiltFile[], model: {} };
  for (const dictionary of new Set(lists.map((list) => list.dictionary))) {
    const lengths = LENGTHS.filter((length) =>
      lists.some((list) => list.dictionary === dictionary && list.lengths.includes(length)),
    );
    const read = rawReader(rawFolder, dictionary.alphabet);
    const extras = EXTRAS.get(dictionary)?.(read) ?? {};
    built.files.push(...indexesOf(dictionary, lengths, read, extras), ...(extras.files ?? []));
    Object.assign(built.model, extras.model);
  }
  return built;
}
