import { displayWord, lengthOf } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

export function WordChips({
  label,
  words,
}: {
  readonly label: string;
  readonly words: readonly string[];
}): ReactNode {
  return (
    <ul className="chips" aria-label={label} ref={cssVariables({ length: lengthOf(words.at(0) ?? '') })}>
      {words.map((word, i) => (
        <li key={i}>{displayWord(word)}</li>
      ))}
    </ul>
  );
}
