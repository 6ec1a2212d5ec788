// The figures, the chart and the list of hardest words that sum up many games.
import { countOf, formatChance, groupDigits } from '@wordle-solver/core/client';
import type { Alphabet, PlayedGame } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

interface FigureProps {
  readonly name: string;
  readonly isEstimate?: boolean;
  readonly children: ReactNode;
}

/** A named number, for a `dl`. */
export function Figure({ name, isEstimate, children }: FigureProps): ReactNode {
  return (
    <div>
      <dt>{name}</dt>
      <dd>
        {isEstimate && <small>≈ </small>}
        {children}
      </dd>
    </div>
  );
}

interface GamesChartProps {
  readonly bars: readonly { readonly label: string; readonly games: number; readonly isLost?: boolean }[];
  /** The games at the top of the scale, where charts share one. */
  readonly mostGames?: number;
  /** The bars are shares of all games, and no counts. */
  readonly inShares?: boolean;
}

/** Games by the guesses that they took. */
export function GamesChart({ bars, inShares, mostGames = inShares ? 0 : 1 }: GamesChartProps): ReactNode {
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

export function Hardest({
  games,
  alphabet,
}: {
  readonly games: readonly PlayedGame[];
  readonly alphabet: Alphabet;
}): ReactNode {
  return (
    <details>
      <summary>Hardest words</summary>
      <ol className="hardest">
        {games.map(({ answers, guesses }, i) => (
          <li key={i}>
            <span className="word">{answers.map(alphabet.display).join(' ')}</span>
            <span className="muted">
              {guesses.length}: {guesses.map(alphabet.display).join(' › ')}
            </span>
          </li>
        ))}
      </ol>
    </details>
  );
}
