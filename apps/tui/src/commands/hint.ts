import { HINT_COUNT, HINT_TITLES, hintsUpTo } from '@wordle-solver/core';
import type { CommandContext } from './context.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import { fitsNoWord, repairLines } from '../text/suggestions.ts';

export function hint(context: CommandContext, attempts: string[]): void {
  const { flags, effort } = context;
  const game = context.game(attempts);
  const survey = context.ask({ kind: 'survey', ...game, shown: 100 });
  const isStuck = fitsNoWord(survey) || survey.boards.every(({ solved }) => solved);
  const level = isStuck ? 1 : (flags.level ?? (flags.idea === undefined ? 1 : 2));
  const word = level >= 2 ? flags.idea : undefined;
  const ranking =
    level >= 4 || word !== undefined ? context.ask({ kind: 'rank', ...game, count: 1, effort }) : undefined;
  const idea = word === undefined ? undefined : context.ask({ kind: 'assess', ...game, word, effort });
  const hints = hintsUpTo(level, { survey, ranking, idea }).map((each) =>
    each.level === 2 && !idea
      ? { ...each, text: 'Add --idea WORD to hear whether it fits and how good it is.' }
      : each,
  );
  if (fitsNoWord(survey)) process.exitCode = EXIT.noWordFits;
  if (flags.json) return printJson({ level, hints });
  print([
    ...hints.map(({ title, text }) => `${title}: ${text}`),
    ...survey.boards.flatMap((board) => repairLines(board, false)),
  ]);
  if (level < HINT_COUNT && !isStuck)
    note(`Next: --level ${level + 1} (${HINT_TITLES[level].toLowerCase()})`);
}
