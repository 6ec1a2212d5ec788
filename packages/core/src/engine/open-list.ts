import type { Provenance } from '../analysis/advisor.ts';
import { wordsOfLength } from '../dictionary/word-file.ts';
import { customList, entriesOf, listFrom, withChances } from '../dictionary/word-list.ts';
import type { WordList } from '../dictionary/word-list.ts';
import type { ListDescriptor } from '../lists/descriptor.ts';
import { LISTS } from '../lists/lists.ts';
import { NO_PAST, pastBefore, summarizePast } from '../past-answers/record.ts';
import type { WordSource } from '../setup/options.ts';
import { alphabetOf, listOf } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';
import type { Files } from './files.ts';

export interface OpenList extends Provenance {
  readonly list: WordList;
}

const NO_FALLBACK = (): string[] => [];

function builtInList(
  files: Files,
  descriptor: ListDescriptor,
  { length, past, date, dateOrder }: WordSource,
): OpenList {
  const { dictionary, fallback } = descriptor;
  const list = listFrom(files.index(dictionary, length), dictionary.alphabet, descriptor);
  const file = past === undefined ? undefined : files.past(past, dateOrder);
  const known = file && (date === undefined ? file.past : pastBefore(file.past, date));
  const prior = descriptor.prior?.(list, known ?? NO_PAST);
  return {
    list: prior ? withChances(list, prior.chanceOf) : list,
    fallback: fallback === undefined ? NO_FALLBACK : () => files.fallback(fallback),
    notes: file?.notes ?? [],
    past: known && summarizePast(known),
    shares: prior?.shares,
  };
}

/** The words of a setup, with their chances: a built-in list or a word file, with any other legal guesses. */
export function openList(files: Files, setup: Setup): OpenList {
  const { length, dict, allowed, weighted } = setup.words;
  const alphabet = alphabetOf(setup);
  const [answerFile, guessFile] = [dict, allowed].map((name) =>
    name === undefined ? undefined : files.words(name, alphabet),
  );
  const guesses = guessFile && wordsOfLength(guessFile, length);
  const notes = [answerFile, guessFile].flatMap((file) => file?.notes ?? []);
  if (answerFile) {
    const entries = wordsOfLength(answerFile, length);
    const answers = weighted
      ? entries.map((entry) => ({ ...entry, chance: entry.frequency || 1e-9 }))
      : entries;
    return { list: customList(alphabet, length, answers, guesses), fallback: NO_FALLBACK, notes };
  }
  const builtIn = builtInList(files, LISTS[listOf(setup)!], setup.words);
  if (!guesses) return builtIn;
  const { list } = builtIn;
  const known = new Map(entriesOf(list, list.guesses).map((entry) => [entry.word, entry]));
  return {
    ...builtIn,
    list: customList(
      alphabet,
      length,
      entriesOf(list, list.answers),
      guesses.map((entry) => known.get(entry.word) ?? entry),
    ),
    fallback: NO_FALLBACK,
    notes: [...notes, ...builtIn.notes],
  };
}
