// Writes the diary as CSV, and reads any file of games that is imported into it.
import Papa from 'papaparse';
import {
  badFile,
  dateOfPuzzle,
  findDate,
  FIRST_PUZZLE,
  numberOfPuzzle,
  unlessBad,
  type DateOrder,
  type IsoDate,
} from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { parseWords } from '../../game/notation/rows.ts';
import { rulesOf } from '../../game/puzzle.ts';
import { DEFAULT_SETUP, setupOf } from '../../game/setup.ts';
import { guessLimitOf, isLetters, lengthOf, playRows } from '../../rules/index.ts';
import { isJson, readJson } from '../../words/files/json-table.ts';
import { emptyFileError, type FileNote } from '../../words/files/notes.ts';
import { Skipped, textTable, type TableRow } from '../../words/files/table.ts';
import { decodeText } from '../../words/files/text-file.ts';
import { chooseOrder } from '../../words/past-answers/past-file.ts';
import type { Diary, DiaryGame } from './diary.ts';
import { DIARY_FORMAT, identityOf, isWonGame, MAX_GAMES, SCORES } from './diary.ts';
import { entriesIn, HEADINGS, headingsIn, LOST, SCORE, WON, type Fields } from './table-fields.ts';

export function formatDiaryCsv(diary: Diary): string {
  const data = diary.map((game) => {
    const { date, practice, list, startsWith, mode, guesses, answers, limit, scores } = game;
    const habits = Object.entries(scores?.habits ?? {}).map((habit) => habit.join(':'));
    return [
      date,
      practice || list || game.file || answers.length > 1 || date < FIRST_PUZZLE ? '' : numberOfPuzzle(date),
      practice ? 'practice' : 'daily',
      mode,
      guesses.join(' '),
      answers.join(' '),
      limit,
      scores?.skill,
      scores?.luck,
      scores?.solver,
      habits.join(' '),
      list,
      startsWith,
      game.game,
      isWonGame(game) ? guesses.length : 'X',
      game.file,
    ];
  });
  return `${Papa.unparse([Object.keys(HEADINGS), ...data], { escapeFormulae: true, newline: '\n' })}\n`;
}

/** Whether a result says that the game was won. It throws for one that is unknown or does not fit the words. */
function isWonBy(result: string, taken: number, limit: number): boolean {
  const count = Number(SCORE.exec(result)?.[1]);
  if (WON.test(result) || (count === taken && taken <= limit)) return true;
  if (LOST.test(result) || count > limit || /^x\//.test(result)) return false;
  throw badFile('The result does not fit the words.');
}

/** Returns 'unclear' for a game that used every guess, if nothing tells whether its last word won. */
function gameIn(fields: Fields, date: string): DiaryGame | 'unclear' | undefined {
  const { words = '', answer = '', kind, mode, limit, list, starts, variant } = fields;
  const { skill, luck, solver, habits } = fields;
  const source = unlessBad(() => setupOf({ game: variant, list } as object)) ?? DEFAULT_SETUP;
  const alphabet = alphabetOf(source.game);
  const guesses = parseWords(words, alphabet);
  if (guesses.length === 0 || !guesses.every((word) => isLetters(word) || word.includes('=')))
    return undefined;
  const given = parseWords(answer, alphabet, lengthOf(guesses[0]));
  const results = fields.result?.split(' ') ?? [];
  const maxGuesses = limit ?? results.map((result) => SCORE.exec(result)?.[2]).find(Boolean);
  const rules = rulesOf(
    setupOf({ boards: given.length || 1, ...({ mode, maxGuesses, startsWith: starts } as object) }),
  );
  const [isWon, contrary] = new Set(
    results.map((result) => isWonBy(result, guesses.length, guessLimitOf(rules))),
  );
  if (given.length === 0 && isWon === undefined && guesses.length === guessLimitOf(rules)) return 'unclear';
  const answers = given.length > 0 || isWon === false ? given : [guesses.at(-1)!];
  if (answers.length > 0) playRows(guesses, answers, alphabet);
  const costs = (habits?.split(' ') ?? [])
    .map((each) => each.split(':'))
    .map(([habit, cost]) => [habit, Number(cost)]);
  const marks = { skill: Number(skill), luck: Number(luck), solver: Number(solver) };
  const scores = { ...marks, habits: Object.fromEntries(costs) };
  const game = {
    date,
    practice: kind === 'practice' || undefined,
    ...identityOf(source.game),
    file: fields.file,
    startsWith: rules.startsWith,
    guesses,
    answers,
    mode: rules.mode,
    limit: guessLimitOf(rules),
    scores: SCORES.safeParse(scores).data,
  };
  return contrary === undefined && isWonGame(game) === (isWon ?? isWonGame(game)) ? game : undefined;
}

interface DiaryFile {
  readonly games: Diary;
  readonly notes: readonly FileNote[];
}

function readTable(name: string, text: string, givenOrder?: DateOrder): DiaryFile {
  const table = textTable(name, text, 2 * MAX_GAMES);
  const isHeader = (row: TableRow): boolean =>
    headingsIn(row).some((heading) => heading === 'words' || heading === 'answer') &&
    headingsIn(row).some((heading) => heading === 'date' || heading === 'puzzle');
  const header = table.sample.find(isHeader);
  const headings = header && headingsIn(header);
  if (headings?.includes('words') === false)
    throw badFile(`${name} has no column with the words that you played.`);
  const body: TableRow[] = [];
  table.walk((row) => {
    if (row.line > (header?.line ?? 0) && !isHeader(row)) body.push(row);
  });
  const rows = entriesIn(body, header);
  const dated = rows.map(({ row: { line }, given: { date = '', puzzle = '' } }) => ({
    line,
    date: findDate(date),
    puzzle: /^#?(\d[,.]?\d{3}|\d{1,3})$/.test(puzzle) ? Number(puzzle.replace(/\D/g, '')) : undefined,
    fields: [],
  }));
  const order = givenOrder ?? chooseOrder(name, dated);
  const skipped = new Skipped(name, 'line');
  const unclear: number[] = [];
  const games = rows.flatMap(({ row, given }, i) => {
    const { date, puzzle } = dated[i];
    const day = date ? date[order] : puzzle === undefined ? undefined : dateOfPuzzle(puzzle);
    const game = day && unlessBad(() => gameIn(given, day));
    if (game === 'unclear') unclear.push(row.line);
    else if (game) return [game];
    else skipped.add(row);
    return [];
  });
  const notes: FileNote[] = skipped.notes;
  if (unclear.length > 0) notes.push({ code: 'unclear-results', file: name, lines: unclear });
  if (games.length > 1 && games.every(({ guesses }) => guesses.length === 1) && !headings?.includes('kind'))
    throw badFile(
      `${name} has one word a day, like a list of answers. The diary needs all the words that you played.`,
    );
  if (games.length > 0 || (header && rows.length === 0)) return { games, notes };
  const problem = `${name} has no games. Give each a line with its date and its words, such as: 2026-01-31 crane moist hound`;
  throw emptyFileError(problem, notes);
}

function readGames(name: string, text: string, order?: DateOrder): DiaryFile {
  if (!isJson(text)) return readTable(name, text, order);
  const json = readJson(name, text) as object;
  if (!('games' in json)) throw badFile(`${name} is JSON, but not an exported diary.`);
  return { games: DIARY_FORMAT.read(name, json).games, notes: [] };
}

/** Reads an exported diary, or a table of dates and words. It leaves out the games dated after `today`. */
export function parseDiaryFile(
  name: string,
  bytes: Uint8Array,
  today: IsoDate,
  order?: DateOrder,
): DiaryFile {
  const { games: all, notes } = readGames(name, decodeText(name, bytes), order);
  const dates = all.map(({ date }) => date).filter((date) => date > today);
  if (dates.length === 0) return { games: all, notes };
  const more: FileNote[] = [...notes, { code: 'future-games', file: name, dates }];
  if (dates.length === all.length) throw emptyFileError(`${name} has no games to add.`, more);
  return { games: all.filter(({ date }) => date <= today), notes: more };
}
