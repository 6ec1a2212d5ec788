import {
  fitsNoWord,
  GUESS_HINT,
  HINT_COUNT,
  HINT_TITLES,
  hintsUpTo,
  IDEA_HINT,
  nextHintTells,
} from '@wordle-solver/core';
import { EXIT, note, print, printJson } from '../text/output.ts';
import { repairLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

export function hint(context: CommandContext, attempts: string[]): void {
  const { flags, effort, alphabet } = context;
  const game = context.game(attempts);
  const survey = context.ask({ kind: 'survey', ...game, shown: 100 });
  const isStuck = survey.boards.some(fitsNoWord) || survey.boards.every(({ solved }) => solved);
  const level = isStuck ? 1 : (flags.level ?? (flags.idea === undefined ? 1 : IDEA_HINT));
  const word = level >= IDEA_HINT ? flags.idea : undefined;
  const ranking =
    level >= GUESS_HINT || word !== undefined
      ? context.ask({ kind: 'rank', ...game, count: 1, effort })
      : undefined;
  const idea = word === undefined ? undefined : context.ask({ kind: 'assess', ...game, word, effort });
  const hints = hintsUpTo(level, { survey, ranking, idea }, alphabet).map((each) =>
    each.level === IDEA_HINT && !idea
      ? { ...each, text: 'Add --idea WORD to hear whether it fits and how good it is.' }
      : each,
  );
  if (survey.boards.some(fitsNoWord)) process.exitCode = EXIT.noWordFits;
  if (flags.json) return printJson({ level, hints });
  print([
    ...hints.map(({ title, text }) => `${title}: ${text}`),
    ...survey.boards.flatMap((board) => repairLines(board, alphabet, false)),
  ]);
  if (level < HINT_COUNT && !isStuck)
    note(
      `Next: --level ${level + 1} (${HINT_TITLES[level].toLowerCase()}${nextHintTells(level, survey) ? ', which may tell the answer' : ''})`,
    );
}
