import {
  formatFeedback,
  InputError,
  lengthOf,
  parseWord,
  parseWords,
  shareSummary,
} from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { reviewLines, reviewLink } from '../text/coach.ts';
import { print, printJson } from '../text/output.ts';

export function review(context: CommandContext, words: string[]): void {
  const { flags } = context;
  const guesses = parseWords(words.join(' '), flags.length?.[0]);
  if (guesses.length === 0)
    throw new InputError('bad-word', 'Give the words that were played, such as: review crane moist hound');
  const options = context.options({ length: lengthOf(guesses[0]), isDaily: true });
  const answer = parseWord(flags.answer ?? guesses[guesses.length - 1], options.length);
  const result = context.ask({
    kind: 'review',
    options,
    guesses,
    answer,
    effort: flags.exact ? 'exact' : flags.time,
  });
  const link = reviewLink(result, options);
  const rows = result.rows.map((row) => ({ ...row, feedback: formatFeedback(row.feedback) }));
  if (flags.json) printJson({ ...result, rows, summary: shareSummary(result), link });
  else print(flags.share ? shareSummary(result) : [...reviewLines(result), `On the site: ${link}`]);
}
