import * as z from 'zod/mini';
import type { Format, IsoDate } from '../../base/index.ts';
import {
  addDays,
  compact,
  daysBetween,
  formatList,
  InputError,
  isIsoDate,
  numberOfPuzzle,
  t,
  versioned,
} from '../../base/index.ts';
import type { FileNote } from '../files/notes.ts';

/** Past daily answers: by date where that is known, and otherwise as bare words. */
export interface PastAnswers {
  readonly dated: Readonly<Record<IsoDate, string>>;
  readonly undated: readonly string[];
}

export const NO_PAST: PastAnswers = { dated: {}, undated: [] };

const word = z.string().check(z.regex(/^[a-z]{5}$/));
export const RECORD_FORMAT: Format<PastAnswers> = versioned(
  z.object({ dated: z.record(z.string().check(z.refine(isIsoDate)), word), undated: z.array(word) }),
);

export const datedInOrder = (past: PastAnswers): [IsoDate, string][] =>
  Object.entries(past.dated).sort(([a], [b]) => (a < b ? -1 : 1));

export function formatRecord(past: PastAnswers): string {
  const dated = Object.fromEntries(datedInOrder(past));
  const record = RECORD_FORMAT.stamp({ dated, undated: past.undated });
  return `${JSON.stringify(record, null, 1)}\n`;
}

/** If both records have an answer for a date, `newer` wins. */
export function mergePast(older: PastAnswers, newer: PastAnswers): PastAnswers {
  const dated = { ...older.dated, ...newer.dated };
  const known = new Set(Object.values(dated));
  return {
    dated,
    undated: [...new Set([...older.undated, ...newer.undated])].filter((each) => !known.has(each)).sort(),
  };
}

export function pastBefore(past: PastAnswers, date: IsoDate): PastAnswers {
  return { ...past, dated: Object.fromEntries(Object.entries(past.dated).filter(([day]) => day < date)) };
}

/** The latest day on which a word was the answer, or `true` where the record has no date for it. */
export type Used = IsoDate | true;

export const usedWords = (past: PastAnswers): Map<string, Used> =>
  new Map([
    ...past.undated.map((word): [string, Used] => [word, true]),
    ...datedInOrder(past).map(([date, word]): [string, Used] => [word, date]),
  ]);

export const untilToday = (past: PastAnswers, today: IsoDate): PastAnswers =>
  pastBefore(past, addDays(today, 1));

export function noteOnSchedule(file: string, past: PastAnswers, today: IsoDate): FileNote[] {
  const { length: count } = Object.keys(past.dated).filter((date) => date > today);
  return count === 0 ? [] : [{ code: 'future-dates', file, count }];
}

/** Adds a file's answers to a record. They may differ on a date only if either has the other's answer as undated. */
export function addToPast(record: PastAnswers, added: PastAnswers, name: string): PastAnswers {
  const differing = datedInOrder(added).filter(([date, word]) => (record.dated[date] ?? word) !== word);
  const isSecondAnswer = ([date, word]: [IsoDate, string]): boolean =>
    added.undated.includes(record.dated[date]) || record.undated.includes(word);
  const clashes = differing.filter((entry) => !isSecondAnswer(entry));
  if (clashes.length === 0)
    return mergePast({ ...added, undated: [...added.undated, ...differing.map(([, word]) => word)] }, record);
  const [date, word] = clashes[0];
  throw new InputError(
    'ambiguous',
    t(
      '{name} and the record differ on {count, plural, one {# date} other {# dates}}: {date} is {word} there and {recorded} in the record. Nothing was changed.',
      { name, count: clashes.length, date, word, recorded: record.dated[date] },
    ),
  );
}

export interface PastSummary {
  readonly count: number;
  readonly first?: IsoDate;
  readonly last?: IsoDate;
}

export function summarizePast(past: PastAnswers): PastSummary {
  const dates = Object.keys(past.dated).sort();
  return { count: dates.length + past.undated.length, first: dates.at(0), last: dates.at(-1) };
}

export function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
  if (last === undefined)
    return t('{count, plural, one {# past answer} other {# past answers}}, without dates', { count });
  const behind = daysBetween(last, today) - 1;
  const missing = numberOfPuzzle(last) + 1 - count;
  // Yesterday's puzzle may still be current somewhere, so a record cannot be expected to have it.
  if (behind <= 1 && missing <= 0)
    return t('{count, plural, one {# past answer} other {# past answers}}, up to date', { count });
  const lacks = compact([
    behind > 1 && t('{behind, number} days behind', { behind }),
    missing > 0 && t('{missing, plural, one {# earlier day} other {# earlier days}} missing', { missing }),
  ]);
  return t('{count, plural, one {# past answer} other {# past answers}} to {date}, {lacks}', {
    count,
    date: last,
    lacks: formatList(lacks),
  });
}

export const describeRecord = (record: PastAnswers, today: IsoDate): string =>
  describeFreshness(summarizePast(untilToday(record, today)), today);

export const formatUsed = (used: Used): string =>
  used === true ? t('used') : t('used {date}', { date: used });

export const marked = (text: string, used: Used | undefined): string =>
  used ? `${text} (${formatUsed(used)})` : text;
