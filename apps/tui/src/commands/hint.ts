import { fitsNoWord, HINT_LEVELS, hintsFor, nextHintTells } from '@wordle-solver/core';
import { atLevel, hintsByLevel, hintsOf, isStuck, stepsUpTo, titleOf } from '../library/hints.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import { repairLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

export function hint(context: CommandContext, attempts: string[]): void {
  const { flags, effort, alphabet } = context;
  const { survey, levels } = hintsByLevel(
    (request) => context.ask(request),
    context.game(attempts),
    { ...flags, effort },
    alphabet,
  );
  if (survey.boards.some(fitsNoWord)) process.exitCode = EXIT.noWordFits;
  if (flags.json) return printJson(hintsOf(levels));
  print([
    ...levels.flat().map(({ title, text }) => `${title}: ${text}`),
    ...survey.boards.flatMap((board) => repairLines(board, alphabet, false)),
  ]);
  const next = levels.length + 1;
  if (next > HINT_LEVELS || isStuck(survey)) return;
  const tells = nextHintTells(stepsUpTo(levels.length), survey) ? ', which may tell the answer' : '';
  note(`Next: --level ${next} (${titleOf(atLevel(hintsFor(alphabet), next)).toLowerCase()}${tells})`);
}
