import { describeHabits, describeVersus, formatChance, groupDigits } from '@wordle-solver/core/client';
import type { DiaryStats, TrendPoint } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { Figure, GamesChart } from '../ui/statistics.tsx';

interface TrendChartProps {
  readonly name: string;
  readonly score: 'skill' | 'luck';
  readonly mean: number;
  readonly trend: readonly TrendPoint[];
}

function TrendChart({ name, score, mean, trend }: TrendChartProps): ReactNode {
  const points = trend.map((point, i) => ({
    x: (100 * (i + 0.5)) / trend.length,
    y: 100 - point[score],
    ...point,
  }));
  const [first, last] = [trend[0], trend[trend.length - 1]];
  return (
    <figure className="trend" data-score={score}>
      <figcaption>
        <b>{name}</b> ≈{Math.round(mean)} on average
      </figcaption>
      <div className="trend-scale" aria-hidden>
        <span>100</span>
        <span>50</span>
        <span>0</span>
      </div>
      <svg
        role="img"
        aria-label={`${name} over time, from ${Math.round(first[score])} to ${Math.round(last[score])}`}
      >
        {[0, 50, 100].map((y) => (
          <line key={y} className="rule" x2="100%" y1={`${y}%`} y2={`${y}%`} />
        ))}
        {points.slice(1).map(({ x, y }, i) => (
          <line key={i} x1={`${points[i].x}%`} y1={`${points[i].y}%`} x2={`${x}%`} y2={`${y}%`} />
        ))}
        {points.map(({ x, y, from, to, ...scores }, i) => (
          <circle key={i} cx={`${x}%`} cy={`${y}%`} r={points.length > 30 ? 1.5 : 3}>
            <title>{`${from === to ? from : `${from} to ${to}`}: ≈${Math.round(scores[score])}`}</title>
          </circle>
        ))}
      </svg>
      <small>
        <span>{first.from}</span>
        <span>{last.to !== first.from && last.to}</span>
      </small>
    </figure>
  );
}

const HABITS_NAMED = 3;

export function Stats({ stats }: { readonly stats: DiaryStats }): ReactNode {
  const { games, won, mean, streak, bestStreak, distribution, skill, luck, trend, versus, scored } = stats;
  const habits = describeHabits(stats).slice(0, HABITS_NAMED);
  const bars = Object.entries(distribution).map(([label, count]) => ({ label, games: count }));
  return (
    <>
      <section className="card" aria-label="Totals">
        <dl className="figures-row large">
          <Figure name="Games">{groupDigits(games)}</Figure>
          <Figure name="Won">{formatChance(won / games)}</Figure>
          <Figure name="Your mean">{mean?.toFixed(2) ?? '–'}</Figure>
          <Figure name="Streak">{groupDigits(streak)}</Figure>
          <Figure name="Best streak">{groupDigits(bestStreak)}</Figure>
          <Figure name="Solver’s">{versus?.games === won ? versus.solver.toFixed(2) : '–'}</Figure>
        </dl>
        <GamesChart bars={[...bars, { label: 'Lost', games: games - won, isLost: true }]} />
        {versus && <small>{describeVersus(stats)}</small>}
      </section>
      {skill !== null && luck !== null && (
        <section className="card" aria-label="Skill and luck">
          <TrendChart name="Skill" score="skill" mean={skill} trend={trend} />
          <TrendChart name="Luck" score="luck" mean={luck} trend={trend} />
          {trend.length < scored && <small>Each point is the mean of some games in a row.</small>}
        </section>
      )}
      {habits.length > 0 && (
        <section className="card">
          <h2>What costs you most</h2>
          <ol className="habits">
            {habits.map(({ name, figures }) => (
              <li key={name}>
                <b>{name}</b>
                <small>{figures}</small>
              </li>
            ))}
          </ol>
        </section>
      )}
    </>
  );
}
