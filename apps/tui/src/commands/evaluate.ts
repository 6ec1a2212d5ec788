import { hiddenWordsOf, InputError, lengthOf, parseWord } from '@wordle-solver/core';
import type { Evaluation, Request, Setup } from '@wordle-solver/core';
import { comparisonLines, evaluationLines, gameLine } from '../text/evaluation.ts';
import { note, print, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import type { CommandContext } from './context.ts';

const SAMPLE_FOR_BOARDS = 200;

export async function evaluate(context: CommandContext): Promise<void> {
  const { opener, exact, games, from, seed = 1, sample, all, json } = context.flags;
  if (from !== undefined && games === undefined) throw new InputError('bad-option', '--from needs --games.');

  const runs = context.allSetups({
    length: opener === undefined ? undefined : lengthOf(parseWord(opener, context.alphabet)),
  });
  if (all && !json && runs.length > 1)
    throw new InputError('bad-option', '--all prints the games of one strategy at one length.');

  const results: { setup: Setup; evaluation: Evaluation }[] = [];
  for (const setup of runs) {
    const size = sample ?? (hiddenWordsOf(setup.rules) > 1 ? SAMPLE_FOR_BOARDS : undefined);
    const progress = new ProgressBar(
      runs.length > 1 ? `${setup.solver.strategy}, ${setup.words.length} letters` : 'Playing',
    );
    const how = { setup, opener, exact };
    const request: Request<'evaluate' | 'backtest'> =
      games === undefined
        ? { kind: 'evaluate', ...how, rows: [], sample: size ? { size, seed } : undefined }
        : { kind: 'backtest', ...how, games, from };
    const evaluation = await context.askAll(request, ({ done, total }) => progress.update(done, total));
    progress.clear();
    results.push({ setup, evaluation });
  }

  const asJson = ({ setup, evaluation }: (typeof results)[number]): object => ({
    strategy: setup.solver.strategy,
    length: setup.words.length,
    ...evaluation,
    played: all ? evaluation.played : undefined,
    tree: undefined,
  });
  if (json) return printJson(results.length > 1 ? { results: results.map(asJson) } : asJson(results[0]));
  if (results.length > 1) return print(comparisonLines(results));
  const { evaluation } = results[0];
  const summary = evaluationLines(evaluation, opener !== undefined, context.alphabet);
  if (!all) return print(summary);
  print(evaluation.played.map(gameLine));
  note(...summary.slice(0, summary.indexOf('')));
}
