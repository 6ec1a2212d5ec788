// The diary's commands.
import { badOption, badWord, countOf, InputError, localDate, orInputError } from '@wordle-solver/core/base';
import type { Diary, DiaryGame, Series } from '@wordle-solver/core/features/diary';
import {
  addGames,
  describeAddition,
  describeObstacle,
  describeSeries,
  fileNameOf,
  formatDiary,
  formatDiaryCsv,
  formatResult,
  gamesOf,
  keepGame,
  needsScores,
  parseDiaryFile,
  reviewOfKept,
  scoresOf,
  seriesFor,
  seriesIn,
  seriesKey,
  statsOf,
  withScores,
  wordsOfSeries,
} from '@wordle-solver/core/features/diary';
import { describeReviewNotes, describeScores } from '@wordle-solver/core/features/review';
import { readUserFile } from '../platform/files.ts';
import { savedGamesIn } from '../stored/config-file.ts';
import { changeDiary, diaryPath, loadDiary } from '../stored/diary-file.ts';
import { commandToKeep, gameLines, statsLines } from '../text/diary.ts';
import { note, print, printFileNotes, printJson, printNotes, ProgressBar } from '../text/output.ts';
import type { CommandContext } from './context.ts';
import { requestAboutGame } from './review.ts';

const GAMES_SHOWN = 20;

/** The series that the flags name, and its games: all of them, or those of the day that is given. */
function chosenGames(
  context: CommandContext,
  diary: Diary,
  operands: string[] = [],
): { series: Series; games: Diary } {
  const { game } = context.setup({ isDated: true });
  const [series, day] = [seriesFor(game, context.flags.practice), context.dayOf(game, operands)];
  const games = gamesOf(diary, series).filter(({ date }) => date === (day ?? date));
  if (day !== undefined && games.length === 0)
    throw badOption(`The diary has no game of ${describeSeries(series)} on ${day}.`);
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

const SCORED_AT_A_TIME = 5;

export async function addToDiary(context: CommandContext, operands: string[]): Promise<void> {
  const { flags } = context;
  const request = await requestAboutGame(context, operands);
  if (request.kind !== 'review') throw badWord('The diary needs the words that you played too.');
  if (flags.lost && (request.answers || request.setup.game.boards > 1))
    throw badOption('--lost is for a game of one board whose answer is not given.');

  const review = flags.lost ? undefined : context.ask(request);
  const { game, kept } = changeDiary(diaryPath(flags.diary), (diary) => {
    const keeping = keepGame(diary, request, {
      review,
      today: localDate(new Date()),
      replaces: flags.replace,
    });
    const obstacle = describeObstacle(keeping);
    if (!obstacle || flags.replace) return keeping;
    const remedy = keeping.rival
      ? "Give this one's --date, or --replace that game."
      : `To move it to ${keeping.game.date}, add --replace.`;
    throw new InputError('ambiguous', `${obstacle} ${remedy}`);
  });
  if (review) printNotes(describeReviewNotes(review, context.alphabet));
  const outcome = kept ? `Kept already: ${kept.date}` : `Kept: ${game.date}`;
  if (flags.json) printJson({ added: Number(!kept), game });
  else print(`${outcome}, ${formatResult(game)}.${review ? ` ${describeScores(review)}.` : ''}`);
}

export function removeFromDiary(context: CommandContext, operands: string[]): void {
  if (operands.length === 0 && !context.puzzle)
    throw badOption('Give the date or the number of the puzzle to remove.');
  const { removed } = changeDiary(diaryPath(context.flags.diary), (diary) => {
    const removed = chosenGames(context, diary, operands).games;
    return { removed, diary: diary.filter((game) => !removed.includes(game)) };
  });
  if (context.flags.json) printJson({ removed });
  else
    print([
      `Removed ${countOf(removed.length, 'game')}. To undo that:`,
      ...removed.map((game) => commandToKeep(game, context.setup({ isDated: true }), context.flags.diary)),
    ]);
}

export async function importDiary({ flags }: CommandContext, [file]: string[]): Promise<void> {
  const { games, notes } = parseDiaryFile(
    file,
    await readUserFile(file),
    localDate(new Date()),
    flags.dateOrder,
  );
  const addition = changeDiary(diaryPath(flags.diary), (diary) => addGames(diary, games, flags.replace));
  printFileNotes(notes);
  if (addition.clashes.length > 0 && !flags.replace)
    note("To take the file's games on days that have another, add --replace.");
  if (addition.diary.some(needsScores)) note('Some games have no skill and luck yet: run diary score.');
  if (flags.json)
    printJson({ added: addition.added, clashes: addition.clashes, games: addition.diary.length });
  else print(describeAddition(addition, games.length));
}

/** Reviews the games without scores, the latest first. It saves as it goes, so it can be stopped at any time. */
export function scoreDiary(context: CommandContext): void {
  const path = diaryPath(context.flags.diary);
  const unscored = loadDiary(path).filter(needsScores).reverse();
  const usual = context.setup({ isDaily: true });
  const progress = new ProgressBar('Reviewing');
  let scored = 0;
  const score = (game: DiaryGame): DiaryGame[] => {
    const played = { ...game, file: game.file ?? fileNameOf(usual.game) };
    const review = orInputError(() => context.ask(reviewOfKept(usual, played, savedGamesIn(context.config))));
    if (!(review instanceof InputError)) return [{ ...game, scores: scoresOf(review) }];
    note(`note: the game of ${game.date} cannot be reviewed. ${review.message}`);
    return [];
  };
  for (let done = 0; done < unscored.length; done += SCORED_AT_A_TIME) {
    progress.update(done, unscored.length);
    const games = unscored.slice(done, done + SCORED_AT_A_TIME).flatMap(score);
    changeDiary(path, (diary) => ({ diary: withScores(diary, games) }));
    scored += games.length;
  }
  progress.clear();
  if (context.flags.json) printJson({ scored });
  else print(`Scored ${countOf(scored, 'game')}.`);
}
