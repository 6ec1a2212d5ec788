import {
  describeLinkLoss,
  formatFeedback,
  formatRow,
  guessLimitOf,
  InputError,
  readPlayed,
  requestAbout,
  shareSummary,
} from '@wordle-solver/core';
import type { Request, ReviewRow } from '@wordle-solver/core';
import { note, print, printJson } from '../text/output.ts';
import { reviewAddress, reviewLines } from '../text/review.ts';
import type { CommandContext } from './context.ts';
import { printBehind } from './grid.ts';
import { textOf } from './pasted.ts';

/** The question about the finished game that the arguments and flags give. */
export async function requestAboutGame(
  context: CommandContext,
  operands: string[],
): Promise<Request<'review' | 'behind'>> {
  const { answer, exact, time, screenshot } = context.flags;
  const game =
    screenshot === undefined
      ? await textOf(operands, 'game')
      : context.rows(operands).map(formatRow).join(' ');
  const played = readPlayed({ game, answer }, context.alphabet);
  note(...(played.shared?.notes ?? []).map((each) => `note: ${each}`));
  const request = requestAbout(played, context.setup({ ...played.told, isDaily: true, isDated: true }));
  if (request.kind !== 'review') return request;
  // It would pass for lost, if the record knew its answer.
  if (
    screenshot !== undefined &&
    request.isLost &&
    request.guesses.length < guessLimitOf(request.setup.rules)
  )
    throw new InputError(
      'bad-word',
      'That game is not over. Use suggest, or add its last rows or its --answer.',
    );
  return { ...request, effort: exact ? 'exact' : time };
}

const rowAsJson = (row: ReviewRow): object => ({
  ...row,
  feedback: formatFeedback(row.feedback),
  boards: row.boards?.map((board) => board && { ...board, feedback: formatFeedback(board.feedback) }),
});

export async function review(context: CommandContext, operands: string[]): Promise<void> {
  const { json, share, all } = context.flags;
  const request = await requestAboutGame(context, operands);
  if (request.kind === 'behind') {
    note('These are the likeliest words behind each row. Add those that you played for a review.');
    return printBehind(context, [request]);
  }
  const result = context.ask(request);
  const link = reviewAddress({ ...request, answers: result.answers });
  const [loss, summary] = [describeLinkLoss(request.setup), shareSummary(result, request.setup)];
  if (loss && !share) note(`note: ${loss}`);
  if (json) printJson({ ...result, rows: result.rows.map(rowAsJson), summary, link });
  else print(share ? summary : [...reviewLines(result, context.alphabet, 4, all), `On the site: ${link}`]);
}
