import { isDigitsAndSigns, isLetters, lengthOf } from '../../rules/index.ts';
import { WORD_HEADING } from './json-table.ts';
import type { Cell, FileTable, TableRow } from './table.ts';

/** Where a table has its words and their counts. */
export interface WordColumns {
  isWord(cell: Cell | undefined): cell is string;
  /** Rows before this line are a title or a header. */
  readonly firstLine: number;
  /** The column of the words. If it is absent every cell is a word, as in a list on one line. */
  readonly word?: number;
  readonly count?: number;
  /** Most rows are a word and nothing else. */
  readonly isPlain?: boolean;
  /** The usual number of cells. Further three-digit cells belong to a count like 372,034 that was split at its comma. */
  readonly width?: number;
}

const COUNT_HEADING = /count|freq|occur|weight|prob|chance|usage|score/i;
const OTHER_HEADING = /^(#|no\.?|n[or]|id|index|rank|day|date|year|puzzle|length|key)$/i;

const isLetterCell = (cell: Cell | undefined): cell is string => typeof cell === 'string' && isLetters(cell);
const isSignCell = (cell: Cell | undefined): cell is string =>
  typeof cell === 'string' && isDigitsAndSigns(cell);

const holdsForMost = <T>(items: readonly T[], test: (item: T, i: number) => unknown, share = 0.5): boolean =>
  items.filter(test).length > items.length * share;

/** WORDS is also a word, so alone it counts as a header only on the first line, and only if the list is then unsorted. */
function headerOf({ sample }: FileTable): TableRow | undefined {
  const isHeader = ({ cells }: TableRow, i: number): boolean => {
    if (!cells.some((cell) => WORD_HEADING.test(String(cell))) || cells.some(isCount)) return false;
    const below = sample.at(i + 1)?.cells.length ?? 0;
    return cells.length === 1 ? i === 0 : below > 1 && cells.length >= below;
  };
  const header = sample.slice(0, 10).find(isHeader);
  const isSorted = sample
    .slice(1, 20)
    .every(({ cells }, i) => String(sample[i].cells[0]).toLowerCase() <= String(cells[0]).toLowerCase());
  const isRowOfWords =
    header?.cells.every((cell) => String(cell).length === String(header.cells[0]).length) &&
    header.cells.length > 2;
  return isRowOfWords || (header?.cells.length === 1 && isSorted) ? undefined : header;
}

/** Guesses from a sample of the rows which column has the words, and which has their counts. */
export function wordColumnsOf(table: FileTable): WordColumns {
  const header = table.fields ? undefined : headerOf(table);
  const rows = table.sample.filter(({ line }) => line > (header?.line ?? 0));
  const headings = (header?.cells ?? table.fields ?? []).map(String);
  const isEquationRow = ({ cells }: TableRow): boolean =>
    cells.some((cell) => isSignCell(cell) && cell.includes('=')) ||
    !cells.some((cell) => /\p{L}/u.test(String(cell)));
  const hasEquations = holdsForMost(rows, isEquationRow);
  const isWord = hasEquations ? isSignCell : isLetterCell;
  const firstLine = rows.at(0)?.line ?? Infinity;

  const longRows = rows.filter(({ cells }) => cells.filter(Boolean).length > 1);
  const cells = longRows.flatMap((row) => row.cells.slice(0, 100).filter(Boolean));
  const size = lengthOf(String(cells.at(-1)));
  const isAllWords =
    holdsForMost(cells, (cell) => isWord(cell) && !(hasEquations && isCount(cell)), 0.9) &&
    (rows.length === 1 ||
      holdsForMost(cells, (cell) => lengthOf(String(cell)) === size, 0.8) ||
      cells.length > 5 * rows.length);
  if (headings.length < 2 && longRows.length * 2 > rows.length && isAllWords) return { isWord, firstLine };

  const columnCount = Math.min(100, Math.max(0, ...rows.map((row) => row.cells.length)));
  const columns = [...Array(columnCount).keys()];
  const distinct = columns.map((column) => {
    const words = rows.map((row) => row.cells[column]).filter(isWord);
    return new Set(hasEquations && column > 0 ? words.filter((cell) => !isCount(cell)) : words).size;
  });
  const named = columns.find((column) => WORD_HEADING.test(headings[column] ?? '') && distinct[column] > 0);
  const word = named ?? Math.max(0, distinct.indexOf(Math.max(...distinct)));

  const worded = rows.filter((row) => isWord(row.cells[word]));
  const isRank = (column: number): boolean => {
    const numbers = worded.map((row) => parseInt(String(row.cells[column])));
    return column < word && holdsForMost(numbers.slice(1), (number, i) => number === numbers[i] + 1, 0.8);
  };
  const numeric = [...columns.slice(word + 1), ...columns.slice(0, word).reverse()].filter((column) =>
    holdsForMost(worded, (row) => isCount(row.cells[column]), 0.3),
  );
  const count =
    numeric.find((column) => COUNT_HEADING.test(headings[column] ?? '')) ??
    numeric.find((column) => !OTHER_HEADING.test(headings[column] ?? '') && !isRank(column));
  if (count === undefined)
    return { isWord, firstLine, word, isPlain: longRows.length * 2 <= rows.length && headings.length < 2 };

  // If every word from some row on has a count, the rows above that are a title or a header.
  const start = worded.findIndex((row) => isCount(row.cells[count]));
  const counted = worded.slice(start).filter((row) => isCount(row.cells[count]));
  const width = table.fields
    ? Infinity
    : Math.min(header?.cells.length ?? Infinity, ...counted.map((row) => row.cells.length));
  const hasTitle = counted.length === worded.length - start;
  return { isWord, word, count, width, firstLine: hasTitle ? counted[0].line : firstLine };
}

/** A number as people and spreadsheets write it: 372034, 372,034, 372 034, 0.25, 0,25 or 3.7E+05. */
const COUNT = /^\+?(?:\d[\d.,'’\p{Zs}]*|\.\d+)(?:e[+-]?\d+)?%?$/iu;

const GROUPED = { '.': /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/, ',': /^[1-9]\d{0,2}(,\d{2,3})*,\d{3}(\.\d+)?$/ };

const tidy = (text: string): string => text.replace(/['’\p{Zs}%]|^\+/gu, '');

export const isCount = (cell: Cell | undefined): boolean =>
  typeof cell === 'number' ? cell >= 0 : COUNT.test(cell?.normalize('NFKC') ?? '');

/** Parses a file's counts after seeing them all. A dot or comma is a thousands separator only if it always looks it. */
export class CountReader {
  private grouping: ('.' | ',')[] = ['.', ','];

  see(cell: Cell): void {
    if (typeof cell === 'string' && /[.,]/.test(cell))
      this.grouping = this.grouping.filter((mark) => !cell.includes(mark) || GROUPED[mark].test(tidy(cell)));
  }

  read(cell: Cell): number {
    if (typeof cell === 'number') return cell;
    let digits = tidy(cell.normalize('NFKC'));
    for (const mark of this.grouping) digits = digits.replaceAll(mark, '');
    return Number(digits.replace(',', '.'));
  }
}
