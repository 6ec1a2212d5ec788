import {
  countOf,
  describeHabits,
  describeSeries,
  describeVersus,
  formatChance,
  formatResult,
  gameOf,
  groupDigits,
  isWonGame,
} from '@wordle-solver/core';
import type { Alphabet, Diary, DiaryGame, DiaryStats, Series } from '@wordle-solver/core';
import { bar, table } from './output.ts';

const LEVELS = '▁▂▃▄▅▆▇█';
const HABITS_NAMED = 3;

/** From 0 at the lowest to 100 at the highest. */
const sparkline = (scores: readonly number[]): string =>
  scores.map((score) => LEVELS[Math.round((score / 100) * (LEVELS.length - 1))]).join('');

function scoreLines(stats: DiaryStats): string[] {
  const { skill, luck, trend } = stats;
  if (skill === null || luck === null) return [];
  const habits = describeHabits(stats).slice(0, HABITS_NAMED);
  return [
    '',
    ...table(
      [
        ['Skill', `≈${Math.round(skill)}`, sparkline(trend.map((point) => point.skill))],
        ['Luck', `≈${Math.round(luck)}`, sparkline(trend.map((point) => point.luck))],
        ['', '', `${trend[0].from} to ${trend.at(-1)!.to}`],
      ],
      'lrl',
    ),
    ...[describeVersus(stats) ?? []].flat(),
    ...(habits.length > 0
      ? ['', 'What costs you most:', ...habits.map(({ name, figures }) => `  ${name}: ${figures}`)]
      : []),
  ];
}

export function statsLines(stats: DiaryStats, series: Series): string[] {
  const { games, won, mean, streak, bestStreak, distribution, scored } = stats;
  if (games === 0)
    return [`${describeSeries(series)}: no games yet. Keep one with ^K in the solver, or with diary add.`];
  const counts = [...Object.entries(distribution), ['X', games - won] as const];
  const tallest = Math.max(...counts.map(([, count]) => count));
  return [
    `${describeSeries(series)}: ${countOf(games, 'game')}, ${groupDigits(won)} won (${formatChance(won / games)})${mean === null ? '' : `, in ${mean.toFixed(2)} guesses on average`}`,
    `Streak ${groupDigits(streak)}, best ${groupDigits(bestStreak)}`,
    '',
    ...table(
      counts.map(([guesses, count]) => [guesses, groupDigits(count), bar(count / tallest, 40)]),
      'rrl',
    ),
    ...scoreLines(stats),
    ...(scored < games
      ? ['', `${countOf(games - scored, 'game has', 'games have')} no scores yet: run diary score.`]
      : []),
  ];
}

const wordsOf = (game: DiaryGame, { spell }: Alphabet): string =>
  game.guesses.map(spell).join(' ') + (isWonGame(game) ? '' : ` (${game.answers.map(spell).join(' ')})`);

export const gameLines = (games: Diary, alphabet: Alphabet): string[] =>
  table(
    [
      ['Date', '', 'Skill', 'Luck', 'Words'],
      ...games.map((game) => [
        game.date,
        formatResult(game),
        game.scores ? `≈${game.scores.skill}` : '',
        game.scores ? `≈${game.scores.luck}` : '',
        wordsOf(game, alphabet),
      ]),
    ],
    'llrrl',
  );

const forShell = (word: string): string =>
  /^[\p{L},]+$/u.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;

/** The command that puts a game into the diary. @param dict The path of its word file. */
export function commandToKeep(kept: DiaryGame, dict?: string): string {
  const { guesses, answers, date, practice, mode, game, list, startsWith } = kept;
  const name = game ?? (dict && list && gameOf({ list }).name);
  const flags = [
    answers.join() !== guesses.at(-1) && `--answer ${forShell(answers.join())}`,
    `--date ${date}`,
    practice && '--practice',
    name ? `--game ${name}` : list && `--list ${list}`,
    !game && startsWith && `--starts-with ${startsWith}`,
    dict && `--dict ${forShell(dict)}`,
    mode !== 'normal' && `--${mode}`,
  ];
  return ['wordle-solver diary add', ...guesses.map(forShell), ...flags].filter(Boolean).join(' ');
}
