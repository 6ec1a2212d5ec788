import { availableParallelism } from 'node:os';
import {
  changeSetup,
  countOf,
  DEFAULT_CACHE_MEGABYTES,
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

const LEAST_CACHE_MEGABYTES = 48;

export async function openers(context: CommandContext): Promise<void> {
  const { flags, effort } = context;
  const setup = context.setup({ isDaily: !flags.prove });
  if (!flags.prove) {
    // Opening books are for one board, and a ranking of several falls back on them.
    if (setup.rules.boards > 1) requireOrdinary(setup.rules, 'A ranking of openers');
    // Asking for more time is asking for more than the book knows.
    const game = { setup: flags.time === undefined ? setup : changeSetup(setup, { noBook: true }), rows: [] };
    const ranking = context.ask({ kind: 'rank', ...game, count: flags.numSuggestions ?? 10, effort });
    return flags.json
      ? printJson(ranking)
      : print(rankingLines(ranking, context.ask({ kind: 'survey', ...game, shown: 0 }), setup));
  }
  if (setup.solver.strategy !== 'optimal')
    throw new InputError('bad-option', '--prove is for the optimal strategy.');
  const { proveOpener } = await import('../prove/prove.ts');
  const threads = flags.threads ?? availableParallelism();
  const share = (context.cacheMegabytes ?? DEFAULT_CACHE_MEGABYTES) / threads;
  const pool = new EnginePool(engineInWorker(Math.max(LEAST_CACHE_MEGABYTES, share)), threads, context.files);
  const proof = await proveOpener(pool, setup, flags.checkpoint).finally(() => pool.close());
  if (flags.json) return printJson({ ...proof, proven: true });
  const best = joinWithAnd(proof.suggestions.map(({ word }) => context.alphabet.display(word)));
  print([
    ...suggestionTable(proof.suggestions, setup),
    `Proven for ${countOf(proof.covered, 'answer')}: none of ${countOf(proof.guesses, 'legal guess', 'legal guesses')} beats ${best}.`,
    `The proof took ${formatDuration(proof.seconds)}.`,
  ]);
}
