import { countOf, formatChance, groupDigits } from '@wordle-solver/core/base';
import type { Diary, DiaryGame, DiaryStats, Series } from '@wordle-solver/core/features/diary';
import {
  describeHabits,
  describeSeries,
  describeVersus,
  formatResult,
  isWonGame,
} from '@wordle-solver/core/features/diary';
import { gameOf, type Setup } from '@wordle-solver/core/game';
import { guessLimitOf, type Alphabet } from '@wordle-solver/core/rules';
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
      ? [
          '',
          `${countOf(games - scored, 'game has', 'games have')} no scores. diary score reviews those whose answer is known.`,
        ]
      : []),
  ];
}

const wordsOf = (game: DiaryGame, { spell }: Alphabet): string =>
  game.guesses.map(spell).join(' ') +
  (isWonGame(game) || game.answers.length === 0 ? '' : ` (${game.answers.map(spell).join(' ')})`);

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

/** The command that puts a game into the diary. It names the answer, so that the past answers cannot change that. */
export function commandToKeep(
  kept: DiaryGame,
  { game: { dict }, preferences: { opener } }: Setup,
  diary?: string,
): string {
  const { guesses, answers, date, practice, mode, game, list, startsWith, limit } = kept;
  const name = game ?? (dict && list && gameOf({ list }).name);
  const flags = [
    answers.length > 0 ? `--answer ${forShell(answers.join())}` : '--lost',
    `--date ${date}`,
    practice && '--practice',
    name ? `--game ${name}` : list && `--list ${list}`,
    !game && startsWith && `--starts-with ${startsWith}`,
    dict && `--dict ${forShell(dict)}`,
    mode !== 'normal' && `--${mode}`,
    limit !== guessLimitOf(gameOf({ boards: answers.length || 1 })) && `--max-guesses ${limit}`,
    opener && `--opener ${forShell(opener)}`,
    diary && `--diary ${forShell(diary)}`,
    '--no-config',
  ];
  return ['wordle-solver diary add', ...guesses.map(forShell), ...flags].filter(Boolean).join(' ');
}
