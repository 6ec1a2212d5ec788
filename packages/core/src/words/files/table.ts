import Papa from 'papaparse';
import { badFile, t, tooLarge, type InputError } from '../../base/index.ts';
import type { FileNote } from './notes.ts';

/** Only JSON gives numbers. The numbers in a text file stay strings, as they were written. */
export type Cell = string | number;

export interface TableRow {
  /** The line, or in JSON the item, counted from 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** The row had no delimiter and was split at spaces, so it may be prose, such as a title. */
  readonly isSplitAtSpaces?: boolean;
}

/** A user's file as rows of cells. Each walk parses it again, so that a large file is never held as objects. */
export interface FileTable {
  /** The first rows, which are used to identify the columns. */
  readonly sample: readonly TableRow[];
  /** The names of JSON's fields. A text file's header is among its rows. */
  readonly fields?: readonly string[];
  walk(visit: (row: TableRow) => void): void;
}

export const SAMPLE_ROWS = 300;
const SAMPLE_CELLS = 1000;
const MAX_CELLS = 4_000_000;
const LONGEST_LINE = 5_000_000;

export const tooMany = (name: string, most: number, noun: string): InputError =>
  tooLarge(
    t('{name} has more than {most, number} {noun, select, containers {arrays and objects} other {{noun}}}.', {
      name,
      most,
      noun,
    }),
  );

/** Counts separators before parsing, since a small file can expand into a great many objects. */
export function checkCount(name: string, text: string, marks: string, most: number, noun: string): void {
  let count = 0;
  for (const mark of marks)
    for (let at = text.indexOf(mark); at >= 0 && count <= most; at = text.indexOf(mark, at + 1)) count++;
  if (count > most) throw tooMany(name, most, noun);
}

/** Limits the length of a line, since all of its cells are in memory at once. */
function checkLineLengths(name: string, text: string): void {
  for (let start = 0; start + LONGEST_LINE < text.length;) {
    const end = text.lastIndexOf('\n', start + LONGEST_LINE);
    if (end < start)
      throw tooLarge(
        t('{name} has a line of more than {most, number} characters.', { name, most: LONGEST_LINE }),
      );
    start = end + 1;
  }
}

/** The delimiter that most lines have. A comma between digits is not counted, as it may be part of a number. */
function delimiterOf(text: string): string | undefined {
  const lines = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => /[\p{L}\d]/u.test(line));
  const marks = { '\t': /\t/, ';': /;/, '|': /\|/, ',': /\D,|,(\D|$)|=\d+,/ };
  const counts = Object.entries(marks).map(([mark, found]) => ({
    mark,
    count: lines.filter((line) => found.test(line)).length,
  }));
  const most = Math.max(...counts.map(({ count }) => count));
  return counts.find(({ count }) => count > 0 && count * 2 >= lines.length && count >= 0.8 * most)?.mark;
}

const tidy = (cell: string): string =>
  cell
    .slice(0, 500)
    .replace(/\p{Cf}/gu, '')
    .trim()
    .replace(/^["'“‘]{1,3}|["'”’]{1,3}$/g, '');

/** A line without the delimiter is split at spaces, and at any other separator that is not inside a number. */
const BETWEEN_WORDS = /(?:[\s;|]|,(?!\d)|(?<!\d),)+/u;

export function textTable(name: string, raw: string, mostLines: number): FileTable {
  const text = raw.replace(/\r\n?/g, '\n');
  checkCount(name, text, '\n', mostLines, 'lines');
  checkCount(name, text, ',;|\t ', MAX_CELLS, 'cells');
  checkLineLengths(name, text);
  const delimiter = delimiterOf(text);
  const parse = (visit: (row: TableRow) => unknown): void => {
    let line = 1;
    Papa.parse<string[]>(text, {
      // `decodeText` rejects NUL, so it can stand for "no delimiter" and "no quotes".
      delimiter: delimiter ?? '\0',
      quoteChar: delimiter ? '"' : '\0',
      newline: '\n',
      fastMode: false,
      step({ data, errors }, parser) {
        if (errors.length > 0)
          throw badFile(t('{name}, line {line}: a quotation mark is not closed properly.', { name, line }));
        const cells =
          data.length > 1 ? data.map(tidy) : data[0].split(BETWEEN_WORDS).map(tidy).filter(Boolean);
        if (cells.some(Boolean) && visit({ line, cells, isSplitAtSpaces: data.length === 1 }) === false)
          parser.abort();
        line += delimiter ? data.join('').split('\n').length : 1;
      },
    });
  };
  const sample: TableRow[] = [];
  parse((row) => sample.push({ ...row, cells: row.cells.slice(0, SAMPLE_CELLS) }) < SAMPLE_ROWS);
  return { sample, walk: (visit) => parse((row) => void visit(row)) };
}

/** Counts the rows that a reader skips, and keeps the first three to show the user. */
export class Skipped {
  private count = 0;
  private readonly first: { line: number; text: string }[] = [];

  constructor(
    private readonly name: string,
    private readonly noun: 'line' | 'item',
  ) {}

  add({ line, cells }: TableRow): void {
    if (++this.count <= 3) this.first.push({ line, text: cells.slice(0, 20).join(' ').trim().slice(0, 100) });
  }

  get notes(): FileNote[] {
    const { name: file, noun, count, first } = this;
    return count === 0 ? [] : [{ code: 'skipped', file, noun, count, first }];
  }
}

/** Writes rows as CSV. A cell that a spreadsheet would take for a formula is escaped. */
export const formatCsv = (rows: unknown[][]): string =>
  `${Papa.unparse(rows, { escapeFormulae: true, newline: '\n' })}\n`;
