import { addDays, daysBetween, type IsoDate } from '../../base/index.ts';
import { DEFAULT_SETUP } from '../../game/setup.ts';
import {
  gamesOf,
  hasOlderScores,
  isWonGame,
  seriesFor,
  seriesIn,
  seriesKey,
  takenIn,
  type Diary,
  type DiaryContents,
  type DiaryGame,
  type Series,
} from './diary.ts';
import { winsIn, type Totals } from './totals.ts';

export interface Comparison {
  readonly games: number;
  readonly you: number;
  readonly mean: number;
}

/** The mean scores of some consecutive games. */
export interface TrendPoint {
  readonly from: IsoDate;
  readonly to: IsoDate;
  readonly skill: number;
  readonly luck: number;
  /** The guesses of the player and of a typical one, in those games that have both. A loss counts as 7. */
  readonly typical?: Comparison;
}

export interface DiaryStats {
  readonly games: number;
  readonly won: number;
  /** The mean number of guesses in the games that were won. */
  readonly mean: number | null;
  /** The same over all games, with a loss as one more than the limit, as in a group's leaderboard. */
  readonly meanWithLosses: number | null;
  /** The days won in a row, up to today or yesterday. In practice it counts games instead of days. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The games won, by their guesses. */
  readonly distribution: Readonly<Record<number, number>>;
  /** The number of games that have scores. The fields below are about those games alone. */
  readonly scored: number;
  /** The games whose scores an earlier release gave. They count as scored only while no game has newer ones. */
  readonly olderScores: number;
  readonly skill: number | null;
  readonly luck: number | null;
  /** The player's and the solver's mean guesses, in the scored games that the player won. */
  readonly versus?: { readonly games: number; readonly you: number; readonly solver: number };
  readonly typical?: Comparison;
  /** Each habit's cost in guesses per game, the costliest first. */
  readonly habits: readonly { readonly habit: string; readonly games: number; readonly cost: number }[];
  readonly trend: readonly TrendPoint[];
}

type Scored = DiaryGame & Required<Pick<DiaryGame, 'scores'>>;

const MAX_POINTS = 60;

const meanOf = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0) / items.length;

/** Totals take part as one step, after the games of their last day. */
function streaksOf(games: Diary, today: IsoDate, totals?: Totals): Pick<DiaryStats, 'streak' | 'bestStreak'> {
  const steps = [...games, ...(totals ? [totals] : [])].filter(({ date }) => date <= today);
  let [streak, bestStreak, last] = [0, totals?.bestStreak ?? 0, ''];
  for (const step of steps.sort((a, b) => daysBetween(b.date, a.date))) {
    const gap = !last || ('practice' in step && step.practice) ? 1 : daysBetween(last, step.date);
    // A second game of one day does not lengthen the streak.
    if ('wins' in step) streak = step.streak;
    else streak = isWonGame(step) ? (gap > 1 ? 1 : Math.max(1, streak + gap)) : 0;
    [bestStreak, last] = [Math.max(bestStreak, streak), step.date];
  }
  return { streak: games.at(0)?.practice || last >= addDays(today, -1) ? streak : 0, bestStreak };
}

/** The games won in each number of guesses, from 1 on, and then those lost. No day that the totals cover counts twice. */
function countsOf(games: Diary, limit: number, totals?: Totals): number[] {
  const tally = (some: Diary): number[] => {
    const counts = Array<number>(limit + 1).fill(0);
    for (const game of some) counts[isWonGame(game) ? takenIn(game) - 1 : limit]++;
    return counts;
  };
  if (!totals) return tally(games);
  const [covered, later] = [true, false].map((isCovered) =>
    tally(games.filter(({ date }) => date <= totals.date === isCovered)),
  );
  const given = (i: number): number =>
    i === limit ? totals.games - winsIn(totals) : (totals.wins.at(i) ?? 0);
  return later.map((count, i) => count + Math.max(covered[i], given(i)));
}

function comparisonOf(games: readonly Scored[]): Comparison | undefined {
  const compared = games.filter(({ scores }) => scores.typical !== undefined);
  const you = meanOf(compared, (game) => (isWonGame(game) ? takenIn(game) : game.limit + 1));
  return compared.length > 0
    ? { games: compared.length, you, mean: meanOf(compared, ({ scores }) => scores.typical!) }
    : undefined;
}

function habitsOf(games: readonly Scored[]): DiaryStats['habits'] {
  const totals = new Map<string, { games: number; cost: number }>();
  for (const [habit, cost] of games.flatMap(({ scores }) => Object.entries(scores.habits))) {
    const total = totals.get(habit) ?? { games: 0, cost: 0 };
    totals.set(habit, { games: total.games + 1, cost: total.cost + cost / games.length });
  }
  return [...totals].map(([habit, total]) => ({ habit, ...total })).sort((a, b) => b.cost - a.cost);
}

function trendOf(games: readonly Scored[]): TrendPoint[] {
  const count = Math.min(MAX_POINTS, games.length);
  const startOf = (point: number): number => Math.floor((point * games.length) / count);
  return Array.from({ length: count }, (_, point) => {
    const part = games.slice(startOf(point), startOf(point + 1));
    return {
      from: part[0].date,
      to: part.at(-1)!.date,
      skill: meanOf(part, ({ scores }) => scores.skill),
      luck: meanOf(part, ({ scores }) => scores.luck),
      typical: comparisonOf(part),
    };
  });
}

/**
 * @param games The games of one series, oldest first.
 * @param totals Only the daily Wordle's series has them.
 */
export function statsOf(games: Diary, today: IsoDate, totals?: Totals): DiaryStats {
  const all = games.filter((game): game is Scored => game.scores !== undefined);
  const newer = all.filter((game) => !hasOlderScores(game));
  const scored = newer.length > 0 ? newer : all;
  const compared = scored.filter(isWonGame);
  const solver = meanOf(compared, ({ scores }) => scores.solver);
  const limit = games.reduce((most, game) => Math.max(most, game.limit), totals?.wins.length ?? 0);
  const counts = countsOf(games, limit, totals);
  const wins = counts.slice(0, limit);
  const won = winsIn({ wins });
  const fewest = new Set(games.at(0)?.answers).size;
  const bars = wins.map((count, i) => [i + 1, count]);
  const meanIn = (some: number[]): number | null =>
    some.some(Boolean)
      ? some.reduce((sum, count, i) => sum + (i + 1) * count, 0) / winsIn({ wins: some })
      : null;
  return {
    games: won + counts[limit],
    won,
    mean: meanIn(wins),
    meanWithLosses: meanIn(counts),
    ...streaksOf(games, today, totals),
    distribution: Object.fromEntries(bars.filter(([guesses, count]) => guesses >= fewest || count > 0)),
    scored: scored.length,
    olderScores: all.length - newer.length,
    skill: scored.length > 0 ? meanOf(scored, ({ scores }) => scores.skill) : null,
    luck: scored.length > 0 ? meanOf(scored, ({ scores }) => scores.luck) : null,
    versus:
      compared.length > 0 ? { games: compared.length, you: meanOf(compared, takenIn), solver } : undefined,
    typical: comparisonOf(scored),
    habits: habitsOf(scored),
    trend: trendOf(scored),
  };
}

export const DAILY_SERIES: Series = seriesFor(DEFAULT_SETUP.game);

const isDaily = (series: Series): boolean => seriesKey(series) === seriesKey(DAILY_SERIES);

/** The series of a diary. Totals are games of the daily Wordle. */
export const seriesWithGames = ({ games, totals }: DiaryContents): Series[] =>
  totals ? [DAILY_SERIES, ...seriesIn(games).filter((each) => !isDaily(each))] : seriesIn(games);

/** The statistics of one series of a diary. */
export const statsOfSeries = ({ games, totals }: DiaryContents, series: Series, today: IsoDate): DiaryStats =>
  statsOf(gamesOf(games, series), today, isDaily(series) ? totals : undefined);
