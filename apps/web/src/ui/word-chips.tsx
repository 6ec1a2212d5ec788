import { formatUsed, lengthOf, type Alphabet, type FoundWords } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';

import { cssVariables } from './css-variables.ts';
import { useMore } from './use-more.tsx';

export function WordChips({
  label,
  words,
  alphabet,
  used,
  atFirst = Infinity,
}: {
  readonly label: string;
  readonly alphabet: Alphabet;
  readonly words: readonly string[];
  readonly used?: FoundWords['used'];
  /** How many are shown until more are asked for. */
  readonly atFirst?: number;
}): ReactNode {
  const [shown, more] = useMore(words, atFirst);
  return (
    <>
      <ul className="chips" aria-label={label} ref={cssVariables({ length: lengthOf(words.at(0) ?? '') })}>
        {shown.map((word, i) => (
          <li key={i}>
            {alphabet.display(word)}
            {used?.[word] && <small> {formatUsed(used[word]).replace(' ', '\n')}</small>}
          </li>
        ))}
      </ul>
      {more}
    </>
  );
}
