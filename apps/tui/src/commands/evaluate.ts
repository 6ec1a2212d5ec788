import type { Evaluation, Request } from '@wordle-solver/core';
import { badOption, countOf } from '@wordle-solver/core/base';
import type { Setup } from '@wordle-solver/core/game';
import { hiddenWordsOf } from '@wordle-solver/core/rules';
import { comparisonLines, evaluationLines, gameLine, surpriseLine } from '../text/evaluation.ts';
import { note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';
import type { Flags } from './flags.ts';

const SAMPLE_FOR_BOARDS = 200;

function printBits(evaluation: Evaluation, { all, json }: Flags): void {
  const { games, bits } = evaluation;
  const played = evaluation.played.map(({ date, answers, bits }) => ({ date, answers, bits }));
  if (json) return printJson({ games, bits, played: all ? played : undefined });
  if (!all) return print(`${countOf(games, 'puzzle')}. ${surpriseLine(evaluation)}`);
  print(
    played.map(({ date, answers, bits }) => `${date} ${answers[0]} ${bits?.toFixed(2) ?? 'not on the list'}`),
  );
  note(surpriseLine(evaluation));
}

export async function evaluate(context: CommandContext): Promise<void> {
  const { exact, games, from, seed = 1, sample, all, bits, json } = context.flags;
  if ((from ?? bits) !== undefined && games === undefined)
    throw badOption(`${bits ? '--bits' : '--from'} needs --games.`);

  const runs = context.allSetups();
  if (all && !json && runs.length > 1)
    throw badOption('--all prints the games of one strategy at one length.');

  if (bits && runs.length > 1) throw badOption('--bits scores one list, whatever the strategy.');

  const unplayed = context.lengthsOfGames.filter(
    (length) => !runs.some(({ game }) => game.length === length),
  );
  if (unplayed.length > 0)
    note(
      `note: ${games} has words of other lengths too. To play them: --length ${unplayed.toSorted((a, b) => a - b)}`,
    );

  const results: { setup: Setup; evaluation: Evaluation }[] = [];
  for (const setup of runs) {
    const size = sample ?? (hiddenWordsOf(setup.game) > 1 ? SAMPLE_FOR_BOARDS : undefined);
    const label = runs.length > 1 ? `${setup.preferences.strategy}, ${setup.game.length} letters` : 'Playing';
    const how = { setup, opener: setup.preferences.opener, exact };
    const request: Request<'evaluate' | 'backtest'> =
      games === undefined
        ? { kind: 'evaluate', ...how, rows: [], sample: size ? { size, seed } : undefined }
        : { kind: 'backtest', ...how, games, from, bitsOnly: bits };
    results.push({ setup, evaluation: await context.askShowingProgress(label, request) });
  }

  if (bits) return printBits(results[0].evaluation, context.flags);
  const asJson = ({ setup, evaluation }: (typeof results)[number]): object => ({
    strategy: setup.preferences.strategy,
    length: setup.game.length,
    ...evaluation,
    opening: setup.preferences.opener?.split(' '),
    played: all ? evaluation.played : undefined,
    tree: undefined,
  });
  if (json) return printJson(results.length > 1 ? { results: results.map(asJson) } : asJson(results[0]));
  if (results.length > 1) return print(comparisonLines(results, context.alphabet));
  const { setup, evaluation } = results[0];
  const summary = evaluationLines(evaluation, setup.preferences.opener, context.alphabet);
  if (!all) return print(summary);
  print(evaluation.played.map((game) => gameLine(game, context.alphabet)));
  note(...summary.slice(0, summary.indexOf('')));
}
