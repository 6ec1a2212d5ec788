import type { Survey } from '../analysis/survey.ts';
import { daysBetween, describePuzzle, numberOfPuzzle } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { countOf } from '../basics/format.ts';
import { summarizePast, untilToday } from '../past-answers/record.ts';
import type { PastAnswers, PastSummary, Used } from '../past-answers/record.ts';
import { dateOf } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';

function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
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

export function describePastInUse({ past }: Survey, setup: Setup): string | undefined {
  const [date, { puzzle }] = [dateOf(setup), setup.words];
  return (
    past &&
    date &&
    `${puzzle ? `For ${describePuzzle(puzzle)}, using` : 'Using'} ${describeFreshness(past, date)}.`
  );
}

export const formatUsed = (used: Used): string => (used === true ? 'used' : `used ${used}`);

export const marked = (text: string, used: Used | undefined): string =>
  used ? `${text} (${formatUsed(used)})` : text;
