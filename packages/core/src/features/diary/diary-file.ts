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
} from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { parseWords } from '../../game/notation/rows.ts';
import { rulesOf } from '../../game/puzzle.ts';
import { DEFAULT_SETUP, setupOf } from '../../game/setup.ts';
import { guessLimitOf, lengthOf, playRows } from '../../rules/index.ts';
import { isJson, readJson } from '../../words/files/json-table.ts';
import { emptyFileError, type FileNote } from '../../words/files/notes.ts';
import { Skipped, textTable, type TableRow } from '../../words/files/table.ts';
import { decodeText } from '../../words/files/text-file.ts';
import { chooseOrder } from '../../words/past-answers/past-file.ts';
import { DIARY_FORMAT, identityOf, isWonGame, MAX_GAMES, SCORES } from './diary.ts';
import type { Diary, DiaryGame } from './diary.ts';

/**
 * The columns, in the order that they are written, and the headings that they go by. `variant` holds a game's
 * `game` field, and `result` is only written.
 */
const HEADINGS = {
  date: /^(date|day)( played)?$/,
  puzzle: /^(puzzle|wordle)( ?(#|no\.?|number))?$/,
  kind: /^kind$/,
  mode: /^mode$/,
  words: /^(words?|guess(es)?)( played| ?\d+)?$/,
  answer: /^(answer|solution)s?$/,
  limit: /^limit$/,
  skill: /^skill$/,
  luck: /^luck$/,
  solver: /^solver$/,
  habits: /^habits$/,
  list: /^list$/,
  starts: /^starts$/,
  variant: /^variant$/,
  result: /^result$/,
  file: /^file$/,
};

type Fields = Partial<Record<keyof typeof HEADINGS, string>>;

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

const headingsIn = ({ cells }: TableRow): (keyof Fields | undefined)[] =>
  cells.map((cell) => {
    const heading = String(cell).toLowerCase().replaceAll('_', ' ');
    return (Object.keys(HEADINGS) as (keyof Fields)[]).find((name) => HEADINGS[name].test(heading));
  });

/** In a file without columns, a line is a date and then the words. A guesses column that holds a count is ignored. */
function fieldsOf(
  { cells, isSplitAtSpaces }: TableRow,
  headings?: readonly (keyof Fields | undefined)[],
): Fields {
  if (!headings || isSplitAtSpaces) {
    const line = cells.join(' ');
    const date = findDate(line.slice(0, 100))?.text;
    return { date, words: date && line.slice(line.indexOf(date) + date.length).replace(/^:/, '') };
  }
  const fields: Fields = {};
  headings.forEach((name, column) => {
    const cell = String(cells.at(column) ?? '');
    // A file name keeps its case, and loses the quote mark that guards a spreadsheet against formulas.
    const text = name === 'file' ? cell.replace(/^'(?=[=+@-])/, '') : cell.toLowerCase();
    if (name && text !== '' && !(name === 'words' && /^(\d\d?|x)$/.test(text)))
      fields[name] = `${fields[name] ?? ''} ${text}`.trim();
  });
  return fields;
}

function gameIn(fields: Fields, date: string): DiaryGame | undefined {
  const { words = '', answer = '', kind, mode, limit, list, starts, variant } = fields;
  const { skill, luck, solver, habits } = fields;
  const source = unlessBad(() => setupOf({ game: variant, list } as object)) ?? DEFAULT_SETUP;
  const alphabet = alphabetOf(source.game);
  const guesses = parseWords(words, alphabet);
  if (guesses.length === 0) return undefined;
  const answers = parseWords(answer || guesses.at(-1)!, alphabet, lengthOf(guesses[0]));
  playRows(guesses, answers, alphabet);
  const rules = rulesOf(
    setupOf({ boards: answers.length, ...({ mode, maxGuesses: limit, startsWith: starts } as object) }),
  );
  const costs = (habits?.split(' ') ?? [])
    .map((each) => each.split(':'))
    .map(([habit, cost]) => [habit, Number(cost)]);
  const marks = { skill: Number(skill), luck: Number(luck), solver: Number(solver) };
  const scores = { ...marks, habits: Object.fromEntries(costs) };
  return {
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
}

interface DiaryFile {
  readonly games: Diary;
  readonly notes: readonly FileNote[];
}

function readTable(name: string, text: string, givenOrder?: DateOrder): DiaryFile {
  const table = textTable(name, text, 2 * MAX_GAMES);
  const isHeader = (row: TableRow): boolean =>
    headingsIn(row).includes('words') &&
    headingsIn(row).some((heading) => heading === 'date' || heading === 'puzzle');
  const header = table.sample.find(isHeader);
  const headings = header && headingsIn(header);
  const rows: (TableRow & { readonly given: Fields })[] = [];
  table.walk((row) => {
    if (row.line > (header?.line ?? 0) && !isHeader(row))
      rows.push({ ...row, given: fieldsOf(row, headings) });
  });
  const dated = rows.map(({ line, given: { date = '', puzzle = '' } }) => ({
    line,
    date: findDate(date),
    puzzle: /^#?(\d[,.]?\d{3}|\d{1,3})$/.test(puzzle) ? Number(puzzle.replace(/\D/g, '')) : undefined,
    fields: [],
  }));
  const order = givenOrder ?? chooseOrder(name, dated);
  const skipped = new Skipped(name, 'line');
  const games = rows.flatMap((row, i) => {
    const { date, puzzle } = dated[i];
    const day = date ? date[order] : puzzle === undefined ? undefined : dateOfPuzzle(puzzle);
    const game = day && unlessBad(() => gameIn(row.given, day));
    if (!game) skipped.add(row);
    return game || [];
  });
  if (games.length > 1 && games.every(({ guesses }) => guesses.length === 1) && !headings?.includes('kind'))
    throw badFile(
      `${name} has one word a day, like a list of answers. The diary needs all the words that you played.`,
    );
  if (games.length > 0 || (header && rows.length === 0)) return { games, notes: skipped.notes };
  const problem = `${name} has no games. Give each a line with its date and its words, such as: 2026-01-31 crane moist hound`;
  throw emptyFileError(problem, skipped.notes);
}

/** Reads an exported diary, or a table of dates and words. */
export function parseDiaryFile(name: string, bytes: Uint8Array, order?: DateOrder): DiaryFile {
  const text = decodeText(name, bytes);
  if (!isJson(text)) return readTable(name, text, order);
  const json = readJson(name, text) as object;
  if (!('games' in json)) throw badFile(`${name} is JSON, but not an exported diary.`);
  return { games: DIARY_FORMAT.read(name, json).games, notes: [] };
}
