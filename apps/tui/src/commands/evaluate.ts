import { InputError, lengthOf, parseWord } from '@wordle-solver/core';
import type { Evaluation, GameOptions } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { comparisonLines, evaluationLines, gameLine } from '../text/evaluation.ts';
import { note, print, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';

const SAMPLE_FOR_BOARDS = 200;

export function evaluate(context: CommandContext): void {
  const { opener, exact, games, from, seed = 1, sample, all, json, time } = context.flags;
  if (from !== undefined && games === undefined) throw new InputError('bad-option', '--from needs --games.');
  if (time !== undefined)
    note('note: evaluate counts work instead of time, so that its results repeat. --time is ignored.');
  const runs = context.allOptions({ length: opener === undefined ? undefined : lengthOf(parseWord(opener)) });
  if (all && !json && runs.length > 1)
    throw new InputError('bad-option', '--all prints the games of one strategy at one length.');

  const results = runs.map((options) => {
    const size = sample ?? (options.boards > 1 ? SAMPLE_FOR_BOARDS : undefined);
    const progress = new ProgressBar(
      runs.length > 1 ? `${options.strategy}, ${options.length} letters` : 'Playing',
    );
    const request = {
      kind: 'evaluate',
      options,
      rows: [],
      opener,
      exact,
      games,
      from,
      sample: size === undefined ? undefined : { size, seed },
    } as const;
    const evaluation = context.ask(request, ({ done, total }) => progress.update(done, total));
    progress.clear();
    return { options, evaluation };
  });

  const asJson = ({
    options: { strategy, length },
    evaluation,
  }: {
    options: GameOptions;
    evaluation: Evaluation;
  }): object => ({
    strategy,
    length,
    ...evaluation,
    played: all ? evaluation.played : undefined,
    tree: undefined,
  });
  if (json) return printJson(results.length > 1 ? { results: results.map(asJson) } : asJson(results[0]));
  if (results.length > 1) return print(comparisonLines(results));
  const { evaluation } = results[0];
  const summary = evaluationLines(evaluation, opener !== undefined);
  if (!all) return print(summary);
  print(evaluation.played.map(gameLine));
  note(...summary.slice(0, summary.indexOf('')));
}
