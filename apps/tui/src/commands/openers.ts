import {
  changeSetup,
  countOf,
  EnginePool,
  InputError,
  joinWithAnd,
  requireOrdinary,
} from '@wordle-solver/core';
import { engineInWorker } from '../platform/start-engine.ts';
import { print, printJson } from '../text/output.ts';
import { formatDuration } from '../text/progress.ts';
import { rankingLines, suggestionTable } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

export async function openers(context: CommandContext): Promise<void> {
  const { flags, effort } = context;
  const setup = context.setup({ isDaily: !flags.prove });
  if (!flags.prove) {
    // Opening books are for one board, and a ranking of several falls back on them.
    if (setup.rules.boards > 1) requireOrdinary(setup.rules, 'A ranking of openers');
    // Asking for more time is asking for more than the book knows.
    const game = { setup: flags.time === undefined ? setup : changeSetup(setup, { noBook: true }), rows: [] };
    const ranking = await context.askAll({
      kind: 'rank',
      ...game,
      count: flags.numSuggestions ?? 10,
      effort,
    });
    return flags.json
      ? printJson(ranking)
      : print(
          rankingLines(ranking, context.ask({ kind: 'survey', ...game, shown: 0 }), setup, context.alphabet),
        );
  }
  if (setup.solver.strategy !== 'optimal')
    throw new InputError('bad-option', '--prove is for the optimal strategy.');
  const { proveOpener } = await import('../prove/prove.ts');
  const { threads, cacheMegabytes } = context.allowance;
  const pool = new EnginePool(engineInWorker(cacheMegabytes), threads, context.files);
  const proof = await proveOpener(pool, setup, flags.checkpoint).finally(() => pool.close());
  if (flags.json) return printJson({ ...proof, everyday: flags.everyday });
  const best = joinWithAnd(proof.suggestions.map(({ word }) => context.alphabet.display(word)));
  print([
    ...suggestionTable(proof.suggestions, setup, context.alphabet),
    `${proof.proven ? 'Proven for' : 'Rare words aside, on'} ${countOf(proof.covered, 'answer')}: none of ${flags.everyday ? countOf(proof.guesses, 'everyday word') : countOf(proof.guesses, 'legal guess', 'legal guesses')} beats ${best}.`,
    `The proof took ${formatDuration(proof.seconds)}.`,
  ]);
}
