import { countOf, displayWord, InputError, joinWithAnd } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { print, printJson } from '../text/output.ts';
import { formatDuration } from '../text/progress.ts';
import { rankingLines, suggestionTable } from '../text/suggestions.ts';

export async function openers(context: CommandContext): Promise<void> {
  const { flags, effort } = context;
  const options = context.options({ isDaily: !flags.prove });
  if (!flags.prove) {
    // Asking for more time is asking for more than the book knows.
    const game = { options: { ...options, noBook: options.noBook || flags.time !== undefined }, rows: [] };
    const ranking = context.ask({ kind: 'rank', ...game, count: flags.numSuggestions ?? 10, effort });
    return flags.json
      ? printJson(ranking)
      : print(rankingLines(ranking, context.ask({ kind: 'survey', ...game, shown: 0 }), options.strategy));
  }
  if (options.boards > 1 || options.absurdle || options.strategy !== 'optimal') {
    throw new InputError('bad-option', '--prove is for the optimal strategy on one ordinary board.');
  }
  const { proveOpener } = await import('../prove/prove.ts');
  const proof = await proveOpener(context, options);
  if (flags.json) return printJson({ ...proof, proven: true });
  const best = joinWithAnd(proof.suggestions.map(({ word }) => displayWord(word)));
  print([
    ...suggestionTable(proof.suggestions, options.strategy),
    `Proven for ${countOf(proof.covered, 'answer')}: none of ${countOf(proof.guesses, 'legal guess', 'legal guesses')} beats ${best}.`,
    `The proof took ${formatDuration(proof.seconds)}.`,
  ]);
}
