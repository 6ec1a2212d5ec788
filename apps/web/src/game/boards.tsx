import { countOf, groupDigits } from '@wordle-solver/core/client';
import { Check, Pencil } from 'lucide-react';
import { useEffect } from 'react';
import type { ReactNode, RefObject } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { BoardRow, EmptyRow } from './board-row.tsx';
import type { GameProps } from './game-props.ts';

const USUAL_ROWS = 6;

function OneBoard(props: GameProps): ReactNode {
  const { state, view } = props;
  const { rows } = view.boards[0];
  const { length } = state.setup.words;
  const height = Math.max(rows.length, Math.min(view.limit, USUAL_ROWS));
  return (
    <div className="board" ref={cssVariables({ length, rows: height })}>
      {Array.from({ length: height }, (_, i) =>
        i < rows.length ? (
          <BoardRow key={i} {...props} board={0} row={rows[i]} />
        ) : (
          <EmptyRow key={i} length={length} />
        ),
      )}
    </div>
  );
}

function SeveralBoards(props: GameProps): ReactNode {
  const { state, view, dispatch } = props;
  const isFolded = (board: number): boolean =>
    view.boards[board].solvedWith !== undefined &&
    view.boards[board].rows.every(({ kind }) => kind === 'played');
  return (
    <div className="several" ref={cssVariables({ length: state.setup.words.length })}>
      <div className="board-chips">
        <span className="muted">
          {state.rows.length} of {view.limit} guesses ·{' '}
          {countOf(view.boards.filter(({ solvedWith }) => !solvedWith).length, 'board')} open
        </span>
      </div>
      <div className="board-grid">
        {view.boards.map(({ rows, survey }, board) =>
          isFolded(board) ? null : (
            <div key={board} className="board" role="group" aria-label={`Board ${board + 1}`}>
              <p className="board-name">
                <b>Board {board + 1}</b>
                {survey && <span>{groupDigits(survey.candidateCount)} left</span>}
              </p>
              {rows.map((row, i) => (
                <BoardRow key={i} {...props} board={board} row={row} />
              ))}
            </div>
          ),
        )}
      </div>
      <div className="board-chips">
        {view.boards.map(({ solvedWith }, board) =>
          isFolded(board) ? (
            <span key={board} className="solved">
              <Check />
              Board {board + 1}: {view.alphabet.display(solvedWith!)}
            </span>
          ) : null,
        )}
      </div>
      <div className="board-chips">
        {!state.practice &&
          state.rows.map(({ guess }, row) => (
            <button
              key={row}
              aria-label={`Edit row ${row + 1}, ${view.alphabet.display(guess)}`}
              onClick={() => dispatch({ type: 'edit', row })}
            >
              {view.alphabet.display(guess)}
              <Pencil />
            </button>
          ))}
      </div>
    </div>
  );
}

export function Boards({
  ref,
  ...props
}: GameProps & { readonly ref: RefObject<HTMLDivElement | null> }): ReactNode {
  const { rows } = props.state;
  const isAlone = props.view.boards.length === 1;
  // Boards that outgrow the screen scroll by themselves: one to its newest row, several back to the first.
  useEffect(() => {
    ref.current?.scrollTo({ top: isAlone ? ref.current.scrollHeight : 0 });
  }, [ref, rows.length, isAlone]);
  return (
    <div className="boards" ref={ref} role="group" aria-label="The game" tabIndex={0}>
      {isAlone ? <OneBoard {...props} /> : <SeveralBoards {...props} />}
    </div>
  );
}
