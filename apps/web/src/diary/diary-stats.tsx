import {
  describeHabits,
  describeVersus,
  formatChance,
  groupDigits,
  type DiaryStats,
} from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { Figure } from '../ui/figure.tsx';
import { GamesChart } from '../ui/games-chart.tsx';
import { TrendChart } from './trend-chart.tsx';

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
