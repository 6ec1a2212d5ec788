import type { Survey } from '../analysis/survey.ts';
import { daysBetween } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { countOf } from '../basics/format.ts';
import type { PastSummary } from '../past-answers/record.ts';
import type { Setup } from '../setup/setup.ts';

export function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
  const known = countOf(count, 'past answer');
  if (last === undefined) return `${known}, without dates`;
  const behind = daysBetween(last, today) - 1;
  // Yesterday's puzzle may still be current somewhere, so a record cannot be expected to have it.
  return behind <= 1 ? `${known}, up to date` : `${known} to ${last}, ${countOf(behind, 'day')} behind`;
}

export const describePastInUse = ({ past }: Survey, { words: { date } }: Setup): string | undefined =>
  past && date && `Using ${describeFreshness(past, date)}.`;
