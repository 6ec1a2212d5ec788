import { addDays, FIRST_PUZZLE, type IsoDate } from '../base/index.ts';
import { alphabetOf, listOf, namedGameOf, type Game } from '../game/game.ts';
import { dateOf, followsPastAnswers } from '../game/puzzle.ts';
import type { Setup } from '../game/setup.ts';
import type { ListInfo } from '../solver/advisor.ts';
import { wordsOfLength } from '../words/files/word-file.ts';
import { LISTS } from '../words/lists/lists.ts';
import type { Prior } from '../words/past-answers/answer-model.ts';
import { eraOf, PRESENT_ERA } from '../words/past-answers/eras.ts';
import { NO_PAST, pastBefore, summarizePast, usedWords } from '../words/past-answers/record.ts';
import { customList, entriesOf, listFrom, withChances, type WordList } from '../words/word-list.ts';
import type { Files } from './files.ts';

export type OpenList = ListInfo & { readonly list: WordList };

/** What decides the chances of a built-in list's answers. */
export interface AnswerHistory extends Pick<Setup, 'past' | 'dateOrder'> {
  /** The day to predict the answer for. Without it, that is the day after the last past answer. */
  readonly date?: IsoDate;
  /** The chosen puzzle, whose answer is looked up. */
  readonly puzzle?: IsoDate;
}

export function answerHistoryOf(setup: Setup): AnswerHistory {
  const { past, dateOrder, puzzle } = setup;
  // Other games and random words use the first puzzle's chances, under which nearly every answer is a listed one.
  if (!followsPastAnswers(setup)) return { date: FIRST_PUZZLE };
  // Without past answers, all the days of one era have the same chances, and so can share their caches.
  const date = past === undefined ? eraOf(dateOf(setup)).from : dateOf(setup);
  return { past, dateOrder, date, puzzle: puzzle.date };
}

function builtInList(files: Files, game: Game, { past, dateOrder, date, puzzle }: AnswerHistory): OpenList {
  const descriptor = LISTS[listOf(game)!];
  const { dictionary, fallback } = descriptor;
  const list = listFrom(files.index(dictionary, game.length), dictionary.alphabet, descriptor);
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

/** The words of a game, with their chances: a built-in list or a word file, with any other legal guesses. */
export function openList(files: Files, game: Game, history: AnswerHistory = {}): OpenList {
  const { length, dict, allowed, weighted } = game;
  const alphabet = alphabetOf(game);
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
  const builtIn = builtInList(files, game, history);
  if (!guesses) return builtIn;
  const { list } = builtIn;
  const known = new Map(entriesOf(list, list.guesses).map((entry) => [entry.word, entry]));
  const legal = guesses.map((entry) => known.get(entry.word) ?? entry);
  const joined = customList(alphabet, length, entriesOf(list, list.answers), legal);
  return { ...builtIn, list: joined, fallback: undefined, notes: [...notes, ...builtIn.notes] };
}

/** Removes the answers that a named game leaves out of its default list. */
export function asPlayedIn(game: Game, list: WordList): WordList {
  const { lacks, defaultList } = namedGameOf(game);
  if (!lacks || listOf(game) !== defaultList) return list;
  return { ...list, answers: list.answers.filter((id) => !lacks.includes(list.index.wordAt(id))) };
}
