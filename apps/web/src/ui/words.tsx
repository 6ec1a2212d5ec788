// Read-only words: alone, as a row of tiles, or as a long list.
import { t } from '@wordle-solver/core/base';
import { formatUsed, type FoundWords } from '@wordle-solver/core/client';
import { colorOf, describeAttempt } from '@wordle-solver/core/features/advice';
import { lengthOf, lettersOf, type Alphabet, type Feedback } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { cssVariables } from './css-variables.ts';

/** A word of the game, which a browser must not translate. */
export const Word = ({ children }: { children: ReactNode }): ReactNode => (
  <span className="word" translate="no">
    {children}
  </span>
);

interface MiniRowProps {
  feedback: Feedback;
  word?: { guess: string; alphabet: Alphabet };
}

/** A row of tiles to look at, with or without its word. */
export function MiniRow({ feedback, word }: MiniRowProps): ReactNode {
  const letters = lettersOf(word?.alphabet.display(word.guess) ?? '');
  return (
    <span
      className="mini-row"
      translate="no"
      data-blank={word ? undefined : ''}
      role="img"
      aria-label={
        word
          ? describeAttempt({ guess: word.guess, feedback }, word.alphabet)
          : feedback.map(colorOf).join(', ')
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

/** The start of a long list, and a button for more of it. The items from `rareFrom` on take a tap of their own. */
export function useMore<T>(
  items: readonly T[],
  atFirst: number,
  rareFrom = items.length,
): [shown: readonly T[], button: ReactNode] {
  const [more, setMore] = useState<{ items: readonly T[]; count: number }>();
  const count = more?.items === items ? more.count : Math.min(atFirst, rareFrom);
  const added = Math.min(
    AT_A_TIME,
    (count < rareFrom ? Math.min(rareFrom, items.length) : items.length) - count,
  );
  const button = added > 0 && (
    <button className="show-more" onClick={() => setMore({ items, count: count + added })}>
      {count < rareFrom
        ? t('Show {added, number} more', { added })
        : t('Show {added, plural, one {# rare word} other {# rare words}}', { added })}
    </button>
  );
  return [items.slice(0, count), button];
}

interface WordChipsProps {
  label: string;
  alphabet: Alphabet;
  words: readonly string[];
  used?: FoundWords['used'];
  /** How many are shown until more are asked for. */
  atFirst?: number;
  rareFrom?: number;
}

export function WordChips({
  label,
  words,
  alphabet,
  used,
  atFirst = Infinity,
  rareFrom,
}: WordChipsProps): ReactNode {
  const [shown, more] = useMore(words, atFirst, rareFrom);
  return (
    <>
      <ul
        className="chips"
        translate="no"
        aria-label={label}
        ref={cssVariables({ length: lengthOf(words.at(0) ?? '') })}
      >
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
