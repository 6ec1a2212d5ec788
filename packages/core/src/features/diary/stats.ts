import { addDays, daysBetween, type IsoDate } from '../../base/index.ts';
import { isWonGame, type Diary, type DiaryGame } from './diary.ts';

/** The mean scores of some consecutive games. */
export interface TrendPoint {
  readonly from: IsoDate;
  readonly to: IsoDate;
  readonly skill: number;
  readonly luck: number;
}

export interface DiaryStats {
  readonly games: number;
  readonly won: number;
  /** The mean number of guesses in the games that were won. */
  readonly mean: number | null;
  /** The days won in a row, up to today or yesterday. In practice it counts games instead of days. */
  readonly streak: number;
  readonly bestStreak: number;
  /** The games won, by their guesses. */
  readonly distribution: Readonly<Record<number, number>>;
  /** The number of games that have scores. The fields below are about those games alone. */
  readonly scored: number;
  readonly skill: number | null;
  readonly luck: number | null;
  /** The player's and the solver's mean guesses, in the scored games that the player won. */
  readonly versus?: { readonly games: number; readonly you: number; readonly solver: number };
  /** Each habit's cost in guesses per game, the costliest first. */
  readonly habits: readonly { readonly habit: string; readonly games: number; readonly cost: number }[];
  readonly trend: readonly TrendPoint[];
}

type Scored = DiaryGame & Required<Pick<DiaryGame, 'scores'>>;

const MAX_POINTS = 60;

const meanOf = <T>(items: readonly T[], figure: (item: T) => number): number =>
  items.reduce((sum, item) => sum + figure(item), 0) / items.length;

function streaksOf(games: Diary, today: IsoDate): Pick<DiaryStats, 'streak' | 'bestStreak'> {
  let [streak, bestStreak] = [0, 0];
  games.forEach((game, i) => {
    const gap = game.practice || i === 0 ? 1 : daysBetween(games[i - 1].date, game.date);
    // A second game of one day does not lengthen the streak.
    streak = isWonGame(game) ? (gap > 1 ? 1 : Math.max(1, streak + gap)) : 0;
    bestStreak = Math.max(bestStreak, streak);
  });
  const last = games.at(-1);
  return { streak: last && (last.practice || last.date >= addDays(today, -1)) ? streak : 0, bestStreak };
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
    };
  });
}

/** @param games The games of one series, oldest first. */
export function statsOf(games: Diary, today: IsoDate): DiaryStats {
  const won = games.filter(isWonGame);
  const scored = games.filter((game): game is Scored => game.scores !== undefined);
  const compared = scored.filter(isWonGame);
  const taken = ({ guesses }: DiaryGame): number => guesses.length;
  const solver = meanOf(compared, ({ scores }) => scores.solver);
  const limit = games.reduce((most, game) => Math.max(most, game.limit), 0);
  const fewest = new Set(games.at(0)?.answers).size;
  const counts = Array.from({ length: limit }, (_, i) => [
    i + 1,
    won.filter((game) => taken(game) === i + 1).length,
  ]);
  return {
    games: games.length,
    won: won.length,
    mean: won.length > 0 ? meanOf(won, taken) : null,
    ...streaksOf(
      games.filter(({ date }) => date <= today),
      today,
    ),
    distribution: Object.fromEntries(counts.filter(([guesses, count]) => guesses >= fewest || count > 0)),
    scored: scored.length,
    skill: scored.length > 0 ? meanOf(scored, ({ scores }) => scores.skill) : null,
    luck: scored.length > 0 ? meanOf(scored, ({ scores }) => scores.luck) : null,
    versus:
      compared.length > 0 ? { games: compared.length, you: meanOf(compared, taken), solver } : undefined,
    habits: habitsOf(scored),
    trend: trendOf(scored),
  };
}
