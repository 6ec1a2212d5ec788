// Read-only words: as a row of tiles, or as a long list.
import { groupDigits } from '@wordle-solver/core/base';
import { formatUsed, type FoundWords } from '@wordle-solver/core/client';
import { describeAttempt } from '@wordle-solver/core/features/advice';
import { lengthOf, lettersOf, type Alphabet, type Feedback } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

/** A row of tiles to look at, with or without its word. */
export function MiniRow({
  feedback,
  word,
}: {
  feedback: Feedback;
  word?: { guess: string; alphabet: Alphabet };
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

const AT_A_TIME = 300;

/** The start of a long list, and a button for more of it. */
export function useMore<T>(items: readonly T[], atFirst: number): [shown: readonly T[], button: ReactNode] {
  const [more, setMore] = useState({ items, count: 0 });
  const count = atFirst + (more.items === items ? more.count : 0);
  const button = count < items.length && (
    <button className="show-more" onClick={() => setMore({ items, count: count - atFirst + AT_A_TIME })}>
      Show {groupDigits(Math.min(AT_A_TIME, items.length - count))} more
    </button>
  );
  return [items.slice(0, count), button];
}

export function WordChips({
  label,
  words,
  alphabet,
  used,
  atFirst = Infinity,
}: {
  label: string;
  alphabet: Alphabet;
  words: readonly string[];
  used?: FoundWords['used'];
  /** How many are shown until more are asked for. */
  atFirst?: number;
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
