// Finds each game's fields in a table or a log, before any of them is checked.

import { findDate } from '../../base/index.ts';
import { lengthOf, MAX_ROWS } from '../../rules/index.ts';
import type { TableRow } from '../../words/files/table.ts';

/**
 * The columns, in the order that they are written, and the headings that they go by. `variant` holds a game's
 * `game` field.
 */
export const HEADINGS = {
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
  result: /^(result|score|outcome|status|tries|attempts|won|win|solved)\??$/,
  file: /^file$/,
  typical: /^typical$/,
  scoring: /^scoring$/,
};

export type Fields = Partial<Record<keyof typeof HEADINGS, string>>;

export const headingsIn = ({ cells }: TableRow): (keyof Fields | undefined)[] =>
  cells.map((cell) => {
    const heading = String(cell).toLowerCase().replaceAll('_', ' ');
    return (Object.keys(HEADINGS) as (keyof Fields)[]).find((name) => HEADINGS[name].test(heading));
  });

export const SCORE = /^(\d\d?|x)(?:\/(\d\d?))?\*?$/;
export const WON = /^(won|win|w|yes|y|true|solved)$/;
export const LOST = /^(x|0|-|lost|loss|lose|l|no|n|false|fail|failed)$/;
/** A text that can be nothing but a result. */
const isOnlyResult = (text: string): boolean => SCORE.test(text) || /^(lost|loss|fail|failed)$/.test(text);
const PUZZLE_NUMBER = /\(#?[\d,.]+\)|#[\d,.]+/g;

/** In a file without columns, the words may have a result after them, and a lost game its answer in brackets. */
function fieldsOfWords(text: string): Fields {
  const line = text.toLowerCase().replace(PUZZLE_NUMBER, ' ');
  const [bracketed = '', answer] = /\((\p{L}+)\)\s*$/u.exec(line) ?? [];
  const tokens = line
    .replace(bracketed, ' ')
    .split(/[\s,;:]+/)
    .filter((token) => !/^-*$/.test(token));
  const isResult = (token: string): boolean =>
    SCORE.test(token) ||
    isOnlyResult(tokens.join(' ')) ||
    ((WON.test(token) || LOST.test(token)) && lengthOf(token) !== lengthOf(tokens[0]));
  const result = tokens.filter(isResult).join(' ') || undefined;
  return { words: tokens.filter((token) => !isResult(token)).join(' '), answer, result };
}

function fieldsOfColumns({ cells }: TableRow, header: TableRow): Fields {
  const fields: Fields = {};
  headingsIn(header).forEach((heading, column) => {
    const cell = String(cells.at(column) ?? '');
    // A file name keeps its case, and loses the quote mark that guards a spreadsheet against formulas.
    const text = heading === 'file' ? cell.replace(/^'(?=[=+@-])/, '') : cell.toLowerCase();
    // A column of guesses may hold their number, and in a yes-or-no column 1 is not a number of guesses.
    const name = heading === 'words' && isOnlyResult(text) ? 'result' : heading;
    const isYes = text === '1' && /^(won|win|solved)/i.test(String(header.cells[column]));
    if (name && text !== '') fields[name] = `${fields[name] ?? ''} ${isYes ? 'yes' : text}`.trim();
  });
  return fields;
}

/** A game's lines in the file. Without columns, its words may follow its date on lines of their own. */
interface Entry {
  readonly row: TableRow;
  readonly given: Fields;
}

const wordsIn = (text: string): string[] => fieldsOfWords(text).words!.split(' ').filter(Boolean);

const textOf = ({ cells }: TableRow): string => cells.join(' ');

/** Whether a line goes on with the game above it: as its first words, or as one more of its evenly spaced words. */
function continues(lines: readonly TableRow[], above: string, next: TableRow): boolean {
  const words = wordsIn(above);
  const [before, last] = [lines.at(-2), lines.at(-1)!];
  const isEvenlySpaced = words.length < 2 || next.line - last.line === last.line - (before?.line ?? NaN);
  const isOneWord = wordsIn(textOf(next)).length <= 1;
  return (
    (words.length === 0 && !fieldsOfWords(above).result) ||
    (words.length <= lines.length && isOneWord && isEvenlySpaced)
  );
}

export function entriesIn(rows: readonly TableRow[], header?: TableRow): Entry[] {
  const entries: { lines: TableRow[]; date?: string; text: string; given?: Fields }[] = [];
  for (const row of rows) {
    const text = textOf(row);
    const date = findDate(text.slice(0, 100))?.text;
    const open = entries.at(-1);
    if (header && !row.isSplitAtSpaces)
      entries.push({ lines: [row], text, given: fieldsOfColumns(row, header) });
    else if (date) entries.push({ lines: [row], date, text: text.slice(text.indexOf(date) + date.length) });
    else if (open?.date && open.lines.length <= MAX_ROWS && continues(open.lines, open.text, row)) {
      open.lines.push(row);
      open.text += ` ${text}`;
    } else entries.push({ lines: [row], text: '' });
  }
  return entries.map(({ lines: [row], date, text, given }) => ({
    row,
    given: given ?? { date, ...fieldsOfWords(text) },
  }));
}
