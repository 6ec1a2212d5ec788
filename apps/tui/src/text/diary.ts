import { compact, formatChance, paragraph, t } from '@wordle-solver/core/base';
import {
  describeHabits,
  describeLosses,
  describeOlderScores,
  describeSeries,
  describeTypicalInDiary,
  describeVersus,
  formatResult,
  hasOlderScores,
  hasWords,
  isWonGame,
  type Diary,
  type DiaryGame,
  type DiaryStats,
  type Series,
  type TrendPoint,
} from '@wordle-solver/core/features/diary';
import { gameOf, type Setup } from '@wordle-solver/core/game';
import { guessLimitOf, type Alphabet } from '@wordle-solver/core/rules';
import { chartLines, columnsOf, table } from './output.ts';

const LEVELS = '▁▂▃▄▅▆▇█';

/** From 0 at the lowest to 100 at the highest. */
const sparkline = (scores: readonly number[]): string =>
  scores.map((score) => LEVELS[Math.round((score / 100) * (LEVELS.length - 1))]).join('');

/** From two guesses behind a typical player, at 0, to two ahead, at 100. */
const aheadOfTypical = ({ typical }: TrendPoint): number =>
  typical ? Math.min(100, Math.max(0, 50 + 25 * (typical.mean - typical.you))) : 50;

function scoreLines(stats: DiaryStats, showsDetails: boolean): string[] {
  const { skill, luck, trend, typical } = stats;
  if (skill === null || luck === null) return [];
  const outOf100 = (score: number): string => t('{score, number, integer} out of 100', { score });
  const rows = [
    [t('Skill'), outOf100(skill), sparkline(trend.map((point) => point.skill))],
    [t('Luck'), outOf100(luck), sparkline(trend.map((point) => point.luck))],
  ];
  if (typical) {
    const gap = typical.mean - typical.you;
    const lead = t('{gap, number, ::.0} guesses {isAhead, select, true {ahead} other {behind}}', {
      gap: Math.abs(gap),
      isAhead: gap >= 0,
    });
    rows.push([t('Against a typical player'), lead, sparkline(trend.map(aheadOfTypical))]);
  }
  rows.push(['', '', t('{from} to {to}', { from: trend[0].from, to: trend.at(-1)!.to })]);
  const habits = describeHabits(stats, showsDetails).map(({ name, figures }) => `  ${name}: ${figures}`);
  return compact([
    '',
    ...table(rows, 'lrl'),
    describeTypicalInDiary(stats),
    showsDetails && describeVersus(stats),
    ...(habits.length > 0 ? ['', t('Where you could save guesses:'), ...habits] : []),
  ]);
}

export function statsLines(stats: DiaryStats, series: Series, showsDetails: boolean): string[] {
  const { games, won, mean, meanWithLosses: average, streak, bestStreak, distribution, olderScores } = stats;
  const name = describeSeries(series);
  if (average === null)
    return [
      t('{name}: no games yet. Save one with ^K in the solver, or with wordle-solver diary add.', { name }),
      t('Played before? Bring your record along with wordle-solver diary import FILE.'),
    ];
  const bars = Object.entries(distribution).map(([label, amount]) => ({ label, amount }));
  return [
    t('{name}: {games, plural, one {# game} other {# games}}, {won, number} won ({share})', {
      name,
      games,
      won,
      share: formatChance(won / games),
    }),
    paragraph(
      t('Average {average, number, ::.00} guesses.', { average }),
      won < games && describeLosses(stats),
      showsDetails &&
        won < games &&
        mean !== null &&
        t('Your wins alone average {mean, number, ::.00}.', { mean }),
    ),
    t('Streak {streak, number}, best {bestStreak, number}', { streak, bestStreak }),
    '',
    ...chartLines([...bars, { label: 'X', amount: games - won }]),
    ...scoreLines(stats, showsDetails),
    ...(olderScores > 0
      ? ['', describeOlderScores(stats), t('Run wordle-solver diary score to work them out again.')]
      : []),
  ];
}

const wordsOf = (game: DiaryGame, { spell }: Alphabet): string =>
  paragraph(
    game.guesses.map(spell).join(' '),
    game.answers.length > 0 &&
      !(hasWords(game) && isWonGame(game)) &&
      `(${game.answers.map(spell).join(' ')})`,
  );

const formatSkill = (game: DiaryGame): string =>
  hasOlderScores(game) ? t('{skill} (older)', { skill: game.scores!.skill }) : `${game.scores?.skill ?? ''}`;

export const gameLines = (games: Diary, alphabet: Alphabet): string[] =>
  columnsOf(games, [
    [t('Date'), 'l', ({ date }) => date],
    ['', 'l', formatResult],
    [t('Skill'), 'r', formatSkill],
    [t('Luck'), 'r', ({ scores }) => scores?.luck ?? ''],
    [t('Words'), 'l', (game) => wordsOf(game, alphabet)],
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
  const place = diary ? ` --diary ${forShell(diary)}` : '';
  if (!hasWords(kept))
    return `echo '${date} ${formatResult(kept)}${mode === 'hard' ? '*' : ''}${answers.map((word) => ` (${word})`).join('')}' | wordle-solver diary import -${place}`;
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

    '--no-config',
  ];
  return ['wordle-solver diary add', ...guesses.map(forShell), ...flags].filter(Boolean).join(' ') + place;
}
