import type { Evaluation } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { GamesChart } from '../ui/games-chart.tsx';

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
  return <GamesChart bars={bars} mostGames={scale.mostGames} />;
}
