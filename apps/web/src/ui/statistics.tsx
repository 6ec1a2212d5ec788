// The figures, the chart and the list of hardest words that sum up many games.
import { groupDigits, t } from '@wordle-solver/core/base';
import type { GamesBar, PlayedGame } from '@wordle-solver/core/client';
import type { Alphabet } from '@wordle-solver/core/rules';
import type { ReactNode } from 'react';
import { Word } from './words.tsx';

interface FigureProps {
  name: string;
  isEstimate?: boolean;
  children: ReactNode;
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
  bars: readonly GamesBar[];
  /** The amount at the top of the scale, where charts share one. */
  scale?: number;
  format?: (amount: number) => string;
}

/** Games by the guesses that they took. */
export function GamesChart({ bars, scale = 1, format = groupDigits }: GamesChartProps): ReactNode {
  const tallest = Math.max(scale, ...bars.map(({ amount }) => amount));
  const spoken = bars.map(({ label, amount }) => `${label}: ${format(amount)}`).join(', ');
  return (
    <div className="distribution" role="img" aria-label={t('Games by guesses taken. {spoken}.', { spoken })}>
      {bars.map(({ label, amount, isLost }) => (
        <div key={label}>
          <div className="column">
            <span
              data-lost={isLost || undefined}
              data-games={format(amount)}
              style={{ height: `${(100 * amount) / tallest}%` }}
            />
          </div>
          <b>{label}</b>
        </div>
      ))}
    </div>
  );
}

interface HardestProps {
  games: readonly PlayedGame[];
  alphabet: Alphabet;
  /** A longer game is shown as lost. */
  limit?: number;
}

export function Hardest({ games, alphabet, limit = Infinity }: HardestProps): ReactNode {
  return (
    <details>
      <summary>{t('Hardest words')}</summary>
      <ol className="hardest" translate="no">
        {games.map(({ answers, guesses }, i) => (
          <li key={i}>
            <Word>{answers.map(alphabet.display).join(' ')}</Word>
            <span className="muted">
              {guesses.length > limit ? t('Lost') : guesses.length}:{' '}
              {guesses.slice(0, limit).map(alphabet.display).join(' › ')}
            </span>
          </li>
        ))}
      </ol>
    </details>
  );
}
