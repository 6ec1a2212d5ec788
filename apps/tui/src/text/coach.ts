import {
  changeSetup,
  countOf,
  describeBestEveryday,
  describeHardMode,
  describeOutcome,
  describeSum,
  formatCost,
  formatFeedback,
  formatLink,
  formatSigned,
  groupDigits,
  JUDGED_IN_EVERYDAY_WORDS,
  marked,
  roundReview,
} from '@wordle-solver/core';
import type { Alphabet, Feedback, FoundWords, LinkedGame, Review } from '@wordle-solver/core';
import { fillLines, table } from './output.ts';

export function reviewLines(precise: Review, alphabet: Alphabet, digits = 4): string[] {
  const review = roundReview(precise, digits);
  const rows = review.rows.map((row, i) => [
    `${i + 1}`,
    alphabet.display(row.guess),
    formatFeedback(row.feedback),
    `${groupDigits(row.candidatesBefore)} → ${groupDigits(row.candidatesAfter)}`,
    alphabet.display(row.best),
    `${row.estimate ? '≈' : ''}${formatCost(row.cost, digits)}`,
    `${row.estimate ? '≈' : ''}${formatSigned(row.luck, digits)}`,
  ]);
  const totals = [
    '',
    'Total',
    '',
    '',
    '',
    formatCost(review.totalCost, digits),
    formatSigned(review.totalLuck, digits),
  ];
  return [
    describeOutcome(review, alphabet),
    ...review.notes,
    '',
    ...table([['', 'Guess', '', 'Words', 'Best', 'Cost', 'Luck'], ...rows, totals], 'rllrlrr'),
    describeSum(review, digits),
    ...(review.rows.some(({ estimate }) => estimate)
      ? ['≈ marks an estimate: the search had not proven it.']
      : []),
    '',
    ...review.rows.map((row) =>
      [`${alphabet.display(row.guess)}:`, row.why, describeBestEveryday(row, alphabet) ?? []]
        .flat()
        .join(' '),
    ),
    ...(review.everyday ? [JUDGED_IN_EVERYDAY_WORDS] : []),
    describeHardMode(review),
    '',
    `The solver would have played ${review.solverGuesses.map(alphabet.display).join(' ')}.`,
  ];
}

/** Points at the site served locally, unless WORDLE_SOLVER_SITE names a deployed one. */
export function reviewAddress(game: LinkedGame): string {
  // The path of a word file is not for sharing.
  const query = formatLink({ ...game, setup: changeSetup(game.setup, { dict: undefined }) });
  return `${(process.env.WORDLE_SOLVER_SITE ?? 'http://127.0.0.1:3000').replace(/\/+$/, '')}/review/${query}`;
}

export const foundSummary = ({ count }: FoundWords): string =>
  `${countOf(count, 'word fits', 'words fit')}${count > 1 ? ', commonest first' : ''}.`;

export const foundLines = ({ words, used = {} }: FoundWords, width: number): string[] =>
  fillLines(
    words.map((word) => marked(word, Object.hasOwn(used, word) ? used[word] : undefined)),
    width,
  );

export function behindLines(grid: readonly Feedback[], found: readonly FoundWords[]): string[] {
  return found.map(({ count, words, hidden = 0 }, row) => {
    const more = count - hidden - words.length;
    const parts = [
      ...words,
      more > 0 && `and ${groupDigits(more)} more`,
      hidden > 0 && `(${hidden} hidden as offensive; --all lists every word)`,
    ];
    return `${row + 1}  ${formatFeedback(grid[row])}  ${count === 0 ? 'no legal guess gives this row' : parts.filter(Boolean).join(' ')}`;
  });
}
