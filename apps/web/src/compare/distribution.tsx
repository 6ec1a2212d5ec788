import { countOf, groupDigits } from '@wordle-solver/core/client';
import type { Evaluation } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

export interface Scale {
  readonly mostGuesses: number;
  readonly mostGames: number;
}

export function Distribution({
  evaluation: { distribution, limit },
  scale,
}: {
  readonly evaluation: Evaluation;
  readonly scale: Scale;
}): ReactNode {
  // Games past the limit share one bar, since a weak strategy can trail on for a dozen guesses.
  const bars = Array.from({ length: Math.min(scale.mostGuesses, limit + 1) }, (_, i) => {
    const isLost = i === limit;
    const games = Object.entries(distribution)
      .filter(([guesses]) => (isLost ? Number(guesses) > limit : Number(guesses) === i + 1))
      .reduce((sum, [, count]) => sum + count, 0);
    return { label: isLost ? `${i + 1}+` : `${i + 1}`, games, isLost };
  });
  const tallest = Math.max(scale.mostGames, ...bars.map(({ games }) => games));
  return (
    <div
      className="distribution"
      role="img"
      aria-label={`Games by guesses taken. ${bars.map(({ label, games }) => `${label}: ${countOf(games, 'game')}`).join(', ')}.`}
    >
      {bars.map(({ label, games, isLost }) => (
        <div key={label}>
          <div className="column">
            <span
              data-lost={isLost || undefined}
              data-games={groupDigits(games)}
              style={{ height: `${(100 * games) / tallest}%` }}
            />
          </div>
          <b>{label}</b>
        </div>
      ))}
    </div>
  );
}
