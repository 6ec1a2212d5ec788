import { countOf, formatChance, groupDigits } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

interface Props {
  readonly bars: readonly { readonly label: string; readonly games: number; readonly isLost?: boolean }[];
  /** The games at the top of the scale, where charts share one. */
  readonly mostGames?: number;
  /** The bars are shares of all games, and no counts. */
  readonly inShares?: boolean;
}

/** Games by the guesses that they took. */
export function GamesChart({ bars, inShares, mostGames = inShares ? 0 : 1 }: Props): ReactNode {
  const tallest = Math.max(mostGames, ...bars.map(({ games }) => games));
  return (
    <div
      className="distribution"
      role="img"
      aria-label={`Games by guesses taken. ${bars.map(({ label, games }) => `${label}: ${inShares ? formatChance(games) : countOf(games, 'game')}`).join(', ')}.`}
    >
      {bars.map(({ label, games, isLost }) => (
        <div key={label}>
          <div className="column">
            <span
              data-lost={isLost || undefined}
              data-games={(inShares ? formatChance : groupDigits)(games)}
              style={{ height: `${(100 * games) / tallest}%` }}
            />
          </div>
          <b>{label}</b>
        </div>
      ))}
    </div>
  );
}
