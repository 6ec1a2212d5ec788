// The commands that only read the diary.
import {
  describeSeries,
  formatDiary,
  formatDiaryCsv,
  gamesOf,
  InputError,
  localDate,
  seriesFor,
  seriesIn,
  seriesKey,
  statsOf,
  wordsOfSeries,
} from '@wordle-solver/core';
import type { Diary, Series } from '@wordle-solver/core';
import { diaryPath, loadDiary } from '../stored/diary-file.ts';
import { gameLines, statsLines } from '../text/diary.ts';
import { note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';

const GAMES_SHOWN = 20;

/** The series that the flags name, and its games: all of them, or those of the day that is given. */
export function chosenGames(
  context: CommandContext,
  diary: Diary,
  operands: string[] = [],
): { series: Series; games: Diary } {
  const { game } = context.setup({ isDated: true });
  const [series, day] = [seriesFor(game, context.flags.practice), context.dayOf(game, operands)];
  const games = gamesOf(diary, series).filter(({ date }) => date === (day ?? date));
  if (day !== undefined && games.length === 0)
    throw new InputError('bad-option', `The diary has no game of ${describeSeries(series)} on ${day}.`);
  const others =
    day === undefined ? seriesIn(diary).filter((each) => seriesKey(each) !== seriesKey(series)) : [];
  if (others.length > 0)
    note(
      `Kept apart: ${others.map(describeSeries).join('; ')}. Choose with --practice, --game, --list, --dict or --length.`,
    );
  return { series, games };
}

export function showDiary(context: CommandContext, operands: string[]): void {
  const { diary, all, json } = context.flags;
  const { games } = chosenGames(context, loadDiary(diaryPath(diary)), operands);
  if (json) return printJson({ games });
  const shown = all ? games : games.slice(-GAMES_SHOWN);
  print(games.length > 0 ? gameLines(shown, context.spelling(...wordsOfSeries(shown))) : 'No games yet.');
  if (!all && games.length > GAMES_SHOWN)
    note(`These are the latest ${GAMES_SHOWN}; --all shows every game.`);
}

export function showStats(context: CommandContext): void {
  const { series, games } = chosenGames(context, loadDiary(diaryPath(context.flags.diary)));
  const stats = statsOf(games, localDate(new Date()));
  if (context.flags.json) printJson(stats);
  else print(statsLines(stats, series));
}

export function exportDiary({ flags }: CommandContext): void {
  print((flags.csv ? formatDiaryCsv : formatDiary)(loadDiary(diaryPath(flags.diary))).trimEnd());
}
