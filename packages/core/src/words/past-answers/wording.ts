import { daysBetween, numberOfPuzzle, type IsoDate } from '../../base/calendar.ts';
import { countOf } from '../../base/format.ts';
import { summarizePast, untilToday, type PastAnswers, type PastSummary, type Used } from './record.ts';

export function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
  const known = countOf(count, 'past answer');
  if (last === undefined) return `${known}, without dates`;
  const behind = daysBetween(last, today) - 1;
  const missing = numberOfPuzzle(last) + 1 - count;
  // Yesterday's puzzle may still be current somewhere, so a record cannot be expected to have it.
  const lacks = [
    behind > 1 && `${countOf(behind, 'day')} behind`,
    missing > 0 && `${countOf(missing, 'earlier day')} missing`,
  ].filter(Boolean);
  return lacks.length === 0 ? `${known}, up to date` : `${known} to ${last}, ${lacks.join(' and ')}`;
}

export const describeRecord = (record: PastAnswers, today: IsoDate): string =>
  describeFreshness(summarizePast(untilToday(record, today)), today);

export const formatUsed = (used: Used): string => (used === true ? 'used' : `used ${used}`);

export const marked = (text: string, used: Used | undefined): string =>
  used ? `${text} (${formatUsed(used)})` : text;
