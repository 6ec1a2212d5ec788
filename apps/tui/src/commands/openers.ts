import { EnginePool, LISTS, type Request } from '@wordle-solver/core';
import { badOption, countOf, joinWithAnd } from '@wordle-solver/core/base';
import { amongWords } from '@wordle-solver/core/features/advice';
import type { RatedOpeners } from '@wordle-solver/core/features/openers';
import { describeCovered, describeField, describeNoProof } from '@wordle-solver/core/features/openers';
import { changeSetup, listOf, type Setup } from '@wordle-solver/core/game';
import { lengthOf, requireOrdinary } from '@wordle-solver/core/rules';
import { publicOpeners } from '../library/results.ts';
import { engineInWorker } from '../platform/host.ts';
import { openerDetailLines, openersLines } from '../text/openers.ts';
import { formatDuration, print, printJson, printNotes } from '../text/output.ts';
import { rankingLines, suggestionTable } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

const USUAL_COUNT = 10;

async function rankFirstGuesses(context: CommandContext, setup: Setup): Promise<void> {
  const { flags, effort } = context;
  // Opening books are for one board, and a ranking of several falls back on them.
  if (setup.game.boards > 1) requireOrdinary(setup.game, 'A ranking of openers');
  // With --time the user wants a real search, so the opening book is skipped.
  const game = { setup: flags.time === undefined ? setup : changeSetup(setup, { noBook: true }), rows: [] };
  const count = flags.numSuggestions ?? USUAL_COUNT;
  const ranking = await context.askAll({ kind: 'rank', ...game, count, effort });
  if (flags.json) return printJson(ranking);
  print(rankingLines(ranking, context.ask({ kind: 'summary', ...game, shown: 0 }), setup, context.alphabet));
  print(describeCovered(ranking) ?? []);
}

async function prove(context: CommandContext, setup: Setup): Promise<void> {
  const { numSuggestions: count = 1, checkpoint, json } = context.flags;
  if (setup.preferences.strategy !== 'optimal') throw badOption('--prove is for the optimal strategy.');
  const { proveBestOpeners } = await import('../prove/prove.ts');
  const { threads, cacheMegabytes } = context.limits;
  const pool = new EnginePool(engineInWorker(cacheMegabytes), threads, context.files);
  const proof = await proveBestOpeners(pool, setup, count, checkpoint).finally(() => pool.close());
  if (json) return printJson({ ...proof, everyday: setup.preferences.everyday || undefined });
  const field = describeField({ guesses: proof.guesses, everyday: setup.preferences.everyday || undefined });
  const best = joinWithAnd(proof.suggestions.map(({ word }) => context.alphabet.display(word)));
  const list = listOf(setup.game);
  const exactOrder = list && LISTS[list].exactOrder;
  const claim = count === 1 ? `none of ${field} beats ${best}` : `these are the best of ${field}`;
  print([
    ...suggestionTable(proof.suggestions, setup, context.alphabet),
    `${proof.proven ? 'Proven for' : 'Rare words aside, on'} ${countOf(proof.covered, 'answer')}: ${claim}${amongWords({ exactOrder })}.`,
    `The proof took ${formatDuration(proof.seconds)}.`,
  ]);
}

async function playOut(
  context: CommandContext,
  request: Request<'rateOpeners' | 'bestOpenings'>,
  detail: (rated: RatedOpeners) => string[],
): Promise<void> {
  const rated = await context.askShowingProgress('Playing', request);
  const worded = publicOpeners(rated, context.alphabet);
  printNotes(worded.notes);
  if (context.flags.json) printJson(worded);
  else print([...openersLines(rated, context.alphabet), ...detail(rated)]);
}

export function openers(context: CommandContext, typed: string[]): Promise<void> {
  const { flags, alphabet } = context;
  const { words, exact, seed, numSuggestions: count = USUAL_COUNT } = flags;

  if (typed.length > 0 && (flags.prove ?? words))
    throw badOption(
      `${words ? '--words' : '--prove'} finds the openers itself. Leave it out to rate your own.`,
    );
  const [first] = context.words(typed.slice(0, 1));
  const setup = context.setup({
    length: first === undefined ? undefined : lengthOf(first),
    isDaily: !flags.prove,
  });
  if (flags.prove) return prove(context, setup);
  if (words)
    return playOut(context, { kind: 'bestOpenings', setup, words, count, exact, seed }, () => [
      describeNoProof(),
    ]);
  if (typed.length === 0) return rankFirstGuesses(context, setup);
  return playOut(
    context,
    { kind: 'rateOpeners', setup, openers: typed, exact, seed },
    ({ suggestions, limit }) => suggestions.flatMap((each) => openerDetailLines(each, limit, alphabet)),
  );
}
