import { formatChance, groupDigits } from '@wordle-solver/core/base';
import { describeHabits, describeVersus } from '@wordle-solver/core/features/diary';
import type { DiaryStats, TrendPoint } from '@wordle-solver/core/features/diary';
import type { ReactNode } from 'react';
import { Card } from '../ui/layout.tsx';
import { Figure, GamesChart } from '../ui/statistics.tsx';

interface TrendChartProps {
  name: string;
  score: 'skill' | 'luck';
  mean: number;
  trend: readonly TrendPoint[];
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

export function Stats({ stats }: { stats: DiaryStats }): ReactNode {
  const { games, won, mean, streak, bestStreak, distribution, skill, luck, trend, versus, scored } = stats;
  const habits = describeHabits(stats);
  const bars = Object.entries(distribution).map(([label, amount]) => ({ label, amount }));
  return (
    <>
      <Card aria-label="Totals">
        <dl className="figures-row large">
          <Figure name="Games">{groupDigits(games)}</Figure>
          <Figure name="Won">{formatChance(won / games)}</Figure>
          <Figure name="Your mean">{mean?.toFixed(2) ?? '–'}</Figure>
          <Figure name="Streak">{groupDigits(streak)}</Figure>
          <Figure name="Best streak">{groupDigits(bestStreak)}</Figure>
          <Figure name="Solver’s">{versus?.games === won ? versus.solver.toFixed(2) : '–'}</Figure>
        </dl>
        <GamesChart bars={[...bars, { label: 'Lost', amount: games - won, isLost: true }]} />
        {versus && <small>{describeVersus(stats)}</small>}
      </Card>
      {skill !== null && luck !== null && (
        <Card aria-label="Skill and luck">
          <TrendChart name="Skill" score="skill" mean={skill} trend={trend} />
          <TrendChart name="Luck" score="luck" mean={luck} trend={trend} />
          {trend.length < scored && <small>Each point is the mean of some games in a row.</small>}
        </Card>
      )}
      {habits.length > 0 && (
        <Card title="What costs you most">
          <ol className="habits">
            {habits.map(({ name, figures }) => (
              <li key={name}>
                <b>{name}</b>
                <small>{figures}</small>
              </li>
            ))}
          </ol>
        </Card>
      )}
    </>
  );
}
