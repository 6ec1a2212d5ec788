import { barsOf } from '@wordle-solver/core';
import { compact, formatChance, groupDigits } from '@wordle-solver/core/base';
import {
  describeField,
  describeOpeners,
  describeSheet,
  describeSheetLength,
  displayOpening,
  formatMean,
  formatRank,
  linesToRead,
} from '@wordle-solver/core/features/openers';
import type { CheatSheet, RatedOpener, RatedOpeners } from '@wordle-solver/core/features/openers';
import { formatFeedback } from '@wordle-solver/core/game';
import type { Alphabet, Attempt } from '@wordle-solver/core/rules';
import { chartLines, columnsOf } from './output.ts';
import { formatTotal } from './suggestions.ts';

export function openersLines(rated: RatedOpeners, alphabet: Alphabet): string[] {
  const hasRanks = rated.suggestions.some(({ rank }) => rank);
  return compact([
    ...columnsOf(rated.suggestions, [
      ['Opener', 'l', ({ word }) => displayOpening(word, alphabet)],
      ['Rank', 'r', formatRank],
      ['Mean', 'r', (each) => formatMean(each)],
      ['Total', 'r', formatTotal],
      ['Worst', 'r', ({ worstCase }) => `${worstCase}`],
      ['Win', 'r', ({ winChance }) => formatChance(winChance)],
    ]),
    hasRanks && `The rank is an estimate, among ${describeField(rated)}.`,
    describeOpeners(rated),
  ]);
}

export function openerDetailLines(opener: RatedOpener, limit: number, alphabet: Alphabet): string[] {
  const chart = chartLines(barsOf(opener.shares, limit), formatChance);
  const hardest = opener.hardest.map(
    ({ answers, guesses }) => `${answers.map(alphabet.spell).join(',')} (${guesses.length})`,
  );
  return ['', displayOpening(opener.word, alphabet), ...chart, `Hardest: ${hardest.join('  ')}`];
}

export function sheetLines(sheet: CheatSheet, alphabet: Alphabet): string[] {
  // The heading names the first guess, so only later rows show their word.
  const rowText = ({ guess, feedback }: Attempt, row: number): string =>
    `${row > 0 ? `${alphabet.spell(guess)}:` : ''}${formatFeedback(feedback)}`;
  return compact([
    describeSheet(sheet, alphabet),
    describeSheetLength(sheet),
    '',
    ...columnsOf(linesToRead(sheet), [
      ['Colours', 'l', ({ attempts }) => attempts.map(rowText).join(' ')],
      ['Play', 'l', ({ guess }) => alphabet.display(guess)],
      ['Chance', 'r', ({ probability }) => formatChance(probability)],
      ['Words', 'r', ({ candidates }) => groupDigits(candidates)],
    ]),
  ]);
}
