// Formats a guess's figures, and marks those that are bounds or estimates.
import { formatChance } from '../../base/format.ts';
import type { Figures } from '../../solver/strategies/strategy.ts';

const LOOSEST_BOUND = 0.98;

/** Only an exact certainty is 100%, and words that the game may not know are never a win. */
export function formatWin({ winChance, basis }: Figures): string | undefined {
  if (winChance === undefined || basis?.covers === 'unconfirmed') return undefined;
  // Such a bound tells only how much was set aside, and would pass for a risk.
  if (basis?.standing === 'bound' && basis.plannedWinChance === 1 && winChance < LOOSEST_BOUND)
    return undefined;
  if (winChance === 0 && basis?.standing !== 'bound') return '0%';
  if (basis?.standing === 'estimate') return `≈${Math.min(99, Math.max(1, Math.round(winChance * 100)))}%`;
  if (basis?.standing !== 'bound' || winChance > 0.999) return formatChance(winChance);
  return `≥${Math.floor(winChance * 1000) / 10}%`;
}

export function formatWorst({ worstCase, basis }: Figures): string | undefined {
  if (worstCase === undefined || basis?.standing === 'estimate') return undefined;
  return `${basis?.standing === 'bound' ? '≥' : ''}${worstCase}`;
}

/** With ≈ where a longer search might lower it. */
export const formatExpected = (
  { expectedGuesses, exact, basis }: Figures,
  digits: number,
): string | undefined =>
  expectedGuesses === undefined
    ? undefined
    : `${exact === false || basis?.covers === 'unconfirmed' ? '≈' : ''}${expectedGuesses.toFixed(digits)}`;

export function describeFigures(figures: Figures): string | undefined {
  if (figures.expectedGuesses === undefined) return undefined;
  const worst = figures.basis?.standing === 'exact' && formatWorst(figures);
  const win = formatWin(figures);
  return [`${formatExpected(figures, 2)} guesses`, worst && `at most ${worst}`, win && `${win} win`]
    .filter(Boolean)
    .join(', ');
}

/** A string from beyond the list has no known chance of being the answer. */
export const formatProbability = ({
  probability,
  unconfirmed,
}: {
  probability: number;
  unconfirmed?: true;
}): string => (unconfirmed ? '' : formatChance(probability));
