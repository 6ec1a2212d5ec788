// The diary as a table: its CSV, and the tables and logs that players keep themselves.
import Papa from 'papaparse';
import {
  badFile,
  dateOfPuzzle,
  findDate,
  FIRST_PUZZLE,
  numberOfPuzzle,
  t,
  unlessBad,
  type DateOrder,
  type IsoDate,
} from '../../base/index.ts';
import { alphabetOf, USUAL_LENGTH } from '../../game/game.ts';
import { parseWords } from '../../game/notation/rows.ts';
import { rulesOf } from '../../game/puzzle.ts';
import { DEFAULT_SETUP, setupOf } from '../../game/setup.ts';
import { guessLimitOf, isWordOrEquation, lengthOf, PLAIN_ALPHABET, playRows } from '../../rules/index.ts';
import { emptyFileError, type FileNote } from '../../words/files/notes.ts';
import { formatCsv, SAMPLE_ROWS, Skipped, textTable, type TableRow } from '../../words/files/table.ts';
import { chooseOrder } from '../../words/past-answers/past-file.ts';
import type { Diary, DiaryContents, DiaryGame } from './diary.ts';
import { identityOf, isWonGame, MAX_GAMES, SCORES, takenIn } from './diary.ts';
import { entriesIn, HEADINGS, headingsIn, LOST, SCORE, WON, type Fields } from './table-fields.ts';
import { formatTotals, parseTotals, type Totals } from './totals.ts';

export function formatDiaryCsv(diary: Diary, totals?: Totals): string {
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
      isWonGame(game) ? takenIn(game) : 'X',
      game.file,
      scores?.typical,
      scores?.version,
    ];
  });
  const columns = Object.keys(HEADINGS) as (keyof Fields)[];
  const fields: Fields | undefined = totals && {
    date: totals.date,
    kind: 'totals',
    result: formatTotals(totals),
  };
  if (fields) data.unshift(columns.map((name) => fields[name]));
  return formatCsv([columns, ...data]);
}

/** Whether a result says that the game was won. It throws for one that is unknown or does not fit the words. */
function isWonBy(result: string, taken: number, limit: number): boolean {
  const count = Number(SCORE.exec(result)?.[1]);
  if (WON.test(result) || (count === taken && taken <= limit)) return true;
  if (LOST.test(result) || count > limit || /^x\//.test(result)) return false;
  throw badFile('The result does not fit the words.');
}

/** No score reaches 1,000, so a comma is the decimal mark of the spreadsheet that saved it. */
const scoreIn = (cell?: string): number | undefined =>
  cell ? Number(cell.normalize('NFKC').replace(',', '.')) : undefined;

/** A daily Wordle of which only the result is known. */
function resultOnly(fields: Fields, date: IsoDate): DiaryGame | undefined {
  const { result = '', answer = '', mode, limit = '6', kind, list, variant, file } = fields;
  // Without words, a nought or a dash may as well be a day that was not played.
  if (/^[0-]$/.test(result) || kind === 'practice' || (list ?? variant ?? file)) return undefined;
  const results = result.split(' ');
  const [, rows, outOf = limit] = results.map((each) => SCORE.exec(each)).find(Boolean) ?? [];
  const taken = Number(rows);
  const [isWon, contrary] = new Set(results.map((each) => each !== '0' && isWonBy(each, taken, 6)));
  if (outOf !== '6' || contrary !== undefined || taken > 7 || (isWon && !taken)) return undefined;
  const rules = rulesOf(setupOf({ mode: mode ?? (result.includes('*') ? 'hard' : undefined) } as object));
  const answers = parseWords(answer, PLAIN_ALPHABET, USUAL_LENGTH);
  if (answers.length > 1) return undefined;
  return { date, guesses: [], taken: isWon ? taken : undefined, answers, mode: rules.mode, limit: 6 };
}

/** Returns 'unclear' for a game that used every guess, if nothing tells whether its last word won. */
export function gameIn(fields: Fields, date: string): DiaryGame | 'unclear' | undefined {
  const { words = '', answer = '', kind, mode, limit, list, starts, variant } = fields;
  const { skill, luck, solver, habits, typical, scoring } = fields;
  if (words.trim() === '') return resultOnly(fields, date);
  const source = unlessBad(() => setupOf({ game: variant, list } as object)) ?? DEFAULT_SETUP;
  const alphabet = alphabetOf(source.game);
  const guesses = parseWords(words, alphabet);
  if (guesses.length === 0 || !guesses.every(isWordOrEquation)) return undefined;
  // A lone word beside a longer game's score is its answer or its opener, and nothing tells which.
  if (
    !kind &&
    guesses.length === 1 &&
    lengthOf(guesses[0]) === USUAL_LENGTH &&
    /^[2-7x]/.test(fields.result ?? '')
  )
    return resultOnly(fields, date);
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

  const scores = {
    version: scoreIn(scoring),
    skill: scoreIn(skill),
    luck: scoreIn(luck),
    solver: scoreIn(solver),
    typical: scoreIn(typical),
    habits: Object.fromEntries(costs),
  };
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

export interface DiaryFile extends DiaryContents {
  readonly notes: readonly FileNote[];
}

function isHeader(row: TableRow): boolean {
  const headings = headingsIn(row);
  const has = (...names: (keyof Fields)[]): boolean => names.some((name) => headings.includes(name));
  return has('words', 'result') && has('date', 'puzzle');
}

function rowsIn(name: string, text: string): TableRow[] {
  const rows: TableRow[] = [];
  textTable(name, text, 2 * MAX_GAMES).walk((row) => rows.push(row));
  // That takes commas between digits for parts of numbers, so it misses the columns of 2026-01-31,1687,4.
  const lines = text.split(/\r\n?|\n/);
  const atCommas = (row: TableRow): TableRow => {
    const cells = row.isSplitAtSpaces
      ? Papa.parse<string[]>(lines[row.line - 1], { delimiter: ',' }).data[0]
      : [];
    return cells.length > 1 ? { line: row.line, cells: cells.map((cell) => cell.trim()) } : row;
  };
  const hasCommas = rows
    .slice(0, SAMPLE_ROWS)
    .some((row) => atCommas(row) !== row && isHeader(atCommas(row)));
  return hasCommas ? rows.map(atCommas) : rows;
}

export function readTable(name: string, text: string, givenOrder?: DateOrder): DiaryFile {
  const all = rowsIn(name, text);
  const header = all.slice(0, SAMPLE_ROWS).find(isHeader);
  const headings = header && headingsIn(header);
  const body = all.filter((row) => row.line > (header?.line ?? 0) && !isHeader(row));
  const entries = entriesIn(body, header);
  const rows = entries.filter(({ given }) => given.kind !== 'totals');
  const summed = entries.find(({ given }) => given.kind === 'totals');
  const dated = rows.map(({ row: { line }, given: { date = '', puzzle = '' } }) => ({
    line,
    date: findDate(date),
    puzzle: /^#?(\d[,.]?\d{3}|\d{1,3})$/.test(puzzle) ? Number(puzzle.replace(/\D/g, '')) : undefined,
    fields: [],
  }));
  const summedOn = { line: summed?.row.line ?? 0, date: findDate(summed?.given.date ?? ''), fields: [] };
  const order = givenOrder ?? chooseOrder(name, [...dated, summedOn]);
  const totals = summed && parseTotals(summed.given.result ?? '', summedOn.date?.[order] ?? '');
  const skipped = new Skipped(name, 'line');
  const unclear: number[] = [];
  // Among bare scores, a lone word is a remark such as "missed", and not a win in one.
  const hasBareScores = rows.some(({ given }) => given.result && !given.words);
  const isRemark = ({ words = '', result }: Fields): boolean =>
    hasBareScores && !result && !words.includes(' ');
  const games = rows.flatMap(({ row, given }, i) => {
    const { date, puzzle } = dated[i];
    const day = date ? date[order] : puzzle === undefined ? undefined : dateOfPuzzle(puzzle);
    const game = day && !isRemark(given) && unlessBad(() => gameIn(given, day));
    if (game === 'unclear') unclear.push(row.line);
    else if (game) return [game];
    else skipped.add(row);
    return [];
  });
  const notes: FileNote[] = skipped.notes;
  if (unclear.length > 0) notes.push({ code: 'unclear-results', file: name, lines: unclear });
  if (games.length > 1 && games.every(({ guesses }) => guesses.length === 1) && !headings?.includes('kind'))
    throw badFile(
      t(
        '{name} has one word a day, like a list of answers. The diary needs your scores, or all the words that you played.',
        { name },
      ),
    );
  if (games.length > 0 || (header && rows.length === 0)) return { games, totals, notes };
  const problem = t(
    '{name} has no games. Give each a line with its date and its score or words, such as “2026-01-31 4” or “2026-01-31 crane moist hound”.',
    { name },
  );
  throw emptyFileError(problem, notes);
}
