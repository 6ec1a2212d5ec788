import Papa from 'papaparse';
import { InputError, quote } from '../../base/errors.ts';
import { countOf, groupDigits } from '../../base/format.ts';

/** Only JSON has true numbers. Those of a text file are still as they were written. */
export type Cell = string | number;

export interface TableRow {
  /** The line, or in JSON the item, counted from 1. */
  readonly line: number;
  readonly cells: readonly Cell[];
  /** Only spaces part its cells, as they do the words of a title. */
  readonly isLoose?: boolean;
}

/** A user's file as rows of cells. It is read afresh for each walk, so that no large file is ever held as objects. */
export interface FileTable {
  /** The first rows, from which the columns are told. */
  readonly sample: readonly TableRow[];
  /** The names of JSON's fields. A text file's header is among its rows. */
  readonly fields?: readonly string[];
  walk(visit: (row: TableRow) => void): void;
}

export const SAMPLE_ROWS = 300;
const SAMPLE_CELLS = 1000;
const MOST_CELLS = 4_000_000;
const LONGEST_LINE = 5_000_000;

/** Refuses before anything is built, since a small file can stand for a great many objects. */
export function checkCount(name: string, text: string, marks: string, most: number, noun: string): void {
  let count = 0;
  for (const mark of marks)
    for (let at = text.indexOf(mark); at >= 0 && count <= most; at = text.indexOf(mark, at + 1)) count++;
  if (count > most) throw new InputError('too-large', `${name} has more than ${groupDigits(most)} ${noun}.`);
}

/** The cells of one line are all held at once. */
function checkLineLengths(name: string, text: string): void {
  for (let start = 0; start + LONGEST_LINE < text.length;) {
    const end = text.lastIndexOf('\n', start + LONGEST_LINE);
    if (end < start)
      throw new InputError(
        'too-large',
        `${name} has a line of more than ${groupDigits(LONGEST_LINE)} characters.`,
      );
    start = end + 1;
  }
}

/** The mark that most lines have. A comma between digits may be part of a number, and so says nothing. */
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

/** Where no delimiter parts a line, spaces do, and any stray mark that is not inside a number. */
const BETWEEN_WORDS = /(?:[\s;|]|,(?!\d)|(?<!\d),)+/u;

export function textTable(name: string, raw: string, mostLines: number): FileTable {
  const text = raw.replace(/\r\n?/g, '\n');
  checkCount(name, text, '\n', mostLines, 'lines');
  checkCount(name, text, ',;|\t ', MOST_CELLS, 'cells');
  checkLineLengths(name, text);
  const delimiter = delimiterOf(text);
  const parse = (visit: (row: TableRow) => unknown): void => {
    let line = 1;
    Papa.parse<string[]>(text, {
      // Text never holds a NUL, so that stands for none.
      delimiter: delimiter ?? '\0',
      quoteChar: delimiter ? '"' : '\0',
      newline: '\n',
      fastMode: false,
      step({ data, errors }, parser) {
        if (errors.length > 0)
          throw new InputError('bad-file', `${name}, line ${line}: a quotation mark is not closed properly.`);
        const cells =
          data.length > 1 ? data.map(tidy) : data[0].split(BETWEEN_WORDS).map(tidy).filter(Boolean);
        if (cells.some(Boolean) && visit({ line, cells, isLoose: data.length === 1 }) === false)
          parser.abort();
        line += delimiter ? data.join('').split('\n').length : 1;
      },
    });
  };
  const sample: TableRow[] = [];
  parse((row) => sample.push({ ...row, cells: row.cells.slice(0, SAMPLE_CELLS) }) < SAMPLE_ROWS);
  return { sample, walk: (visit) => parse((row) => void visit(row)) };
}

/** Counts what a reader passes over, and remembers enough to name it. */
export class Skipped {
  private count = 0;
  private readonly first: string[] = [];

  constructor(
    private readonly name: string,
    private readonly noun: 'line' | 'item',
  ) {}

  add({ line, cells }: TableRow): void {
    if (++this.count <= 3)
      this.first.push(`${this.noun} ${line} ${quote(cells.slice(0, 20).join(' ').trim())}`);
  }

  get notes(): string[] {
    const named = `${this.first.join(', ')}${this.count > 3 ? ', …' : ''}`;
    return this.count === 0 ? [] : [`${this.name}: skipped ${countOf(this.count, this.noun)}: ${named}`];
  }
}
