import { countOf, formatChance, groupDigits } from '@wordle-solver/core/base';
import {
  describeHabits,
  describeSeries,
  describeVersus,
  formatResult,
  isWonGame,
} from '@wordle-solver/core/features/diary';
import type { Diary, DiaryGame, DiaryStats, Series } from '@wordle-solver/core/features/diary';
import { gameOf } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import { chartLines, columnsOf, table } from './output.ts';

const LEVELS = '▁▂▃▄▅▆▇█';

/** From 0 at the lowest to 100 at the highest. */
const sparkline = (scores: readonly number[]): string =>
  scores.map((score) => LEVELS[Math.round((score / 100) * (LEVELS.length - 1))]).join('');

function scoreLines(stats: DiaryStats): string[] {
  const { skill, luck, trend } = stats;
  if (skill === null || luck === null) return [];
  const rows = [
    ['Skill', `≈${Math.round(skill)}`, sparkline(trend.map((point) => point.skill))],
    ['Luck', `≈${Math.round(luck)}`, sparkline(trend.map((point) => point.luck))],
    ['', '', `${trend[0].from} to ${trend.at(-1)!.to}`],
  ];
  const habits = describeHabits(stats).map(({ name, figures }) => `  ${name}: ${figures}`);
  const costs = habits.length > 0 ? ['', 'What costs you most:', ...habits] : [];
  return ['', ...table(rows, 'lrl'), describeVersus(stats) ?? [], ...costs].flat();
}

export function statsLines(stats: DiaryStats, series: Series): string[] {
  const { games, won, mean, streak, bestStreak, distribution, scored } = stats;
  if (games === 0)
    return [`${describeSeries(series)}: no games yet. Keep one with ^K in the solver, or with diary add.`];
  const bars = Object.entries(distribution).map(([label, amount]) => ({ label, amount }));
  return [
    `${describeSeries(series)}: ${countOf(games, 'game')}, ${groupDigits(won)} won (${formatChance(won / games)})${mean === null ? '' : `, in ${mean.toFixed(2)} guesses on average`}`,
    `Streak ${groupDigits(streak)}, best ${groupDigits(bestStreak)}`,
    '',
    ...chartLines([...bars, { label: 'X', amount: games - won }]),
    ...scoreLines(stats),
    ...(scored < games
      ? ['', `${countOf(games - scored, 'game has', 'games have')} no scores yet: run diary score.`]
      : []),
  ];
}

const wordsOf = (game: DiaryGame, { spell }: Alphabet): string =>
  game.guesses.map(spell).join(' ') + (isWonGame(game) ? '' : ` (${game.answers.map(spell).join(' ')})`);

export const gameLines = (games: Diary, alphabet: Alphabet): string[] =>
  columnsOf(games, [
    ['Date', 'l', ({ date }) => date],
    ['', 'l', formatResult],
    ['Skill', 'r', ({ scores }) => (scores ? `≈${scores.skill}` : '')],
    ['Luck', 'r', ({ scores }) => (scores ? `≈${scores.luck}` : '')],
    ['Words', 'l', (game) => wordsOf(game, alphabet)],
  ]);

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
