import { formatDate } from './format.ts';
import { t } from './messages.ts';

/** A calendar date as YYYY-MM-DD, which sorts as text. */
export type IsoDate = string;

export const FIRST_PUZZLE: IsoDate = '2021-06-19';
const DAY_MS = 86_400_000;

const dateAt = (time: number): IsoDate => new Date(time).toISOString().slice(0, 10);

export const addDays = (date: IsoDate, days: number): IsoDate => dateAt(Date.parse(date) + days * DAY_MS);

export const daysBetween = (from: IsoDate, to: IsoDate): number =>
  (Date.parse(to) - Date.parse(from)) / DAY_MS;

export const numberOfPuzzle = (date: IsoDate): number => daysBetween(FIRST_PUZZLE, date);

export const dateOfPuzzle = (number: number): IsoDate => addDays(FIRST_PUZZLE, number);

export const describePuzzle = (date: IsoDate): string =>
  date < FIRST_PUZZLE
    ? formatDate(date)
    : t('puzzle {number, number} ({date})', { number: numberOfPuzzle(date), date });

/** The date with these parts, unless the calendar has no such day. */
function makeDate(year: number, month: number, day: number): IsoDate | undefined {
  const date = `${String(year).padStart(4, '0')}-${String(month).padStart(2, '0')}-${String(day).padStart(2, '0')}`;
  return isIsoDate(date) ? date : undefined;
}

export const isIsoDate = (text: string): boolean =>
  /^\d{4}-\d\d-\d\d$/.test(text) && !Number.isNaN(Date.parse(text)) && dateAt(Date.parse(text)) === text;

/** A puzzle belongs to the player's local date. */
export const localDate = (now: Date): IsoDate => dateAt(now.getTime() - now.getTimezoneOffset() * 60_000);

/** The last date that is over everywhere on Earth, which is to say at UTC−12. */
export const lastFinishedDate = (now: Date): IsoDate => dateAt(now.getTime() - DAY_MS / 2 - DAY_MS);

export const DATE_ORDERS = ['dmy', 'mdy'] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

/** A date found in a line, as it reads with the day first and with the month first. */
export interface FoundDate extends Readonly<Record<DateOrder, IsoDate | undefined>> {
  readonly text: string;
}

const MONTHS = 'jan feb mar apr may jun jul aug sep oct nov dec'.split(' ');
const MONTH =
  '(?<name>jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?)';
const DAY = '(?<day>\\d\\d?)(?:st|nd|rd|th)?';
const YEAR = '(?<year>\\d{4}|\\d\\d)';
const GAP = '[ .,/-]{1,3}';
const TIME =
  '(?:[T ,]{1,2}\\d\\d?:\\d\\d(?::\\d\\d(?:\\.\\d+)?)?(?: ?[ap]m)?(?:Z| UTC|[+-]\\d\\d:?\\d\\d)?)?';

const SPELLINGS = [
  '(?<year>\\d{4})[-/.](?<month>\\d\\d?)[-/.](?<day>\\d\\d?)',
  `(?<year>\\d{4})[ /-]${MONTH}[ /-]${DAY}`,
  `(?<first>\\d\\d?)(?<mark>[-/]|\\. ?)(?<second>\\d\\d?)\\k<mark>${YEAR}`,
  `${MONTH}${GAP}${DAY}${GAP}(?<year>\\d{4})`,
  `${DAY}(?:${GAP}| of )?${MONTH}(?:${GAP})?${YEAR}`,
  `${MONTH}${GAP}${DAY}${GAP}${YEAR}`,
  '(?<year>20\\d\\d)(?<month>\\d\\d)(?<day>\\d\\d)',
  // A spreadsheet's count of days, for the years that the game has been or will soon be around.
  '(?<serial>4[4-9]\\d{3})(?:\\.0+)?',
].map((spelling) => new RegExp(`(?<![\\p{L}\\d])${spelling}${TIME}(?![\\p{L}\\d])`, 'iu'));

const DAY_WITHOUT_YEAR = new RegExp(
  `(?<!\\p{L})(?:${MONTH}\\.? ${DAY}|\\d\\d?(?:st|nd|rd|th)? (?:of )?(?:march|april)(?= .*\\p{L}{5}))(?![\\p{L}\\d])`,
  'iu',
);

/** MARCH and APRIL have five letters, and would pass for answers. */
export const withoutDayAndMonth = (text: string): string => text.replace(DAY_WITHOUT_YEAR, ' ');

export function findDate(line: string): FoundDate | undefined {
  for (const spelling of SPELLINGS) {
    const match = spelling.exec(line);
    if (!match?.groups) continue;
    const parts: Partial<Record<string, string>> = match.groups;
    const { name, month, day, first, second, serial, year: digits = '' } = parts;
    const year = Number(digits) + (digits.length === 2 ? 2000 : 0);
    if (first) {
      const [a, b] = [Number(first), Number(second)];
      return { text: match[0], dmy: makeDate(year, b, a), mdy: makeDate(year, a, b) };
    }
    const monthNumber = name ? MONTHS.indexOf(name.slice(0, 3).toLowerCase()) + 1 : Number(month);
    const date = serial ? addDays('1899-12-30', Number(serial)) : makeDate(year, monthNumber, Number(day));
    return { text: match[0], dmy: date, mdy: date };
  }
  return undefined;
}

/** Matches a puzzle's number by itself, or in the heading of a shared result. */
const PUZZLE_NUMBER = /^(?:wordle|puzzle)? ?(?:#|no\.?)? ?(\d[,.'\s]\d{3}|\d{1,4})(?:$|\s+[\dx]\/6)/i;

export const isPuzzleNumber = (text: string): boolean => PUZZLE_NUMBER.test(text);

/** The days that a puzzle's number or date may stand for: two where the day and the month could be swapped. */
export function readPuzzle(text: string): IsoDate[] {
  const number = PUZZLE_NUMBER.exec(text);
  if (number) return [dateOfPuzzle(Number(number[1].replace(/\D/, '')))];
  const date = findDate(text);
  return date?.text === text ? [...new Set([date.dmy, date.mdy])].filter((day) => day !== undefined) : [];
}
