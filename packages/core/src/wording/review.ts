import type { Review, ReviewRow } from '../analysis/review.ts';
import { countOf, formatCost, formatSigned } from '../basics/format.ts';
import { formatGrid } from '../notation/share.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { usesPastAnswers } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';

export function describeOutcome({ won, rows, answer, limit }: Review, { display }: Alphabet): string {
  const word = display(answer);
  if (won) return `${word} in ${countOf(rows.length, 'guess', 'guesses')}`;
  return rows.at(-1)?.guess === answer
    ? `${word} in ${rows.length}, past the limit of ${limit}`
    : `${word} was not found`;
}

/** Rounds the expectations and works the rest out from those, so that the figures add up as printed. */
export function roundReview(review: Review, digits = 2): Review {
  // Adding 0 turns −0 into 0.
  const round = (value: number): number => Number(value.toFixed(digits)) + 0;
  const stillExpected = round(review.stillExpected);
  const rows = review.rows.map((row, i) => {
    const [expected, bestExpected] = [round(row.expected), round(row.bestExpected)];
    const next = round(review.rows.at(i + 1)?.bestExpected ?? stillExpected);
    return {
      ...row,
      expected,
      bestExpected,
      cost: round(expected - bestExpected),
      luck: round(expected - 1 - next),
    };
  });
  const total = (figure: 'cost' | 'luck'): number => round(rows.reduce((sum, row) => sum + row[figure], 0));
  return {
    ...review,
    rows,
    stillExpected,
    bestExpected: rows[0].bestExpected,
    totalCost: total('cost'),
    totalLuck: total('luck'),
  };
}

/** The sum that ties a review together, arranged so that cost and luck keep their own signs. */
export function describeSum(review: Review, digits = 2): string {
  const { rows, stillExpected, bestExpected, totalCost, totalLuck } = roundReview(review, digits);
  const term = (value: number, name: string): string =>
    `${value < 0 ? '−' : '+'} ${Math.abs(value).toFixed(digits)} ${name}`;
  const taken =
    countOf(rows.length, 'guess', 'guesses') +
    (stillExpected > 0 ? ` ${term(stillExpected, 'still to go')}` : '');
  return `${bestExpected.toFixed(digits)} with best play ${term(totalCost, 'cost')} = ${taken} ${term(totalLuck, 'luck')}`;
}

/** What a link to this review cannot carry. */
export function describeLinkLoss(setup: Setup): string | undefined {
  const { dict, allowed, past } = setup.words;
  const lost =
    (dict ?? allowed) !== undefined
      ? 'your word file'
      : past !== undefined && usesPastAnswers(setup) && 'the past answers';
  return lost ? `The link cannot carry ${lost}, so its review may differ.` : undefined;
}

/** For a row whose best guess is obscure. */
export function describeBestEveryday({ bestEveryday }: ReviewRow, { display }: Alphabet): string | undefined {
  return (
    bestEveryday &&
    `The best everyday word found is ${display(bestEveryday.word)}, at a cost of ${bestEveryday.estimate ? '≈' : ''}${formatCost(bestEveryday.cost)}.`
  );
}

export function describeHardMode({ rows }: Review): string {
  const row = rows.findIndex(({ hardModeBreak }) => hardModeBreak !== undefined);
  return row < 0
    ? 'Your guesses kept to hard mode.'
    : `Your guesses did not keep to hard mode: on row ${row + 1}, ${rows[row].hardModeBreak}.`;
}

/** A summary to share. It has no letters, so it spoils nothing. */
export function shareSummary(review: Review): string {
  const { rows, won, limit, totalCost, totalLuck, mode, keptHardMode } = roundReview(review);
  const lines = rows.map(
    ({ feedback, cost, luck }) =>
      `${formatGrid([feedback])} cost ${formatCost(cost)} luck ${formatSigned(luck)}`,
  );
  const heading = `Wordle review ${won ? rows.length : 'X'}/${limit}${mode !== 'normal' && keptHardMode ? '*' : ''}`;
  return [heading, ...lines, `Total cost ${formatCost(totalCost)}, luck ${formatSigned(totalLuck)}`].join(
    '\n',
  );
}

export const STILL_REFINING = 'Still thinking: the figures marked ≈ may change a little.';

export const JUDGED_IN_EVERYDAY_WORDS = 'Best play here keeps to everyday words.';
