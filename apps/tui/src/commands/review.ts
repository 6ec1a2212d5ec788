import {
  describeLinkLoss,
  formatFeedback,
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
  const { answer, exact, time } = context.flags;
  const played = readPlayed({ game: await textOf(operands, 'game'), answer }, context.alphabet);
  note(...(played.shared?.notes ?? []).map((each) => `note: ${each}`));
  const request = requestAbout(played, context.setup({ ...played.told, isDaily: true, isDated: true }));
  return request.kind === 'review' ? { ...request, effort: exact ? 'exact' : time } : request;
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
  const [loss, summary] = [describeLinkLoss(request.setup), shareSummary(result)];
  if (loss && !share) note(`note: ${loss}`);
  if (json) printJson({ ...result, rows: result.rows.map(rowAsJson), summary, link });
  else print(share ? summary : [...reviewLines(result, context.alphabet, 4, all), `On the site: ${link}`]);
}
