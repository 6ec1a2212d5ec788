import type { DateOrder, FoundDate, IsoDate } from '../../base/index.ts';
import {
  DATE_ORDERS,
  dateOfPuzzle,
  findDate,
  FIRST_PUZZLE,
  InputError,
  numberOfPuzzle,
  quote,
  t,
  withoutDayAndMonth,
} from '../../base/index.ts';
import { isJson, jsonTable, readJsonOrLines, WORD_HEADING } from '../files/json-table.ts';
import { emptyFileError, type FileNote } from '../files/notes.ts';
import { Skipped, textTable, tooMany, type FileTable, type TableRow } from '../files/table.ts';
import { decodeText } from '../files/text-file.ts';
import { mergePast, NO_PAST, RECORD_FORMAT, summarizePast, type PastAnswers } from './record.ts';

/** One row of a file of past answers. */
interface PastRow extends TableRow {
  readonly date?: FoundDate;
  /** A puzzle's number, where it is marked or headed as one. */
  readonly puzzle?: number;
  /** In lower case, by column, and without the date. */
  readonly fields: readonly string[];
}

const MARKED_NUMBER = /(?:#|\b(?:wordle|puzzle|no\.) ?#?) ?(\d[,.]?\d{3}|\d{1,3})(?!\d)/i;
const NUMBER_HEADING = /^(wordle|puzzle|game|day)([ _]?(#|no\.?|num(ber)?))?$|^days_since_launch$/i;

const isAnswer = (field: string | undefined): field is string => /^[a-z]{5}$/.test(field ?? '');

const wordsIn = (text: string): string[] =>
  text
    .toLowerCase()
    .split(/[\s,;|:"'()[\]]+/)
    .filter((field) => /[\p{L}\d]/u.test(field));

/** A row whose date has a cell of its own keeps its columns. Any other is read as running text. */
function readPastRow(row: TableRow, headings: readonly string[]): PastRow {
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

export interface PastFile {
  readonly past: PastAnswers;
  readonly notes: readonly FileNote[];
}

const MAX_LINES = 50_000;

/** Names and weekdays can have five letters too, so without a heading the column with the most distinct words wins. */
function answerColumn(name: string, rows: readonly PastRow[], headings: string[]): number | undefined {
  if (!rows.some(({ fields }) => fields.filter(isAnswer).length > 1)) return undefined;
  const wordsAt = (column: number): string[] => rows.map(({ fields }) => fields[column]).filter(isAnswer);
  const distinct = Array.from({ length: 30 }, (_, column) => new Set(wordsAt(column)).size);
  const headed = distinct.findIndex((count, i) => count > 0 && WORD_HEADING.test(headings[i] ?? ''));
  if (headed >= 0) return headed;
  const best = distinct.indexOf(Math.max(...distinct));
  if (best === distinct.lastIndexOf(distinct[best])) return best;
  const problem = t('{name} has more than one column of five-letter words. Head the right one "answer".', {
    name,
  });
  throw new InputError('ambiguous', problem);
}

/** Decides between day first and month first: by dates valid in only one order, or else by the puzzle numbers. */
export function chooseOrder(name: string, rows: readonly Omit<PastRow, 'cells'>[]): DateOrder {
  const unclear = rows.filter(({ date }) => date && date.dmy !== date.mdy);
  const possible = DATE_ORDERS.filter((order) =>
    unclear.every(({ date }) => (date![order] ?? '') >= FIRST_PUZZLE),
  );
  if (unclear.length === 0 || possible.length === 1) return possible[0];
  const numbered = possible.filter((order) =>
    unclear.every(({ date, puzzle, fields }) =>
      [puzzle, ...fields.map((field) => parseInt(field))].includes(numberOfPuzzle(date![order]!)),
    ),
  );
  if (numbered.length === 1) return numbered[0];
  const { line, date } = unclear[0];
  const problem =
    possible.length === 0
      ? t(
          '{name}, line {line}: the dates fit neither day first nor month first throughout. Write dates as YYYY-MM-DD.',
          { name, line },
        )
      : t('{name}, line {line}: {text} could be {dmy} or {mdy}. Write dates as YYYY-MM-DD.', {
          name,
          line,
          text: quote(date!.text),
          dmy: date!.dmy,
          mdy: date!.mdy,
        });
  throw new InputError('ambiguous', problem, {
    reason: 'unclear-date-order',
    line,
  });
}

function readTable(name: string, table: FileTable, givenOrder?: DateOrder): PastFile {
  const isHeader = ({ cells }: TableRow): boolean =>
    cells.some((cell) => WORD_HEADING.test(String(cell))) &&
    !/\d/.test(cells.join()) &&
    (cells.length === 1 || !cells.every((cell) => isAnswer(String(cell).toLowerCase())));
  const header = table.fields
    ? undefined
    : table.sample.slice(0, 10).findLast((row, i) => isHeader(row) && (i === 0 || row.cells.length > 1));
  const headings = (header?.cells ?? table.fields ?? []).map(String);
  const rows: PastRow[] = [];
  table.walk((row) => {
    if (rows.push(readPastRow(row, headings)) > MAX_LINES) throw tooMany(name, MAX_LINES, 'answers');
  });
  const placed = rows.filter(
    ({ date, puzzle, fields }) => (date ?? puzzle) !== undefined && fields.some(isAnswer),
  );
  const order = givenOrder ?? chooseOrder(name, placed);
  const column = answerColumn(name, placed, headings);
  const firstLine = placed.at(0)?.line ?? (header?.line ?? 0) + 1;

  const dated: Record<IsoDate, string> = {};
  const undated: string[] = [];
  const doubles: { date: IsoDate; words: string[] }[] = [];
  const skipped = new Skipped(name, table.fields ? 'item' : 'line');
  for (const row of rows) {
    const { date, puzzle, fields, line } = row;
    const day = date ? date[order] : puzzle === undefined ? undefined : dateOfPuzzle(puzzle);
    const words = fields.filter(isAnswer);
    const word = column === undefined ? words[0] : fields[column];
    // A row without a date is a list of words, perhaps numbered. If there are headings, they say which cell to take.
    const bare =
      headings.length > 1 && !date
        ? String(row.cells[headings.findIndex((each) => WORD_HEADING.test(each))]).toLowerCase()
        : undefined;
    const isList =
      !date && words.length > 0 && fields.every((field) => isAnswer(field) || /^\d+\.?$/.test(field));
    if (day && isAnswer(word)) {
      if ((dated[day] ??= word) !== word) doubles.push({ date: day, words: [dated[day], word] });
      if (dated[day] !== word) undated.push(word);
    } else if (line < firstLine && !table.fields) skipped.add(row);
    else if (isAnswer(bare) && !(isList && header?.isSplitAtSpaces)) undated.push(bare);
    else if (isList) for (const each of words) undated.push(each);
    else skipped.add(row);
  }
  const doubled: FileNote[] = doubles.length > 0 ? [{ code: 'two-answers', file: name, days: doubles }] : [];
  return { past: mergePast(NO_PAST, { dated, undated }), notes: [...skipped.notes, ...doubled] };
}

/** Reads a table or JSON of dated, numbered or bare answers, or the record itself. */
export function parsePastFile(name: string, bytes: Uint8Array, order?: DateOrder): PastFile {
  const text = decodeText(name, bytes);
  const json = isJson(text) ? (readJsonOrLines(name, text) as object) : undefined;
  if (json && 'version' in json && 'dated' in json)
    return { past: RECORD_FORMAT.read(name, json), notes: [] };
  const file = readTable(name, json ? jsonTable(name, json) : textTable(name, text, MAX_LINES), order);
  if (summarizePast(file.past).count > 0) return file;
  const problem = t(
    '{name} has no past answers. Put a five-letter word on each line, with or without its date.',
    { name },
  );
  throw emptyFileError(problem, file.notes);
}
