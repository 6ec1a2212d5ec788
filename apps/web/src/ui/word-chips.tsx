import { lengthOf } from '@wordle-solver/core/client';
import type { Alphabet } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

export function WordChips({
  label,
  words,
  alphabet,
}: {
  readonly label: string;
  readonly alphabet: Alphabet;
  readonly words: readonly string[];
}): ReactNode {
  return (
    <ul className="chips" aria-label={label} ref={cssVariables({ length: lengthOf(words.at(0) ?? '') })}>
      {words.map((word, i) => (
        <li key={i}>{alphabet.display(word)}</li>
      ))}
    </ul>
  );
}
