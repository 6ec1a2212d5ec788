import Papa from 'papaparse';
import type { CheatSheet } from '../analysis/cheat-sheet.ts';
import { joinWithAnd } from '../basics/format.ts';
import { formatInLetters } from '../notation/notations.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { amongWords } from './figures.ts';

export const describeSheet = (sheet: CheatSheet, { display }: Alphabet): string =>
  `Play ${joinWithAnd(sheet.opening.map(display))}, find your colours, and play the word beside them. The commonest come first.${sheet.proven ? ` Each of the solver’s words is proven best${amongWords(sheet)}.` : ''}`;

/** One line a feedback. A sheet that goes deeper has its rows' words and colours side by side. */
export function formatSheetCsv({ lines }: CheatSheet, { spell }: Alphabet): string {
  const data = lines.map(({ attempts, guess, candidates, probability }) => [
    attempts.map((attempt) => spell(attempt.guess)).join(' '),
    attempts.map(({ feedback }) => formatInLetters(feedback)).join(' '),
    spell(guess),
    candidates,
    probability.toFixed(6),
  ]);
  const fields = ['played', 'feedback', 'guess', 'candidates', 'probability'];
  return `${Papa.unparse([fields, ...data], { escapeFormulae: true, newline: '\n' })}\n`;
}
