import { groupDigits } from './format.ts';

/** A calendar date as YYYY-MM-DD, which sorts as text. */
export type IsoDate = string;

export const FIRST_PUZZLE: IsoDate = '2021-06-19';
const DAY = 86_400_000;

const dateAt = (time: number): IsoDate => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: IsoDate, days: number): IsoDate => dateAt(Date.parse(date) + days * DAY);

export const daysBetween = (from: IsoDate, to: IsoDate): number => (Date.parse(to) - Date.parse(from)) / DAY;

export const numberOfPuzzle = (date: IsoDate): number => daysBetween(FIRST_PUZZLE, date);

export const dateOfPuzzle = (number: number): IsoDate => addDays(FIRST_PUZZLE, number);

export const describePuzzle = (date: IsoDate): string =>
  date < FIRST_PUZZLE ? date : `puzzle ${groupDigits(numberOfPuzzle(date))} (${date})`;

/** The date with these parts, unless the calendar has no such day. */
export function makeDate(year: number, month: number, day: number): IsoDate | undefined {
  const date = `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isIsoDate(date) ? date : undefined;
}

export const isIsoDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

/** A puzzle belongs to the player's local date. */
export const localDate = (now: Date): IsoDate => dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);

/** The last date that is over everywhere on Earth, which is to say at UTC−12. */
export const lastFinishedDate = (now: Date): IsoDate => dateAt(now.getTime() - DAY / 2 - DAY);
