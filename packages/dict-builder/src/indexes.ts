import { buildIndex, ENGLISH, LISTS, packFile, toStoredIndex } from '@wordle-solver/core';
import type { Dictionary, IndexEntry } from '@wordle-solver/core';
import { lengthOf, LENGTHS, PLAIN_ALPHABET } from '@wordle-solver/core/rules';
import type { BuiltFile, Extras } from './built-file.ts';
import { englishExtras } from './english/extras.ts';
import { equationExtras } from './equations.ts';
import { languageExtras } from './languages.ts';
import { rawReader, wordsIn, type ReadRaw } from './raw.ts';

function extrasOf(dictionary: Dictionary, lengths: number[], read: ReadRaw, rawFolder: string): Extras {
  if (dictionary === ENGLISH) return englishExtras(read);
  if (dictionary === LISTS.nerdle.dictionary) return equationExtras(lengths);
  return dictionary.ranks ? languageExtras(dictionary, read, rawReader(rawFolder, PLAIN_ALPHABET)) : {};
}

/** Joins a dictionary's sets of words with their frequencies. */
function indexesOf(dictionary: Dictionary, lengths: number[], read: ReadRaw, extras: Extras): BuiltFile[] {
  const counts = dictionary.counts ? read(dictionary.counts) : extras.counts;
  const names = Object.keys(dictionary.sets);
  const listed = names.map((name) => wordsIn(dictionary.sets[name], read));
  const entries = [...new Set([...listed, extras.words ?? []].flatMap((words) => [...words]))].map(
    (word): IndexEntry => ({
      word,
      spelling: extras.spellings?.get(word),
      frequency: counts?.get(word) ?? 1,
      sets: names.filter((name, i) => extras.sets?.[name]?.(word) ?? listed[i].has(word)),
      plausibility: extras.plausibility?.get(word),
    }),
  );
  const sizes = entries.map(({ word }) => lengthOf(word));
  return lengths.map((length) => {
    const words = entries.filter((_, i) => sizes[i] === length);
    const bytes = packFile(toStoredIndex(buildIndex(length, names, words)));
    return { name: dictionary.indexFile(length), bytes, contents: `${words.length} words` };
  });
}

/** An index for each dictionary at each length that one of its lists has. */
export function buildIndexes(
  rawFolder: string,
  lists = Object.values(LISTS),
): { files: BuiltFile[]; model: Record<string, number> } {
  const built = { files: [] as BuiltFile[], model: {} };
  for (const dictionary of new Set(lists.map((list) => list.dictionary))) {
    const own = lists.filter((list) => list.dictionary === dictionary);
    const lengths = LENGTHS.filter((length) => own.some((list) => list.lengths.includes(length)));
    const read = rawReader(rawFolder, dictionary.alphabet);
    const extras = extrasOf(dictionary, lengths, read, rawFolder);
    built.files.push(...indexesOf(dictionary, lengths, read, extras), ...(extras.files ?? []));
    Object.assign(built.model, extras.model);
  }
  return built;
}
