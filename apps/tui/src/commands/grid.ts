import {
  countOf,
  dateOfShared,
  decodeText,
  formatFeedback,
  gridOf,
  InputError,
  parseShare,
} from '@wordle-solver/core';
import type { SharedGame } from '@wordle-solver/core';
import { readUserFile } from '../platform/files.ts';
import { behindLines } from '../text/coach.ts';
import { EXIT, note, print, printJson } from '../text/output.ts';
import type { CommandContext } from './context.ts';
import { advise } from './suggest.ts';

function printBehind(context: CommandContext, shared: SharedGame, answers: readonly string[]): void {
  const { numSuggestions: shown = 8, all, json } = context.flags;
  const {
    puzzle,
    hard,
    lost,
    rows: [
      {
        feedback: { length: boards },
      },
    ],
  } = shared;
  if (answers.length !== boards)
    throw new InputError(
      'bad-option',
      `The result has ${countOf(boards, 'board')}. Give an answer for each, by commas.`,
    );
  const results = answers.map((answer, board) => {
    const grid = gridOf(shared, board);
    return {
      grid,
      found: context.ask({
        kind: 'behind',
        setup: context.setup({ length: grid[0].length }),
        grid,
        answer,
        shown,
        all,
      }),
    };
  });
  if (results.some(({ found }) => found.some(({ count }) => count === 0))) process.exitCode = EXIT.noWordFits;
  if (json) {
    const rows = results.map(({ grid, found }) =>
      found.map((row, i) => ({ feedback: formatFeedback(grid[i]), ...row })),
    );
    return printJson({ puzzle, answers, hard, lost, rows: rows[0], boards: boards > 1 ? rows : undefined });
  }
  if (puzzle !== undefined) print(`Puzzle ${puzzle}${hard ? ', hard mode' : ''}`);
  print(
    results.flatMap(({ grid, found }, board) => [
      ...(boards > 1 ? [`Board ${board + 1}`] : []),
      ...behindLines(grid, found),
    ]),
  );
}

export async function grid(context: CommandContext, text: string[]): Promise<void> {
  const { flags } = context;
  if (text.length === 0 && process.stdin.isTTY) note('Paste the result, then press Ctrl-D.');
  const shared = parseShare(
    text.length > 0 ? text.join('\n') : decodeText('The result', await readUserFile('-')),
    context.alphabet,
  );
  note(...shared.notes.map((each) => `note: ${each}`));
  const { length } = gridOf(shared)[0];
  if (flags.answer !== undefined) return printBehind(context, shared, context.words([flags.answer], length));

  const words = flags.guesses
    ? context.words(flags.guesses, length)
    : shared.rows.flatMap(({ guess }) => guess ?? []);
  const height = shared.rows.length;
  const boards = shared.rows[0].feedback.length;
  const setup = context.setup({
    length,
    boards,
    mode: shared.hard ? 'hard' : undefined,
    puzzle: dateOfShared(shared),
    isDaily: true,
  });
  const recorded =
    flags.guesses || words.length === height
      ? undefined
      : context.ask({ kind: 'survey', setup, rows: [], shown: 0 }).answer;
  if (recorded !== undefined) {
    note(`The record has the answer ${context.alphabet.display(recorded)}.`);
    return printBehind(context, shared, [recorded]);
  }
  if (words.length === 0 || words.length > height || (!flags.guesses && words.length < height)) {
    throw new InputError(
      'bad-option',
      `The result has ${countOf(height, 'row')}. Add their words with --guesses, or the answer with --answer.`,
    );
  }
  advise(
    context,
    setup,
    words.map((guess, row) => ({ ...shared.rows[row], guess })),
  );
}
