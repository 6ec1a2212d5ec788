import { describeAttempt, lettersOf, type Alphabet, type Feedback } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

/** A row of tiles to look at, with or without its word. */
export function MiniRow({
  feedback,
  word,
}: {
  readonly feedback: Feedback;
  readonly word?: { readonly guess: string; readonly alphabet: Alphabet };
}): ReactNode {
  const letters = lettersOf(word?.alphabet.display(word.guess) ?? '');
  return (
    <span
      className="mini-row"
      data-blank={word ? undefined : ''}
      role="img"
      aria-label={
        word ? describeAttempt({ guess: word.guess, feedback }, word.alphabet) : feedback.join(', ')
      }
    >
      {feedback.map((tile, place) => (
        <span key={place} className="tile" data-tile={tile}>
          {letters.at(place)}
        </span>
      ))}
    </span>
  );
}
