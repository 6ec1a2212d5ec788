import { findDate, withoutDayAndMonth, type FoundDate } from '../../base/read-date.ts';
import type { TableRow } from '../files/table.ts';

/** One row of a file of past answers. */
export interface PastRow extends TableRow {
  readonly date?: FoundDate;
  /** A puzzle's number, where it is marked or headed as one. */
  readonly puzzle?: number;
  /** In lower case, by column, and without the date. */
  readonly fields: readonly string[];
}

const MARKED_NUMBER = /(?:#|\b(?:wordle|puzzle|no\.) ?#?) ?(\d[,.]?\d{3}|\d{1,3})(?!\d)/i;
const NUMBER_HEADING = /^(wordle|puzzle|game|day)([ _]?(#|no\.?|num(ber)?))?$|^days_since_launch$/i;

export const isAnswer = (field: string | undefined): field is string => /^[a-z]{5}$/.test(field ?? '');

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,;|:"'()[\]]+/)
    .filter((field) => /[\p{L}\d]/u.test(field));

/** A row whose date has a cell of its own keeps its columns. Any other is read as running text. */
export function readPastRow(row: TableRow, headings: readonly string[]): PastRow {
  const cells = row.cells.map((cell) => String(cell));
  const headed = cells[headings.findIndex((heading) => NUMBER_HEADING.test(heading))]?.replace(/[#,.]/g, '');
  const dates = cells.slice(0, 20).map(findDate);
  const column = dates.findIndex((date) => date !== undefined);
  const isTabular =
    column >= 0
      ? !wordsIn(cells[column].replace(dates[column]!.text, ' ')).some(isAnswer)
      : /^\d{1,4}$/.test(headed ?? '');
  if (isTabular) {
    const fields = cells.map((cell, i) =>
      i === column ? '' : cell.toLowerCase().replace(/^[^\p{L}\d]{1,3}|[^\p{L}\d]{1,3}$/gu, ''),
    );
    return { ...row, fields, date: dates[column], puzzle: column < 0 ? Number(headed) : undefined };
  }
  const text = cells.join(' ');
  const number = MARKED_NUMBER.exec(text.slice(0, 500));
  const rest = number ? text.replace(number[0], ' ') : text;
  const date = findDate(rest.slice(0, 500));
  const fields = wordsIn(date ? rest.replace(date.text, ' ') : withoutDayAndMonth(rest));
  return { ...row, fields, date, puzzle: number ? Number(number[1].replace(/\D/g, '')) : undefined };
}
