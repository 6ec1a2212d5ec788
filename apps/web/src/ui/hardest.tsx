import type { Alphabet, PlayedGame } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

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
