import { describeLinkLoss, formatFeedback, InputError, lengthOf, shareSummary } from '@wordle-solver/core';
import { reviewAddress, reviewLines } from '../text/coach.ts';
import { note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';

export function review(context: CommandContext, words: string[]): void {
  const { flags } = context;
  const guesses = context.words(words);
  if (guesses.length === 0)
    throw new InputError('bad-word', 'Give the words that were played, such as: review crane moist hound');
  const setup = context.setup({ length: lengthOf(guesses[0]), isDaily: true });
  const result = context.ask({
    kind: 'review',
    setup,
    guesses,
    answer: flags.answer,
    effort: flags.exact ? 'exact' : flags.time,
  });
  const link = reviewAddress({ setup, guesses, answer: result.answer });
  const loss = describeLinkLoss(setup);
  if (loss && !flags.share) note(`note: ${loss}`);
  const rows = result.rows.map((row) => ({ ...row, feedback: formatFeedback(row.feedback) }));
  if (flags.json) printJson({ ...result, rows, summary: shareSummary(result), link });
  else
    print(
      flags.share ? shareSummary(result) : [...reviewLines(result, context.alphabet), `On the site: ${link}`],
    );
}
