import type { InferredRow } from '@wordle-solver/core/features/group';
import { describeInferredCount, describeInferredLeft } from '@wordle-solver/core/features/group';
import type { Alphabet, Feedback } from '@wordle-solver/core/rules';
import type { ReactNode } from 'react';
import { useShowsDetails } from '../session/hooks.ts';
import { MiniRow, Word } from '../ui/words.tsx';

interface Props {
  grid: readonly Feedback[];
  rows: readonly InferredRow[];
  alphabet: Alphabet;
}

/** Somebody's squares, each row with its likeliest words. */
export function InferredWords({ grid, rows, alphabet }: Props): ReactNode {
  const showsDetails = useShowsDetails();
  return (
    <ol className="inferred stack tight">
      {rows.map((row, i) => (
        <li key={i}>
          <div>
            <MiniRow feedback={grid[i]} />
            <small>{describeInferredLeft(row, grid[i], showsDetails)}</small>
          </div>
          <p>
            <Word>{row.words.map(alphabet.display).join(' ')}</Word>{' '}
            <small>{describeInferredCount(row, showsDetails)}</small>
          </p>
        </li>
      ))}
    </ol>
  );
}
