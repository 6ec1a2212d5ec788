import type { Survey } from '../analysis/survey.ts';
import { daysBetween, FIRST_PUZZLE } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { countOf } from '../basics/format.ts';
import { summarizePast, untilToday } from '../past-answers/record.ts';
import type { PastAnswers, PastSummary } from '../past-answers/record.ts';
import type { Setup } from '../setup/setup.ts';

function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
  const known = countOf(count, 'past answer');
  if (last === undefined) return `${known}, without dates`;
  const behind = daysBetween(last, today) - 1;
  const missing = daysBetween(FIRST_PUZZLE, last) + 1 - count;
  // Yesterday's puzzle may still be current somewhere, so a record cannot be expected to have it.
  const lacks = [
    behind > 1 && `${countOf(behind, 'day')} behind`,
    missing > 0 && `${countOf(missing, 'earlier day')} missing`,
  ].filter(Boolean);
  return lacks.length === 0 ? `${known}, up to date` : `${known} to ${last}, ${lacks.join(' and ')}`;
}

export const describeRecord = (record: PastAnswers, today: IsoDate): string =>
  describeFreshness(summarizePast(untilToday(record, today)), today);

export const describePastInUse = ({ past }: Survey, { words: { date } }: Setup): string | undefined =>
  past && date && `Using ${describeFreshness(past, date)}.`;
