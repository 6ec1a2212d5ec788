import { formatTree, type Request } from '@wordle-solver/core';
import { fitsNoWord } from '@wordle-solver/core/features/advice';
import { formatSheetCsv } from '@wordle-solver/core/features/openers';
import { requireOrdinary } from '@wordle-solver/core/rules';
import { publicSheet } from '../library/results.ts';
import { sheetLines } from '../text/openers.ts';
import { EXIT, print, printJson } from '../text/output.ts';
import { boardLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

/** Trees are written and never read back, so they have a version but no reader. */
const TREE_VERSION = 1;

async function printSheet(context: CommandContext, request: Request<'cheatSheet'>): Promise<void> {
  const { flags, alphabet } = context;
  const { depth } = request;
  const sheet = await context.askShowingProgress('Building', request);

  if (flags.json)
    printJson({ version: TREE_VERSION, depth, games: sheet.tree.candidates, ...publicSheet(sheet) });
  else print(flags.csv ? formatSheetCsv(sheet, alphabet).trimEnd() : sheetLines(sheet, alphabet));
}

export async function tree(context: CommandContext, attempts: string[]): Promise<void> {
  const { exact, json, csv, depth = csv && 2 } = context.flags;
  const game = context.game(attempts, false);
  requireOrdinary(game.setup.game, 'A tree');
  const summary = context.ask({ kind: 'summary', ...game, shown: 5 });
  if (fitsNoWord(summary.boards[0]) || summary.boards[0].unconfirmed) {
    process.exitCode = EXIT.noWordFits;
    return json
      ? printJson({ version: TREE_VERSION, games: 0, tree: null })
      : print(boardLines(summary, context.alphabet, 5));
  }
  // An opener from the config is for the start of a game.
  const opener = game.rows.length === 0 ? game.setup.preferences.opener : context.flags.opener;
  const question = { ...game, opener, exact };
  if (depth) return printSheet(context, { kind: 'cheatSheet', ...question, depth });
  const built = await context.askShowingProgress('Building', { kind: 'evaluate', ...question });
  const { games, totalGuesses, lost, proven, everyday } = built;
  if (json)
    printJson({ version: TREE_VERSION, games, totalGuesses, lost, proven, everyday, tree: built.tree });
  else print(formatTree(built.tree!, context.alphabet, game.rows.length + 1));
}
