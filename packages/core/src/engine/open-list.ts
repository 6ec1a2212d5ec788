import { addDays, type IsoDate } from '../base/calendar.ts';
import { alphabetOf, dateOf, listOf, namedGameOf, type Setup } from '../game/setup.ts';
import type { ListInfo } from '../solver/advisor.ts';
import { wordsOfLength } from '../words/files/word-file.ts';
import type { ListDescriptor } from '../words/lists/descriptor.ts';
import { LISTS } from '../words/lists/lists.ts';
import type { Prior } from '../words/past-answers/answer-model.ts';
import { PRESENT_ERA } from '../words/past-answers/eras.ts';
import { NO_PAST, pastBefore, summarizePast, usedWords } from '../words/past-answers/record.ts';
import { customList, entriesOf, listFrom, withChances, type WordList } from '../words/word-list.ts';
import type { Files } from './files.ts';

export type OpenList = ListInfo & { readonly list: WordList };

function builtInList(files: Files, descriptor: ListDescriptor, setup: Setup): OpenList {
  const { length, past, puzzle, dateOrder } = setup.words;
  const date = dateOf(setup);
  const { dictionary, fallback } = descriptor;
  const list = listFrom(files.index(dictionary, length), dictionary.alphabet, descriptor);
  const file = past === undefined ? undefined : files.past(past, dateOrder);
  const known = file && (date === undefined ? file.past : pastBefore(file.past, date));
  const priorOn = (day: IsoDate): Prior | undefined => descriptor.prior?.(list, file?.past ?? NO_PAST, day);
  // Without a date the whole past counts.
  const prior = priorOn(date ?? addDays(summarizePast(known ?? NO_PAST).last ?? PRESENT_ERA, 1));
  const chances = prior?.chances ?? (descriptor.usesPlausibility ? list.index.data.plausibility : undefined);
  return {
    list: chances ? { ...withChances(list, (id) => chances[id]), isModelled: true } : list,
    fallback: fallback === undefined ? undefined : () => files.fallback(fallback),
    notes: file?.notes ?? [],
    past: known && summarizePast(known),
    shares: prior?.shares,
    chanceOn: prior && ((day, word) => priorOn(day)!.chances[list.index.idOf(word) ?? -1] || 0),
    used: known && usedWords(known),
    puzzle: puzzle === undefined ? undefined : { date: puzzle, answer: file?.past.dated[puzzle] },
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
    const answers = wordsOfLength(answerFile, length).map((entry) =>
      weighted ? { ...entry, chance: entry.frequency || 1e-9 } : entry,
    );
    return { list: customList(alphabet, length, answers, guesses), notes };
  }
  const builtIn = builtInList(files, LISTS[listOf(setup)!], setup);
  if (!guesses) return builtIn;
  const { list } = builtIn;
  const known = new Map(entriesOf(list, list.guesses).map((entry) => [entry.word, entry]));
  const legal = guesses.map((entry) => known.get(entry.word) ?? entry);
  const joined = customList(alphabet, length, entriesOf(list, list.answers), legal);
  return { ...builtIn, list: joined, fallback: undefined, notes: [...notes, ...builtIn.notes] };
}

/** Without the answers that the named game leaves out of its own list. */
export function asPlayedIn(setup: Setup, list: WordList): WordList {
  const { lacks, defaultList } = namedGameOf(setup);
  if (!lacks || listOf(setup) !== defaultList) return list;
  return { ...list, answers: list.answers.filter((id) => !lacks.includes(list.index.wordAt(id))) };
}
