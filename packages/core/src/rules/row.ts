import { badWord, InputError, t, tooLarge } from '../base/index.ts';
import type { Alphabet } from './alphabet.ts';
import { feedbackFor, isWin, type Attempt, type Feedback } from './feedback.ts';

export const MAX_BOARDS = 8;
export const MAX_ROWS = 50;

export const tooManyBoards = (): InputError =>
  tooLarge(t('A game has at most {most} boards.', { most: MAX_BOARDS }));
export const tooManyRows = (): InputError =>
  tooLarge(t('A game has at most {most} rows.', { most: MAX_ROWS }));

/** One guess, with its feedback on each board. A board that was already solved has `null`. */
export interface Row {
  readonly guess: string;
  readonly feedback: readonly (Feedback | null)[];
}

/** A row whose word may not be known yet, as in a shared result. */
export type EnteredRow = Pick<Row, 'feedback'> & Partial<Row>;

export const hasWordToo = (row: EnteredRow): row is Row => row.guess !== undefined;

/** The word length and the number of boards that some rows have, if there are any rows. */
export const shapeOfRows = ([first]: readonly Row[]): { length: number; boards: number } | undefined =>
  first && { length: first.feedback[0]!.length, boards: first.feedback.length };

/** The row on which a board was solved, or -1. */
export function solvedAt(rows: readonly Row[], board: number): number {
  return rows.findIndex(({ feedback }) => feedback[board] && isWin(feedback[board]));
}

export function openBoards(rows: readonly Row[], boards: number): number[] {
  return Array.from({ length: boards }, (_, board) => board).filter((board) => solvedAt(rows, board) < 0);
}

/** What one board has seen, up to its win, each attempt with the number of its row. */
export function attemptsOn(rows: readonly Row[], board: number): (Attempt & { readonly row: number })[] {
  const end = solvedAt(rows, board) + 1 || rows.length;
  return rows
    .slice(0, end)
    .flatMap(({ guess, feedback }, row) =>
      feedback[board] ? [{ guess, feedback: feedback[board], row }] : [],
    );
}

export const rowsOf = (attempts: readonly Attempt[]): Row[] =>
  attempts.map(({ guess, feedback }) => ({ guess, feedback: [feedback] }));

/** The row that a guess adds to a game whose answers are known. */
export function playRow(rows: readonly Row[], guess: string, answers: readonly string[]): Row {
  return {
    guess,
    feedback: answers.map((answer, board) => (solvedAt(rows, board) < 0 ? feedbackFor(guess, answer) : null)),
  };
}

/** The rows of a game whose answers are known. No word may come after its win. */
export function playRows(
  guesses: readonly string[],
  answers: readonly string[],
  { display }: Alphabet,
): Row[] {
  const rows: Row[] = [];
  for (const guess of guesses) {
    if (openBoards(rows, answers.length).length === 0)
      throw badWord(
        t('The game ended on row {row}, with {word}.', {
          row: rows.length,
          word: display(rows.at(-1)!.guess),
        }),
      );
    rows.push(playRow(rows, guess, answers));
  }
  return rows;
}
