import { compact, formatDate, formatList, formatMessage, paragraph, t, unlessBad } from '../../base/index.ts';
import { gameOf, namedGameOf, USUAL_LENGTH } from '../../game/game.ts';
import { gameLabel } from '../../game/wording.ts';
import { LISTS } from '../../words/lists/lists.ts';
import type { Habit } from '../review/types.ts';
import { formatResult, type Diary, type DiaryContents, type Import, type Series } from './diary.ts';
import type { DiaryMatch } from './keep.ts';
import type { DiaryStats } from './stats.ts';
import type { Totals } from './totals.ts';

const habitNames = (): Record<Habit, string> => ({
  opener: t('A weaker first word than the solver’s'),
  risk: t('Trying look-alike words one by one, which can lose the game'),
  chasing: t('Trying to win when ruling words out was quicker'),
  probing: t('Playing a word that the clues had ruled out'),
  'long-shot': t('Choosing a less promising answer'),
  repeats: t('Spending tiles on a repeated letter'),
  splitting: t('Playing a word that narrowed things down too little'),
});

/** The three costliest habits, in words. One that only a newer version knows is left out. */
export const describeHabits = (
  { habits }: DiaryStats,
  showsDetails: boolean,
): { name: string; figures: string }[] =>
  habits
    .filter(({ habit }) => Object.hasOwn(habitNames(), habit))
    .slice(0, 3)
    .map(({ habit, games, cost }) => ({
      name: habitNames()[habit as Habit],
      figures: showsDetails
        ? t('≈{cost, number, ::.00} guesses a game, from {games, plural, one {# game} other {# games}}', {
            cost,
            games,
          })
        : t('{games, plural, one {in # game} other {in # games}}', { games }),
    }));

export function describeSeries(series: Series): string {
  const { practice, game: name, list, file, length = USUAL_LENGTH, boards } = series;
  const game =
    unlessBad(() => gameOf({ game: name, list, dict: file, length: name ? undefined : length, boards })) ??
    gameOf({ boards });
  const label =
    list && !namedGameOf(game).fixed.list
      ? t('{language} {game}', { language: formatMessage(LISTS[list].label), game: gameLabel(game) })
      : gameLabel(game);
  return t(
    '{practice, select, true {Practice} other {Daily}} {game}{length, plural, =5 {} other {, # letters}}{hasFile, select, true {, on {file}} other {}}',
    { practice, game: label, length, hasFile: file !== undefined, file },
  );
}

export const describeLosses = ({ distribution }: DiaryStats): string =>
  t('A lost game counts as {guesses} guesses in your average.', {
    guesses: Math.max(...Object.keys(distribution).map(Number)) + 1,
  });

export const describeVersus = ({ versus }: DiaryStats): string | undefined =>
  versus &&
  t(
    'In the {games, plural, one {game} other {# games}} that you won and that the solver played too, you averaged {you, number, ::.00} guesses and the solver {solver, number, ::.00}.',
    { games: versus.games, you: versus.you, solver: versus.solver },
  );

export const describeTypicalInDiary = ({ typical }: DiaryStats): string | undefined =>
  typical &&
  t(
    'Over {games, plural, one {# game} other {# games}}, you averaged {you, number, ::.0} guesses. A typical player needs about {mean, number, ::.0} for the same {games, plural, one {word} other {words}}. That player is a computer model of how people play.',
    { games: typical.games, you: typical.you, mean: typical.mean },
  );

export const describeOlderScores = ({ olderScores: count }: DiaryStats): string =>
  t(
    'Skill is now scored more fairly. {count, plural, one {# game still has an older score, which is} other {# games still have older scores, which are}} never mixed with new ones.',
    { count },
  );

/** Why keeping a game needs the player's consent, if it does. */
export const describeObstacle = ({ game, rival, misdated }: DiaryMatch): string | undefined =>
  paragraph(
    misdated && t('Your diary has this game under {date}.', { date: misdated.date }),
    rival &&
      t('Your diary has another game on {date}: {game}.', {
        date: game.date,
        game: rival.guesses.join(' ').toUpperCase() || formatResult(rival),
      }),
  ) || undefined;

const DATES_NAMED = 50;

function describeDates(games: Diary): string {
  const dates = [...new Set(games.map(({ date }) => date))];
  const count = dates.length - DATES_NAMED;
  const more = count > 0 && t('{count, number} more', { count });
  return formatList(compact([...dates.slice(0, DATES_NAMED).map(formatDate), more]));
}

export const describeTotals = ({ games, date }: Totals): string =>
  t(
    'Your totals count {games, plural, one {# game} other {# games}}, up to and including {date}. Later games are added to them.',
    { games, date },
  );

export function describeImport({ added, clashes, totals }: Import, file: DiaryContents): string {
  const known = file.games.length - added - clashes.length;
  return paragraph(
    (file.games.length > 0 || !file.totals) &&
      t('Added {added, plural, one {# game} other {# games}}.', { added }),
    known > 0 && t('{known, plural, one {# was} other {# were}} there already.', { known }),
    clashes.length > 0 &&
      t(
        '{count, plural, one {# was} other {# were}} left out, since the diary has another game on {dates}.',
        { count: clashes.length, dates: describeDates(clashes) },
      ),
    file.totals &&
      file.totals !== totals &&
      t('The diary keeps the totals that it had, since these are no newer.'),
    file.totals && describeTotals(totals!),
  );
}
