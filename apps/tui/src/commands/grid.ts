import type { Request } from '@wordle-solver/core';
import { badOption, countOf } from '@wordle-solver/core/base';
import { formatFeedback, gridOf, parseShare, type SharedGame } from '@wordle-solver/core/game';
import { inferredLines } from '../text/found.ts';
import { EXIT, note, print, printJson, printNotes } from '../text/output.ts';
import { operandText, type CommandContext } from './context.ts';
import { advise } from './suggest.ts';

/** @param requests One for each board. */
export function printInferred(
  context: CommandContext,
  requests: readonly Request<'inferGuesses'>[],
  shared?: SharedGame,
): void {
  const results = requests.map((request) => ({ ...context.ask(request), grid: request.grids[0] }));
  const isSeveral = results.length > 1;
  const { puzzle, hard, lost } = shared ?? {};
  if (results.some(({ grids }) => grids[0].some(({ count }) => count === 0)))
    process.exitCode = EXIT.noWordFits;
  if (context.flags.json) {
    const rows = results.map(({ grid, grids }) =>
      grids[0].map((row, i) => ({ feedback: formatFeedback(grid[i]), ...row })),
    );
    const answers = results.map(({ answer }) => answer);
    return printJson({ puzzle, answers, hard, lost, rows: rows[0], boards: isSeveral ? rows : undefined });
  }
  if (puzzle !== undefined) print(`Puzzle ${puzzle}${hard ? ', hard mode' : ''}`);
  for (const [board, { grid, grids }] of results.entries()) {
    if (isSeveral) print(`Board ${board + 1}`);
    print(inferredLines(grid, grids[0], context.alphabet));
  }
}

function readAgainst(context: CommandContext, shared: SharedGame, answers: readonly string[]): void {
  const { numSuggestions: shown = 8, all } = context.flags;
  const { length: boards } = shared.rows[0].feedback;
  if (answers.length !== boards)
    throw badOption(`The result has ${countOf(boards, 'board')}. Give an answer for each, by commas.`);
  const setup = context.setup({ length: gridOf(shared)[0].length });
  const requests = answers.map(
    (answer, board) =>
      ({ kind: 'inferGuesses', setup, grids: [gridOf(shared, board)], answer, shown, all }) as const,
  );
  printInferred(context, requests, shared);
}

export async function grid(context: CommandContext, text: string[]): Promise<void> {
  const { flags } = context;
  const shared: SharedGame =
    flags.screenshot === undefined
      ? parseShare(await operandText(text, 'result'), context.alphabet)
      : { rows: context.rows(text), hard: false, lost: false, notes: [] };
  printNotes(shared.notes);
  const { length } = gridOf(shared)[0];
  if (flags.answer !== undefined) return readAgainst(context, shared, context.words([flags.answer], length));

  const words = flags.guesses
    ? context.words(flags.guesses, length)
    : shared.rows.flatMap(({ guess }) => guess ?? []);
  const height = shared.rows.length;
  const boards = shared.rows[0].feedback.length;
  const setup = context.setup({ length, boards, shared, isDaily: true });
  const recorded =
    flags.guesses || words.length === height
      ? undefined
      : context.ask({ kind: 'summary', setup, rows: [], shown: 0 }).answer;
  if (recorded !== undefined) {
    note(`The record has the answer ${context.alphabet.display(recorded)}.`);
    return readAgainst(context, shared, [recorded]);
  }
  if (words.length === 0 || words.length > height || (!flags.guesses && words.length < height)) {
    throw badOption(
      `The result has ${countOf(height, 'row')}. Add their words with --guesses, or the answer with --answer.`,
    );
  }
  const rows = words.map((guess, row) => ({ ...shared.rows[row], guess }));
  advise(context, setup, rows);
}
