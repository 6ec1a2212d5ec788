import { formatChance, formatFixed, groupDigits, paragraph, t } from '@wordle-solver/core/base';
import type { DiaryStats } from '@wordle-solver/core/features/diary';
import {
  describeHabits,
  describeLosses,
  describeOlderScores,
  describeTypicalInDiary,
  describeVersus,
} from '@wordle-solver/core/features/diary';
import type { ReactNode } from 'react';
import { useShowsDetails } from '../session/hooks.ts';
import { Card } from '../ui/layout.tsx';
import { Figure, GamesChart } from '../ui/statistics.tsx';
import { TrendChart } from './trend-chart.tsx';

function Scores({ stats }: { stats: DiaryStats }): ReactNode {
  const { skill, luck, trend, scored, olderScores } = stats;
  if (skill === null || luck === null) return null;
  const shared = { scale: [100, 0], trend } as const;
  return (
    <Card aria-label={t('Skill and luck')}>
      <TrendChart
        {...shared}
        score="skill"
        name={t('Skill')}
        lines={[(point) => point.skill]}
        caption={t('{skill, number, integer} out of 100 on average. It says how well you chose your words.', {
          skill,
        })}
      />
      <TrendChart
        {...shared}
        score="luck"
        name={t('Luck')}
        lines={[(point) => point.luck]}
        caption={t(
          '{luck, number, integer} out of 100 on average. It says how kind the colours were, and 50 is usual.',
          {
            luck,
          },
        )}
      />
      {trend.length < scored && <small>{t('Each point is the average of some games in a row.')}</small>}
      {olderScores > 0 && <small>{describeOlderScores(stats)}</small>}
    </Card>
  );
}

export function Stats({ stats }: { stats: DiaryStats }): ReactNode {
  const { games, won, mean, meanWithLosses, streak, bestStreak, distribution, trend } = stats;
  const showsDetails = useShowsDetails();
  const habits = describeHabits(stats, showsDetails);
  const bars = Object.entries(distribution).map(([label, amount]) => ({ label, amount }));
  return (
    <>
      <Card aria-label={t('Totals')}>
        <dl className="figures-row large">
          <Figure name={t('Games')}>{groupDigits(games)}</Figure>
          <Figure name={t('Won')}>{formatChance(won / games)}</Figure>
          <Figure name={t('Average')}>{meanWithLosses && formatFixed(meanWithLosses, 2)}</Figure>
          <Figure name={t('Streak')}>{groupDigits(streak)}</Figure>
          <Figure name={t('Best streak')}>{groupDigits(bestStreak)}</Figure>
          {showsDetails && <Figure name={t('Average win')}>{mean ? formatFixed(mean, 2) : '–'}</Figure>}
        </dl>
        <GamesChart bars={[...bars, { label: t('Lost'), amount: games - won, isLost: true }]} />
        <small>
          {paragraph(
            t('The bars count your games by the guesses that they took.'),
            describeLosses(stats),
            showsDetails && describeVersus(stats),
          )}
        </small>
      </Card>
      {stats.typical && (
        <Card title={t('You and a typical player')}>
          <p>{describeTypicalInDiary(stats)}</p>
          <TrendChart
            score="typical"
            name={t('Guesses')}
            scale={[7, 1]}
            caption={t('Yours are the solid line, and the typical player’s are dashed. Lower is better.')}
            trend={trend.filter(({ typical }) => typical)}
            lines={[({ typical }) => typical!.you, ({ typical }) => typical!.mean]}
          />
        </Card>
      )}
      <Scores stats={stats} />
      {habits.length > 0 && (
        <Card title={t('Where you could save guesses')}>
          <ol className="habits stack tight">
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
