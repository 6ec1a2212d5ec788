import { countOf, groupDigits, joinWithAnd, unlessBad } from '../../base/index.ts';
import { gameOf, namedGameOf, USUAL_LENGTH } from '../../game/game.ts';
import { DEFAULT_SETUP } from '../../game/setup.ts';
import { gameLabel } from '../../game/wording.ts';
import { LISTS } from '../../words/lists/lists.ts';
import type { Habit } from '../review/types.ts';
import { isWonGame, seriesFor, type Addition, type Diary, type DiaryGame, type Series } from './diary.ts';
import type { DiaryMatch } from './keep.ts';
import type { DiaryStats } from './stats.ts';

const HABITS: Readonly<Record<Habit, string>> = {
  opener: 'A weaker first word',
  risk: 'Walking into a trap that could lose the game',
  chasing: 'Trying to win when ruling words out was quicker',
  probing: 'Playing a word that the clues had ruled out',
  'long-shot': 'Choosing a less promising answer',
  repeats: 'Spending tiles on a repeated letter',
  splitting: 'A word that told too few of the rest apart',
};

/** The three costliest habits, in words. One that only a newer version knows is left out. */
export const describeHabits = ({ habits }: DiaryStats): { name: string; figures: string }[] =>
  habits
    .filter(({ habit }) => Object.hasOwn(HABITS, habit))
    .slice(0, 3)
    .map(({ habit, games, cost }) => ({
      name: HABITS[habit as Habit],
      figures: `≈${cost.toFixed(2)} guesses a game, from ${countOf(games, 'game')}`,
    }));

export const DAILY_SERIES: Series = seriesFor(DEFAULT_SETUP.game);

export function describeSeries({ practice, game: name, list, file, length, boards }: Series): string {
  const game =
    unlessBad(() => gameOf({ game: name, list, dict: file, length, boards })) ?? gameOf({ boards });
  const language = list && !namedGameOf(game).fixed.list ? `${LISTS[list].label} ` : '';
  const letters = (length ?? USUAL_LENGTH) === USUAL_LENGTH ? '' : `, ${length} letters`;
  return `${practice ? 'Practice' : 'Daily'} ${language}${gameLabel(game)}${letters}${file ? `, on ${file}` : ''}`;
}

export const formatResult = (game: DiaryGame): string =>
  `${isWonGame(game) ? game.guesses.length : 'X'}/${game.limit}`;

export const describeVersus = ({ versus }: DiaryStats): string | undefined =>
  versus &&
  `You took ${versus.you.toFixed(2)} guesses and the solver ${versus.solver.toFixed(2)}, in the ${countOf(versus.games, 'scored game')} that you won.`;

/** Why keeping a game needs the player's consent, if it does. */
export function describeObstacle({ game, rival, misdated }: DiaryMatch): string | undefined {
  const sentences = [
    misdated && `Your diary has this game under ${misdated.date}.`,
    rival && `Your diary has another game on ${game.date}: ${rival.guesses.join(' ').toUpperCase()}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}

const DATES_NAMED = 50;

function describeDates(games: Diary): string {
  const dates = [...new Set(games.map(({ date }) => date))];
  const rest = dates.length > DATES_NAMED ? [`${groupDigits(dates.length - DATES_NAMED)} more`] : [];
  return joinWithAnd([...dates.slice(0, DATES_NAMED), ...rest]);
}

export function describeAddition({ added, clashes }: Addition, offered: number): string {
  const known = offered - added - clashes.length;
  return [
    `Added ${countOf(added, 'game')}.`,
    known > 0 && `${countOf(known, 'was', 'were')} there already.`,
    clashes.length > 0 &&
      `${countOf(clashes.length, 'was', 'were')} left out, since the diary has another game on ${describeDates(clashes)}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
