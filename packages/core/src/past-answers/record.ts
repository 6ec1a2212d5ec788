import * as z from 'zod/mini';
import { isIsoDate } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { versioned } from '../basics/versioned.ts';
import type { Format } from '../basics/versioned.ts';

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
  const record = RECORD_FORMAT.stamp({
    dated: Object.fromEntries(datedInOrder(past)),
    undated: past.undated,
  });
  return `${JSON.stringify(record, null, 1)}\n`;
}

/** Where both have a date, `newer` stands. */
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

export interface PastSummary {
  readonly count: number;
  readonly first?: IsoDate;
  readonly last?: IsoDate;
}

export function summarizePast(past: PastAnswers): PastSummary {
  const dates = Object.keys(past.dated).sort();
  return { count: dates.length + past.undated.length, first: dates.at(0), last: dates.at(-1) };
}
