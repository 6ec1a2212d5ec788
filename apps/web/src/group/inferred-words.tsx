import { describeInferredCount, describeInferredLeft } from '@wordle-solver/core/client';
import type { Alphabet, Feedback, InferredRow } from '@wordle-solver/core/client';
import type { ReactNode } from 'react';
import { MiniRow } from '../ui/words.tsx';

interface Props {
  readonly grid: readonly Feedback[];
  readonly rows: readonly InferredRow[];
  readonly alphabet: Alphabet;
}

/** Somebody's squares, each row with its likeliest words. */
export function InferredWords({ grid, rows, alphabet }: Props): ReactNode {
  return (
    <ol className="behind">
      {rows.map((row, i) => (
        <li key={i}>
          <div>
            <MiniRow feedback={grid[i]} />
            <small>{describeInferredLeft(row, grid[i])}</small>
          </div>
          <p>
            <span className="word">{row.words.map(alphabet.display).join(' ')}</span>{' '}
            {(row.count === 0 || row.count > row.words.length) && <small>{describeInferredCount(row)}</small>}
          </p>
        </li>
      ))}
    </ol>
  );
}
