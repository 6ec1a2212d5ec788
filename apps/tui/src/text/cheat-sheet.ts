import { describeSheet, formatChance, formatFeedback, groupDigits } from '@wordle-solver/core';
import type { Alphabet, CheatSheet, SheetLine } from '@wordle-solver/core';
import { columnsOf } from './output.ts';

export function sheetLines(sheet: CheatSheet, alphabet: Alphabet): string[] {
  const colorsOf = ({ attempts }: SheetLine): string =>
    attempts
      .map(
        ({ guess, feedback }, row) =>
          `${row > 0 ? `${alphabet.spell(guess)}:` : ''}${formatFeedback(feedback)}`,
      )
      .join(' ');
  return [
    describeSheet(sheet, alphabet),
    '',
    ...columnsOf(sheet.lines, [
      ['Colours', 'l', colorsOf],
      ['Play', 'l', ({ guess }) => alphabet.display(guess)],
      ['Chance', 'r', ({ probability }) => formatChance(probability)],
      ['Words', 'r', ({ candidates }) => groupDigits(candidates)],
    ]),
  ];
}
