// The totals of the newspaper's statistics screen, which stand for the games from before the diary.
import * as z from 'zod/mini';
import { badFile, daysBetween, isIsoDate, t, type IsoDate } from '../../base/index.ts';

const ROWS = 6;
const count = z.int().check(z.gte(0), z.lte(50_000));

export const winsIn = ({ wins }: { wins: readonly number[] }): number =>
  wins.reduce((sum, each) => sum + each, 0);

export const TOTALS = z
  .object({
    /** The last day that the totals cover. */
    date: z.string().check(z.refine(isIsoDate)),
    games: count,
    /** The games won in 1 to 6 guesses. */
    wins: z.array(count).check(z.length(ROWS)),
    streak: count,
    bestStreak: count,
  })
  .check(
    z.refine(
      (totals) =>
        totals.streak <= totals.bestStreak &&
        totals.bestStreak <= winsIn(totals) &&
        winsIn(totals) <= totals.games,
    ),
  );
export type Totals = Readonly<z.infer<typeof TOTALS>>;

export const formatTotals = ({ games, streak, bestStreak, wins }: Omit<Totals, 'date'>): string =>
  `Played ${games}, current streak ${streak}, max streak ${bestStreak}, distribution ${wins.join(' ')}`;

export function checkTotals(totals: object): Totals {
  const { data } = TOTALS.safeParse(totals);
  if (data) return data;
  throw badFile(
    t(
      'Those totals do not add up. Give whole numbers, with no more wins than games played, a max streak no longer than the wins, and a current streak no longer than the max.',
    ),
  );
}

const EXAMPLE = { games: 20, streak: 3, bestStreak: 9, wins: [0, 1, 5, 8, 4, 1] };
const LABEL = /played|win(?: ?%| rate| percentage)|% ?win|current|max|best|longest/gi;
/** A comma marks thousands, unless it is one of several in a list such as 0,12,105,230. */
const NUMBER = /(?<!\d,)\d{1,2}[,.]\d{3}(?!,?\d)|\d+/g;

export const hasTotals = (text: string): boolean =>
  text.length < 1000 && /played/i.test(text) && /streak/i.test(text);

/** Reads the statistics screen as typed or copied. Its figures come in the order of their labels, above or below them. */
export function parseTotals(text: string, date: IsoDate): Totals {
  const labels = (text.match(LABEL) ?? []).map((label) => label.toLowerCase());
  const numbers = (text.match(NUMBER) ?? []).map((digits) => Number(digits.replace(/\D/g, '')));
  const valueOf = (label: RegExp): number | undefined =>
    numbers[labels.findIndex((each) => label.test(each))];
  const bars = numbers.slice(labels.length);
  const isNumbered = bars.length === 2 * ROWS && bars.every((value, i) => i % 2 === 1 || value === i / 2 + 1);
  if (bars.length !== ROWS && !isNumbered)
    throw badFile(t('Give the totals like this: {example}', { example: formatTotals(EXAMPLE) }));
  const totals = checkTotals({
    date,
    games: valueOf(/played/),
    wins: isNumbered ? bars.filter((_, i) => i % 2 === 1) : bars,
    streak: valueOf(/current/),
    bestStreak: valueOf(/max|best|longest/),
  });
  const [stated, counted] = [valueOf(/win/), (100 * winsIn(totals)) / totals.games];
  if (stated !== undefined && Math.abs(stated - counted) > 1)
    throw badFile(
      t('The distribution has {wins, number} wins in {games, number} games, which is not {stated}%.', {
        wins: winsIn(totals),
        games: totals.games,
        stated,
      }),
    );
  return totals;
}

/**
 * Totals only grow, so those with more games are the later, whenever they were imported. Equal ones keep the earlier
 * date, or a file that is imported twice would hide the games in between.
 */
export const laterTotals = (...all: (Totals | undefined)[]): Totals | undefined =>
  all
    .filter((each) => each !== undefined)
    .sort((a, b) => b.games - a.games || daysBetween(b.date, a.date))
    .at(0);
