import { FIRST_PUZZLE } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { InputError, quote } from '../basics/input-error.ts';
import { decodeText, linesOf, noteOnSkipped, parseJson } from '../dictionary/text-file.ts';
import type { Line } from '../dictionary/text-file.ts';
import { DATE_ORDERS, findDate } from './dates.ts';
import type { DateOrder, FoundDate } from './dates.ts';
import { mergePast, NO_PAST, RECORD_FORMAT } from './record.ts';
import type { PastAnswers } from './record.ts';

export interface PastFile {
  readonly past: PastAnswers;
  readonly notes: readonly string[];
}

interface Entry {
  readonly line: Line;
  readonly date?: FoundDate;
  readonly fields: readonly string[];
}

const MAX_LINES = 50_000;
const ANSWER_HEADING = /^(answer|word|solution)s?$/;
const isAnswer = (field: string | undefined): field is string =>
  field !== undefined && /^[a-z]{5}$/.test(field);

function readEntry(line: Line): Entry {
  const date = findDate(line.text.slice(0, 500));
  const rest = (date ? line.text.replace(date.text, ' @ ') : line.text).toLowerCase();
  const fields = rest.split(/[\s,;|:"'()[\]]+/).filter((field) => field !== '' && !/^[-–—]$/.test(field));
  return { line, date, fields };
}

/** Names and weekdays can have five letters too, but only the answers hardly ever repeat. */
function answerColumn(name: string, entries: readonly Entry[], headers: readonly Entry[]): number {
  const distinct = Array.from(
    { length: 12 },
    (_, column) => new Set(entries.map(({ fields }) => fields[column]).filter(isAnswer)).size,
  );
  const most = Math.max(...distinct);
  const best = distinct.flatMap((count, column) => (count === most ? [column] : []));
  const headed = best.find((column) =>
    headers.some(({ fields }) => ANSWER_HEADING.test(fields[column] ?? '')),
  );
  const hasRivals = entries.some(({ fields }) => fields.filter(isAnswer).length > 1);
  if (best.length > 1 && hasRivals && headed === undefined) {
    throw new InputError(
      'ambiguous',
      `${name} has more than one column of five-letter words. Head the right one "answer".`,
    );
  }
  return headed ?? best[0];
}

function chooseOrder(name: string, entries: readonly Entry[]): DateOrder {
  const unclear = entries.filter(({ date }) => date!.dmy !== date!.mdy);
  const possible = DATE_ORDERS.filter((order) =>
    unclear.every(({ date }) => (date![order] ?? '') >= FIRST_PUZZLE),
  );
  if (unclear.length === 0 || possible.length === 1) return possible[0];
  const { line, date } = unclear[0];
  const problem =
    possible.length === 0
      ? 'the dates fit neither day first nor month first throughout'
      : `${quote(date!.text)} could be ${date!.dmy} or ${date!.mdy}`;
  throw new InputError('ambiguous', `${name}, line ${line.number}: ${problem}. Write dates as YYYY-MM-DD.`, {
    reason: 'unclear-date-order',
    line: line.number,
  });
}

function readDated(name: string, entries: readonly Entry[], givenOrder: DateOrder | undefined): PastFile {
  const withDate = entries.filter(({ date }) => date?.dmy ?? date?.mdy);
  const others = entries.filter(({ date }) => !(date?.dmy ?? date?.mdy));
  const order = givenOrder ?? chooseOrder(name, withDate);
  const column = answerColumn(name, withDate, others);
  const dated: Record<IsoDate, string> = {};
  const undated: string[] = [];
  const skipped: Line[] = [];
  for (const { line, date, fields } of entries) {
    const words = fields.filter(isAnswer);
    const word = words.length === 1 ? words[0] : fields[column];
    const day = date?.[order];
    if (day && isAnswer(word)) {
      if ((dated[day] ?? word) !== word) {
        throw new InputError(
          'ambiguous',
          `${name}, line ${line.number}: ${day} has two answers, ${dated[day]} and ${word}.`,
        );
      }
      dated[day] = word;
    } else if (fields.length === 1 && isAnswer(word) && line.number > (withDate.at(0)?.line.number ?? 0))
      undated.push(word);
    else skipped.push(line);
  }
  return { past: mergePast(NO_PAST, { dated, undated }), notes: noteOnSkipped(name, skipped) };
}

function readBare(name: string, entries: readonly Entry[]): PastFile {
  const wordsOf = ({ fields }: Entry): string[] => fields.filter((field) => !/^#?\d+\.?$/.test(field));
  const isList = (entry: Entry, i: number): boolean =>
    wordsOf(entry).every(isAnswer) &&
    !(i === 0 && wordsOf(entry).length === 1 && ANSWER_HEADING.test(wordsOf(entry)[0]));
  const skipped = entries.filter((entry, i) => !isList(entry, i)).map(({ line }) => line);
  return {
    past: mergePast(NO_PAST, { dated: {}, undated: entries.filter(isList).flatMap(wordsOf) }),
    notes: noteOnSkipped(name, skipped),
  };
}

/** Reads a dated list with its columns in any order, bare words, or the record itself. */
export function parsePastFile(name: string, bytes: Uint8Array, order?: DateOrder): PastFile {
  const text = decodeText(name, bytes);
  if (/^\s*\{/.test(text)) return { past: RECORD_FORMAT.read(name, parseJson(name, text)), notes: [] };
  const lines = linesOf(text);
  if (lines.length > MAX_LINES)
    throw new InputError('too-large', `${name} has more than ${MAX_LINES} lines.`);
  const entries = lines.map(readEntry);
  const isDated = entries.some(({ date, fields }) => date && fields.some(isAnswer));
  const file = isDated ? readDated(name, entries, order) : readBare(name, entries);
  if (Object.keys(file.past.dated).length + file.past.undated.length === 0) {
    const advice = 'Put a five-letter word on each line, with or without its date.';
    throw new InputError('bad-file', [`${name} has no past answers. ${advice}`, ...file.notes].join('\n'));
  }
  return file;
}
