import { describeAttempt, displayWord, lettersOf } from '@wordle-solver/core/client';
import type { Feedback } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

/** A row of tiles to look at, with or without its word. */
export function MiniRow({
  feedback,
  guess,
}: {
  readonly feedback: Feedback;
  readonly guess?: string;
}): ReactNode {
  const letters = lettersOf(displayWord(guess ?? ''));
  return (
    <span
      className="mini-row"
      data-blank={guess ? undefined : ''}
      role="img"
      aria-label={guess ? describeAttempt({ guess, feedback }) : feedback.join(', ')}
    >
      {feedback.map((tile, place) => (
        <span key={place} className="tile" data-tile={tile}>
          {letters.at(place)}
        </span>
      ))}
    </span>
  );
}
