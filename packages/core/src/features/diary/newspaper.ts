// Reads what the New York Times game stores: its totals and its saved games.
import * as z from 'zod/mini';
import { dateOfPuzzle, numberOfPuzzle, type IsoDate } from '../../base/index.ts';
import type { Fields } from './table-fields.ts';
import { checkTotals, type Totals } from './totals.ts';

const stats = z.object({
  gamesPlayed: z.number(),
  currentStreak: z.number(),
  maxStreak: z.number(),
  guesses: z.record(z.string(), z.number()),
  lastWonDayOffset: z.nullish(z.number()),
});

const board = z.object({
  boardState: z.array(z.string()),
  status: z.string(),
  hardMode: z.optional(z.boolean()),
});

/** The browser's copy and the account's name the same fields differently. */
const savedGame = z.union([
  z.object({ printDate: z.string(), data: board }),
  z.pipe(
    z.object({ print_date: z.string(), game_data: board }),
    z.transform(({ print_date: printDate, game_data: data }) => ({ printDate, data })),
  ),
]);

const DEEPEST = 5;

/** The newspaper wraps the same records in different objects, from year to year. */
function recordsIn<T>(json: unknown, type: z.ZodMiniType<T>, depth = 0): T[] {
  if (typeof json !== 'object' || json === null || depth > DEEPEST) return [];
  const { data } = type.safeParse(json);
  return data ? [data] : Object.values(json).flatMap((each) => recordsIn(each, type, depth + 1));
}

/** @param date The day that the totals are taken to cover, unless a running streak tells their last day. */
export function newspaperTotalsIn(json: unknown, date: IsoDate): Totals | undefined {
  const [found] = recordsIn(json, stats).sort((a, b) => b.gamesPlayed - a.gamesPlayed);
  if (!found) return undefined;
  const { gamesPlayed, currentStreak: streak, maxStreak, guesses, lastWonDayOffset: lastWon } = found;
  const last = streak > 0 && lastWon && lastWon <= numberOfPuzzle(date) ? dateOfPuzzle(lastWon) : date;
  const wins = [1, 2, 3, 4, 5, 6].map((row) => guesses[row] ?? 0);
  return checkTotals({ date: last, games: gamesPlayed, streak, bestStreak: maxStreak, wins });
}

/** The saved games as the rows of a table. One that is not finished has no result that a table may have. */
export const newspaperGamesIn = (json: unknown): Fields[] =>
  recordsIn(json, savedGame).map(({ printDate: date, data: { boardState, status, hardMode } }) => ({
    date,
    words: boardState.join(' '),
    result: status.toLowerCase(),
    mode: hardMode ? 'hard' : 'normal',
  }));
