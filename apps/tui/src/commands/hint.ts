import {
  firstHints,
  fitsNoWord,
  GUESS_HINT,
  HINT_LEVELS,
  hintOnIdea,
  HINTS,
  hintsFor,
  nextHintTells,
} from '@wordle-solver/core';
import type { Hint } from '@wordle-solver/core';
import { EXIT, note, print, printJson } from '../text/output.ts';
import { repairLines } from '../text/suggestions.ts';
import type { CommandContext } from './context.ts';

const IDEA_LEVEL = 2;

const atLevel = <T extends { readonly level: number }>(hints: readonly T[], wanted: number): T[] =>
  hints.filter(({ level }) => level === wanted);

const titleOf = (hints: readonly Pick<Hint, 'title'>[]): string =>
  hints.map(({ title }, i) => (i === 0 ? title : title.toLowerCase())).join(' and ');

export function hint(context: CommandContext, attempts: string[]): void {
  const { flags, effort, alphabet } = context;
  const game = context.game(attempts);
  const survey = context.ask({ kind: 'survey', ...game, shown: 100 });
  const isStuck = survey.boards.some(fitsNoWord) || survey.boards.every(({ solved }) => solved);
  const level = isStuck ? 1 : (flags.level ?? (flags.idea === undefined ? 1 : IDEA_LEVEL));
  const count = HINTS.filter((each) => each.level <= level).length;
  const word = level >= IDEA_LEVEL ? flags.idea : undefined;
  const ranking =
    count >= GUESS_HINT || word !== undefined
      ? context.ask({ kind: 'rank', ...game, count: 1, effort })
      : undefined;
  const traits = count > 1 ? context.ask({ kind: 'traits', ...game }) : undefined;
  const steps = firstHints(count, { survey, traits, ranking }, alphabet);
  // A verdict on an idea takes the place of its level's hints, which were not asked for.
  const levels = Array.from({ length: level }, (_, i) =>
    word !== undefined && i + 1 === IDEA_LEVEL
      ? [hintOnIdea(context.ask({ kind: 'assess', ...game, word, effort }), ranking, alphabet)]
      : atLevel(steps, i + 1),
  );
  if (survey.boards.some(fitsNoWord)) process.exitCode = EXIT.noWordFits;
  if (flags.json) {
    const hints = levels.map((own, i) => ({
      level: i + 1,
      title: titleOf(own),
      text: own.map(({ text }) => text).join(' '),
    }));
    return printJson({ level, hints });
  }
  print([
    ...levels.flat().map(({ title, text }) => `${title}: ${text}`),
    ...survey.boards.flatMap((board) => repairLines(board, alphabet, false)),
  ]);
  if (level < HINT_LEVELS && !isStuck)
    note(
      `Next: --level ${level + 1} (${titleOf(atLevel(hintsFor(alphabet), level + 1)).toLowerCase()}${nextHintTells(count, survey) ? ', which may tell the answer' : ''})`,
    );
}
