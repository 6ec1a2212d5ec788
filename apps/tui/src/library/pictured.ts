import { formatFeedbackOf, type ReadRow } from '@wordle-solver/core';

export interface PicturedRow {
  readonly guess: string;
  /** Such as `'--y-g'`, or one for each board by commas. */
  readonly feedback: string;
  readonly sure: boolean;
}

export const picturedRowOf = (row: ReadRow): PicturedRow => ({
  guess: row.guess,
  feedback: formatFeedbackOf(row),
  sure: row.doubts.length === 0,
});
