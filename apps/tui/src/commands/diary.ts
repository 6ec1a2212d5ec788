// The commands that change the diary.
import {
  addGames,
  countOf,
  describeAddition,
  describeReviewNotes,
  describeScores,
  fileNameOf,
  formatResult,
  InputError,
  keepGame,
  localDate,
  orInputError,
  parseDiaryFile,
  refuseOption,
  reviewOfKept,
  scoresOf,
  withScores,
  type DiaryGame,
} from '@wordle-solver/core';
import { readUserFile } from '../platform/files.ts';
import { savedGamesIn } from '../stored/config-file.ts';
import { changeDiary, diaryPath, loadDiary } from '../stored/diary-file.ts';
import { commandToKeep } from '../text/diary.ts';
import { note, print, printFileNotes, printJson, printNotes } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import type { CommandContext } from './context.ts';
import { chosenGames } from './diary-show.ts';
import { requestAboutGame } from './review.ts';

const SCORED_AT_A_TIME = 5;

export async function addToDiary(context: CommandContext, operands: string[]): Promise<void> {
  const { flags } = context;
  const request = await requestAboutGame(context, operands);
  if (request.kind !== 'review')
    throw new InputError('bad-word', 'The diary needs the words that you played too.');
  const review = context.ask(request);
  const { game, kept } = changeDiary(diaryPath(flags.diary), (diary) => {
    const keeping = keepGame(diary, request, { review, today: localDate(new Date()) });
    const date = keeping.rival?.date;
    if (!date) return keeping;
    throw new InputError(
      'ambiguous',
      `The diary has another game on ${date}. Give this one's --date, or first run: diary remove ${date}`,
    );
  });
  printNotes(describeReviewNotes(review, context.alphabet));
  const outcome = kept ? `Kept already: ${kept.date}` : `Kept: ${game.date}`;
  if (flags.json) printJson({ added: Number(!kept), game });
  else print(`${outcome}, ${formatResult(game)}. ${describeScores(review)}.`);
}

export function removeFromDiary(context: CommandContext, operands: string[]): void {
  if (operands.length === 0 && !context.puzzle)
    refuseOption('Give the date or the number of the puzzle to remove.');
  const { removed } = changeDiary(diaryPath(context.flags.diary), (diary) => {
    const removed = chosenGames(context, diary, operands).games;
    return { removed, diary: diary.filter((game) => !removed.includes(game)) };
  });
  if (context.flags.json) printJson({ removed });
  else
    print([
      `Removed ${countOf(removed.length, 'game')}. To undo that:`,
      ...removed.map((game) => commandToKeep(game, context.flags.dict)),
    ]);
}

export async function importDiary({ flags }: CommandContext, [file]: string[]): Promise<void> {
  const { games, notes } = parseDiaryFile(file, await readUserFile(file), flags.dateOrder);
  const addition = changeDiary(diaryPath(flags.diary), (diary) => addGames(diary, games));
  printFileNotes(notes);
  if (addition.diary.some(({ scores }) => !scores))
    note('Some games have no skill and luck yet: run diary score.');
  if (flags.json)
    printJson({ added: addition.added, clashes: addition.clashes, games: addition.diary.length });
  else print(describeAddition(addition, games.length));
}

/** The latest first, and saved as it goes, so that it can be stopped at any time. */
export function scoreDiary(context: CommandContext): void {
  const path = diaryPath(context.flags.diary);
  const unscored = loadDiary(path)
    .filter(({ scores }) => !scores)
    .reverse();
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
