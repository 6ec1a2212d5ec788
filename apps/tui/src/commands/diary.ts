// The diary's commands.
import { badOption, badWord, countOf, InputError, localDate, orInputError } from '@wordle-solver/core/base';
import {
  addContents,
  describeImport,
  describeObstacle,
  describeSeries,
  fileNameOf,
  formatDiary,
  formatDiaryCsv,
  formatResult,
  formatTotals,
  gamesOf,
  keepGame,
  needsScores,
  parseDiaryFile,
  reviewOfKept,
  scoresOf,
  seriesFor,
  seriesIn,
  seriesKey,
  statsOfSeries,
  withScores,
  wordsOfSeries,
  type Diary,
  type DiaryGame,
  type Series,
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
  const { games } = chosenGames(context, loadDiary(diaryPath(diary)).games, operands);
  if (json) return printJson({ games });
  const shown = all ? games : games.slice(-GAMES_SHOWN);
  print(games.length > 0 ? gameLines(shown, context.spelling(...wordsOfSeries(shown))) : 'No games yet.');
  if (!all && games.length > GAMES_SHOWN)
    note(`These are the latest ${GAMES_SHOWN}; --all shows every game.`);
}

export function showStats(context: CommandContext): void {
  const contents = loadDiary(diaryPath(context.flags.diary));
  const { series } = chosenGames(context, contents.games);
  const stats = statsOfSeries(contents, series, localDate(new Date()));
  if (context.flags.json) printJson(stats);
  else print(statsLines(stats, series, true));
}

export function exportDiary({ flags }: CommandContext): void {
  const { games, totals } = loadDiary(diaryPath(flags.diary));
  print((flags.csv ? formatDiaryCsv : formatDiary)(games, totals).trimEnd());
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

function removeTotals({ flags }: CommandContext): void {
  const { removed } = changeDiary(diaryPath(flags.diary), (diary, removed) => {
    if (!removed) throw badOption('The diary has no totals.');
    return { diary, removed, totals: undefined };
  });
  if (flags.json) printJson({ removed: [], totals: removed });
  else print(`Removed the totals of ${removed.date}: ${formatTotals(removed)}`);
}

export function removeFromDiary(context: CommandContext, operands: string[]): void {
  if (operands.join() === 'totals') return removeTotals(context);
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

export async function importDiary({ flags, puzzle: date }: CommandContext, [file]: string[]): Promise<void> {
  const options = { today: localDate(new Date()), date, dateOrder: flags.dateOrder, player: flags.name };
  const contents = parseDiaryFile(file, await readUserFile(file), options);
  const addition = changeDiary(diaryPath(flags.diary), (games, totals) =>
    addContents({ games, totals }, contents, flags.replace),
  );
  const { totals } = addition;
  printFileNotes(contents.notes);
  if (contents.totals && contents.totals !== totals)
    note('To take these totals all the same, add --replace.');
  else if (contents.totals && totals?.date === options.today && !date)
    note("If they lack today's game, import them again with yesterday's --date.");
  if (addition.clashes.length > 0 && !flags.replace)
    note("To take the file's games on days that have another, add --replace.");
  if (addition.diary.some(needsScores))
    note('Some games have no scores, or only older ones: run diary score.');
  if (flags.json)
    printJson({ added: addition.added, clashes: addition.clashes, games: addition.diary.length, totals });
  else print(describeImport(addition, contents));
}

/** Reviews the games without scores, the latest first. It saves as it goes, so it can be stopped at any time. */
export function scoreDiary(context: CommandContext): void {
  const path = diaryPath(context.flags.diary);
  const unscored = loadDiary(path).games.filter(needsScores).reverse();
  const usual = context.setup({ isDaily: true });
  const progress = new ProgressBar('Reviewing');
  const counts = { scored: 0, rescored: 0 };
  const score = (game: DiaryGame): DiaryGame[] => {
    const played = { ...game, file: game.file ?? fileNameOf(usual.game) };
    const review = orInputError(() => context.ask(reviewOfKept(usual, played, savedGamesIn(context.config))));
    if (!(review instanceof InputError)) {
      counts[game.scores ? 'rescored' : 'scored']++;
      return [{ ...game, scores: scoresOf(review) }];
    }
    note(`note: the game of ${game.date} cannot be reviewed. ${review.message}`);
    return [];
  };
  for (let done = 0; done < unscored.length; done += SCORED_AT_A_TIME) {
    progress.update(done, unscored.length);
    const games = unscored.slice(done, done + SCORED_AT_A_TIME).flatMap(score);
    changeDiary(path, (diary) => ({ diary: withScores(diary, games) }));
  }
  progress.clear();
  if (context.flags.json) printJson(counts);
  else print(`Scored ${countOf(counts.scored + counts.rescored, 'game')}.`);
}
