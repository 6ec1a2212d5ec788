import { formatAttempt, type CheatSheet, type SheetLine } from '@wordle-solver/core';

export interface Sheet extends Omit<CheatSheet, 'lines'> {
  /** The commonest first. Attempts are such as `'crane:--y-g'`. */
  readonly lines: readonly (Omit<SheetLine, 'attempts'> & { readonly attempts: readonly string[] })[];
}

export const sheetOf = (sheet: CheatSheet): Sheet => ({
  ...sheet,
  lines: sheet.lines.map((line) => ({ ...line, attempts: line.attempts.map(formatAttempt) })),
});
