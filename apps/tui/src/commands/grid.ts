import { countOf, decodeText, formatFeedback, InputError, parseShare, rowsOf } from '@wordle-solver/core';
import { readUserFile } from '../platform/files.ts';
import { behindLines } from '../text/coach.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';
import { advise } from './suggest.ts';

export async function grid(context: CommandContext, text: string[]): Promise<void> {
  const { flags } = context;
  if (text.length === 0 && process.stdin.isTTY) note('Paste the result, then press Ctrl-D.');
  const shared = parseShare(
    text.length > 0 ? text.join('\n') : decodeText('The result', await readUserFile('-')),
    context.alphabet,
  );
  const feedback = shared.rows.map((row) => row.feedback);
  const { length } = feedback[0];
  const heading = { puzzle: shared.puzzle, hard: shared.hard, lost: shared.lost };

  if (flags.answer !== undefined) {
    const found = context.ask({
      kind: 'behind',
      setup: context.setup({ length }),
      grid: feedback,
      answer: flags.answer,
      shown: flags.numSuggestions ?? 8,
    });
    if (found.some(({ count }) => count === 0)) process.exitCode = EXIT.noWordFits;
    if (flags.json)
      return printJson({
        ...heading,
        rows: found.map((row, i) => ({ feedback: formatFeedback(feedback[i]), ...row })),
      });
    if (shared.puzzle !== undefined) print(`Puzzle ${shared.puzzle}${shared.hard ? ', hard mode' : ''}`);
    return print(behindLines(feedback, found));
  }

  const words = flags.guesses
    ? context.words(flags.guesses, length)
    : shared.rows.flatMap(({ guess }) => guess ?? []);
  if (
    words.length === 0 ||
    words.length > feedback.length ||
    (!flags.guesses && words.length < feedback.length)
  ) {
    throw new InputError(
      'bad-option',
      `The result has ${countOf(feedback.length, 'row')}. Add their words with --guesses, or the answer with --answer.`,
    );
  }
  const rows = rowsOf(words.map((guess, row) => ({ guess, feedback: feedback[row] })));
  advise(context, context.setup({ length, mode: shared.hard ? 'hard' : undefined, isDaily: true }), rows);
}
