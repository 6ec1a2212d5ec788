import { formatUsed, lengthOf } from '@wordle-solver/core/client';
import type { Alphabet, FoundWords } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

export function WordChips({
  label,
  words,
  alphabet,
  used,
}: {
  readonly label: string;
  readonly alphabet: Alphabet;
  readonly words: readonly string[];
  readonly used?: FoundWords['used'];
}): ReactNode {
  return (
    <ul className="chips" aria-label={label} ref={cssVariables({ length: lengthOf(words.at(0) ?? '') })}>
      {words.map((word, i) => (
        <li key={i}>
          {alphabet.display(word)}
          {used?.[word] && <small> {formatUsed(used[word]).replace(' ', '\n')}</small>}
        </li>
      ))}
    </ul>
  );
}
