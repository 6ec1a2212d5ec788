import { hintsFor, hintsUpTo, nextHintTells, runSequence, titleOfLevel } from '@wordle-solver/core';
import { fitsNoWord } from '@wordle-solver/core/features/advice';
import { MAX_HINT_LEVEL, withEveryday } from '@wordle-solver/core/game';
import { askHints, isStuck } from '@wordle-solver/core/session';
import { publicHints } from '../library/results.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import { repairLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

export function hint(context: CommandContext, attempts: string[]): void {
  const { flags, effort, alphabet } = context;
  const game = context.game(attempts);
  const setup = withEveryday(game.setup, game.setup.preferences.everyday ?? true);
  const hints = askHints({ ...game, setup }, { ...flags, effort }, alphabet);
  const { summary, levels } = runSequence(hints, (request) => context.ask(request));
  if (summary.boards.some(fitsNoWord)) process.exitCode = EXIT.noWordFits;
  if (flags.json) return printJson(publicHints(levels));
  print([
    ...levels.flat().map(({ title, text }) => `${title}: ${text}`),
    ...summary.boards.flatMap((board) => repairLines(board, alphabet, false)),
  ]);
  const next = levels.length + 1;
  if (next > MAX_HINT_LEVEL || isStuck(summary)) return;
  const tells = nextHintTells(hintsUpTo(levels.length)) ? ', which may tell the answer' : '';
  const title = titleOfLevel(hintsFor(alphabet).filter(({ level }) => level === next));
  note(`Next: --level ${next} (${title.toLowerCase()}${tells})`);
}
