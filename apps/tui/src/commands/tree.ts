import { fitsNoWord, formatTree, requireOrdinary } from '@wordle-solver/core';
import { EXIT, print, printJson } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { boardLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

/** Trees are written and never read back, so they have a version but no reader. */
const TREE_VERSION = 1;

export async function tree(context: CommandContext, attempts: string[]): Promise<void> {
  const { opener, exact, json } = context.flags;
  const game = context.game(attempts, false);
  requireOrdinary(game.setup.rules, 'A tree');
  const survey = context.ask({ kind: 'survey', ...game, shown: 5 });
  if (fitsNoWord(survey.boards[0]) || survey.boards[0].unconfirmed) {
    process.exitCode = EXIT.noWordFits;
    return json
      ? printJson({ version: TREE_VERSION, games: 0, tree: null })
      : print(boardLines(survey, context.alphabet, 5));
  }
  const progress = new ProgressBar('Building');
  const built = await context.askAll({ kind: 'evaluate', ...game, opener, exact }, ({ done, total }) =>
    progress.update(done, total),
  );
  progress.clear();
  const { games, totalGuesses, lost, proven, everyday } = built;
  if (json)
    printJson({ version: TREE_VERSION, games, totalGuesses, lost, proven, everyday, tree: built.tree });
  else print(formatTree(built.tree!, context.alphabet, game.rows.length + 1));
}
