import type { Request } from '@wordle-solver/core';
import { badWord } from '@wordle-solver/core/base';
import {
  describeLinkLoss,
  readFinishedGame,
  requestAbout,
  shareSummary,
} from '@wordle-solver/core/features/review';
import { dateOf, formatFeedback, formatRow, withPuzzle } from '@wordle-solver/core/game';
import { guessLimitOf } from '@wordle-solver/core/rules';
import { publicReview, type RowReview } from '../library/results.ts';
import { note, print, printJson, printNotes } from '../text/output.ts';
import { linkLines, reviewAddress, reviewLines } from '../text/review.ts';
import { operandText, type CommandContext } from './context.ts';
import { printInferred } from './grid.ts';

/** The question about the finished game that the arguments and flags give. */
export async function requestAboutGame(
  context: CommandContext,
  operands: string[],
): Promise<Request<'review' | 'inferGuesses'>> {
  const { answer = '', practice, exact, time, screenshot } = context.flags;
  const game =
    screenshot === undefined
      ? await operandText(operands, 'game')
      : context.rows(operands).map(formatRow).join(' ');
  const finished = readFinishedGame(game, answer, context.alphabet);
  printNotes(finished.shared?.notes ?? []);
  const setup = context.setup({ ...finished.shape, shared: finished.shared, isDaily: true, isDated: true });
  const day = context.dayOf(setup.game);
  // For a practice game, the date is the day on which it was played and says nothing about its word.
  const puzzle = practice ? { isPractice: true, startedOn: day ?? dateOf(setup), date: undefined } : {};
  const request = requestAbout(finished, withPuzzle(setup, puzzle));
  if (request.kind !== 'review') return request;
  // An unfinished game would be reviewed as a loss if the past answers had its answer.
  if (screenshot !== undefined && request.isLost && request.guesses.length < guessLimitOf(request.setup.game))
    throw badWord('That game is not over. Use suggest, or add its last rows or its --answer.');
  return { ...request, effort: exact ? 'exact' : time };
}

const rowAsJson = (row: RowReview): object => ({
  ...row,
  feedback: formatFeedback(row.feedback),
  boards: row.boards?.map((board) => board && { ...board, feedback: formatFeedback(board.feedback) }),
});

export async function review(context: CommandContext, operands: string[]): Promise<void> {
  const { json, share, all } = context.flags;
  const request = await requestAboutGame(context, operands);
  if (request.kind === 'inferGuesses') {
    note('These are the likeliest words behind each row. Add those that you played for a review.');
    return printInferred(context, [request]);
  }
  const result = context.ask(request);
  const game = { ...request, answers: result.answers };
  const [link, offer] = [reviewAddress(game), linkLines(game)];
  const [loss, summary] = [describeLinkLoss(request.setup), shareSummary(result, request.setup)];
  if (loss && !share && (json || offer.length > 0)) note(`note: ${loss}`);
  const worded = publicReview(result, context.alphabet);
  if (json) printJson({ ...worded, rows: worded.rows.map(rowAsJson), summary, link });
  else print(share ? summary : [...reviewLines(result, context.alphabet, 4, all), ...offer]);
}
