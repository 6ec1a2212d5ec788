// The diary as CSV, and any file of games that is brought to it.
import Papa from 'papaparse';
import { dateOfPuzzle, FIRST_PUZZLE, numberOfPuzzle } from '../../base/calendar.ts';
import { InputError, unlessBad } from '../../base/errors.ts';
import { findDate, type DateOrder } from '../../base/read-date.ts';
import { parseWords } from '../../game/notation/rows.ts';
import { alphabetOf, DEFAULT_SETUP, setupOf } from '../../game/setup.ts';
import { playRows } from '../../rules/row.ts';
import { guessLimitOf } from '../../rules/rules.ts';
import { lengthOf } from '../../rules/word.ts';
import { isJson, readJson } from '../../words/files/json-table.ts';
import { Skipped, textTable, type TableRow } from '../../words/files/table.ts';
import { decodeText } from '../../words/files/text-file.ts';
import { chooseOrder } from '../../words/past-answers/past-file.ts';
import { DIARY_FORMAT, isWonGame, MAX_GAMES, namesOf, SCORES, type Diary, type DiaryGame } from './diary.ts';

/** The columns that are read, and the headings that they go by. */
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
};

type Fields = Partial<Record<keyof typeof HEADINGS, string>>;

export function formatDiaryCsv(diary: Diary): string {
  const data = diary.map((game) => {
    const { date, practice, list, startsWith, mode, guesses, answers, limit, scores } = game;
    const habits = Object.entries(scores?.habits ?? {}).map((habit) => habit.join(':'));
    return [
      date,
      practice || list || answers.length > 1 || date < FIRST_PUZZLE ? '' : numberOfPuzzle(date),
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
    ];
  });
  const fields = [...Object.keys(HEADINGS), 'result'];
  return `${Papa.unparse([fields, ...data], { escapeFormulae: true, newline: '\n' })}\n`;
}

const headingsIn = ({ cells }: TableRow): (keyof Fields | undefined)[] =>
  cells.map((cell) => {
    const heading = String(cell).toLowerCase().replaceAll('_', ' ');
    return (Object.keys(HEADINGS) as (keyof Fields)[]).find((name) => HEADINGS[name].test(heading));
  });

/** Without columns, a line is a date and then the words. Guesses may have a column each, or be only counted in one. */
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
    const text = String(cells.at(column) ?? '').toLowerCase();
    if (name && text !== '' && !(name === 'words' && /^(\d\d?|x)$/.test(text)))
      fields[name] = `${fields[name] ?? ''} ${text}`.trim();
  });
  return fields;
}

function gameIn(
  { words = '', answer = '', kind, mode, limit, skill, luck, solver, habits, list, starts, variant }: Fields,
  date: string,
): DiaryGame | undefined {
  const source = unlessBad(() => setupOf({ game: variant, list } as object)) ?? DEFAULT_SETUP;
  const alphabet = alphabetOf(source);
  const guesses = parseWords(words, alphabet);
  if (guesses.length === 0) return undefined;
  const answers = parseWords(answer || guesses.at(-1)!, alphabet, lengthOf(guesses[0]));
  playRows(guesses, answers, alphabet);
  const { rules } = setupOf({
    boards: answers.length,
    ...({ mode, maxGuesses: limit, startsWith: starts } as object),
  });
  const costs = (habits?.split(' ') ?? [])
    .map((each) => each.split(':'))
    .map(([habit, cost]) => [habit, Number(cost)]);
  const scores = {
    skill: Number(skill),
    luck: Number(luck),
    solver: Number(solver),
    habits: Object.fromEntries(costs),
  };
  return {
    date,
    practice: kind === 'practice' || undefined,
    ...namesOf(source),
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
  readonly notes: readonly string[];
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
    throw new InputError(
      'bad-file',
      `${name} has one word a day, like a list of answers. The diary needs all the words that you played.`,
    );
  if (games.length > 0 || (header && rows.length === 0)) return { games, notes: skipped.notes };
  const problem = `${name} has no games. Give each a line with its date and its words, such as: 2026-01-31 crane moist hound`;
  throw new InputError('bad-file', [problem, ...skipped.notes].join('\n'));
}

/** Reads an exported diary, or a table of dates and words. */
export function parseDiaryFile(name: string, bytes: Uint8Array, order?: DateOrder): DiaryFile {
  const text = decodeText(name, bytes);
  if (!isJson(text)) return readTable(name, text, order);
  const json = readJson(name, text) as object;
  if (!('games' in json)) throw new InputError('bad-file', `${name} is JSON, but not an exported diary.`);
  return { games: DIARY_FORMAT.read(name, json).games, notes: [] };
}
