import {
  describeField,
  describeOpeners,
  displayOpening,
  formatChance,
  formatMean,
  formatPlace,
  groupDigits,
  sharesOf,
} from '@wordle-solver/core';
import type { Alphabet, RatedOpener, RatedOpeners } from '@wordle-solver/core';
import { bar, columnsOf, table } from './output.ts';

export function openersLines(rated: RatedOpeners, alphabet: Alphabet): string[] {
  const hasPlaces = rated.suggestions.some(({ rank }) => rank);
  return [
    ...columnsOf(rated.suggestions, [
      ['Opener', 'l', ({ word }) => displayOpening(word, alphabet)],
      ['Place', 'r', formatPlace],
      ['Mean', 'r', (each) => formatMean(each)],
      [
        'Total',
        'r',
        ({ totalGuesses }) => (totalGuesses === undefined ? undefined : groupDigits(totalGuesses)),
      ],
      ['Worst', 'r', ({ worstCase }) => `${worstCase}`],
      ['Win', 'r', ({ winChance }) => formatChance(winChance)],
    ]),
    ...(hasPlaces ? [`The place is an estimate, among ${describeField(rated)}.`] : []),
    describeOpeners(rated),
  ];
}

export function openerDetailLines(opener: RatedOpener, limit: number, alphabet: Alphabet): string[] {
  const shares = sharesOf(opener, limit);
  const tallest = Math.max(...shares.map(({ share }) => share));
  const hardest = opener.hardest.map(
    ({ answers, guesses }) => `${answers.map(alphabet.spell).join(',')} (${guesses.length})`,
  );
  return [
    '',
    displayOpening(opener.word, alphabet),
    ...table(
      shares.map(({ label, share, isLost }) => [
        label,
        formatChance(share),
        bar(share / tallest, 40) + (isLost ? ' lost' : ''),
      ]),
      'rrl',
    ),
    `Hardest: ${hardest.join('  ')}`,
  ];
}
