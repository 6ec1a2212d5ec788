import { describeInferredCount, describeInferredLeft } from '@wordle-solver/core/features/group';
import type { InferredRow } from '@wordle-solver/core/features/group';
import type { Alphabet, Feedback } from '@wordle-solver/core/rules';
import type { ReactNode } from 'react';
import { MiniRow } from '../ui/words.tsx';

interface Props {
  grid: readonly Feedback[];
  rows: readonly InferredRow[];
  alphabet: Alphabet;
}

/** Somebody's squares, each row with its likeliest words. */
export function InferredWords({ grid, rows, alphabet }: Props): ReactNode {
  return (
    <ol className="inferred">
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
