import type { Review } from '../analysis/review.ts';
import { countOf, formatSigned } from '../basics/format.ts';
import { formatGrid } from '../notation/share.ts';
import type { Alphabet } from '../rules/alphabet.ts';

export function describeOutcome({ won, rows, answer, limit }: Review, { display }: Alphabet): string {
  const word = display(answer);
  if (won) return `${word} in ${countOf(rows.length, 'guess', 'guesses')}`;
  return rows.at(-1)?.guess === answer
    ? `${word} in ${rows.length}, past the limit of ${limit}`
    : `${word} was not found`;
}

/** The sum that ties a review together. */
export function describeSum(
  { rows, stillExpected, bestExpected, totalCost, totalLuck }: Review,
  digits = 2,
): string {
  const term = (value: number, name: string): string =>
    `${value < 0 ? '−' : '+'} ${Math.abs(value).toFixed(digits)} ${name}`;
  const taken =
    countOf(rows.length, 'guess', 'guesses') +
    (stillExpected > 0 ? ` ${term(stillExpected, 'still to go')}` : '');
  return `${taken} = ${bestExpected.toFixed(digits)} with best play ${term(totalCost, 'cost')} ${term(-totalLuck, totalLuck < 0 ? 'bad luck' : 'luck')}`;
}

export function describeHardMode({ rows }: Review): string {
  const row = rows.findIndex(({ hardModeBreak }) => hardModeBreak !== undefined);
  return row < 0
    ? 'Hard mode was kept.'
    : `Hard mode was not kept: on row ${row + 1}, ${rows[row].hardModeBreak}.`;
}

/** A summary to share. It has no letters, so it spoils nothing. */
export function shareSummary({ rows, won, limit, totalCost, totalLuck, keptHardMode }: Review): string {
  const lines = rows.map(
    ({ feedback, cost, luck }) =>
      `${formatGrid([feedback])} cost ${cost.toFixed(2)} luck ${formatSigned(luck)}`,
  );
  const heading = `Wordle review ${won ? rows.length : 'X'}/${limit}${keptHardMode ? '*' : ''}`;
  return [heading, ...lines, `Total cost ${totalCost.toFixed(2)}, luck ${formatSigned(totalLuck)}`].join(
    '\n',
  );
}
