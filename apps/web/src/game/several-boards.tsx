import { groupDigits, type BoardView, type RowView } from '@wordle-solver/core/client';
import { Check, Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { BoardRow } from './board-row.tsx';
import type { GameProps } from './game-props.ts';

const WORDS_NAMED = 3;

const isFolded = ({ solvedWith, rows }: BoardView): boolean =>
  solvedWith !== undefined && rows.every(({ kind }) => kind === 'played');

/** The row being entered always shows. The others give way to it, the oldest first. */
function Board({ board, ...props }: GameProps & { readonly board: number }): ReactNode {
  const { view, dispatch } = props;
  const { rows, summary } = view.boards[board];
  const draft = rows.find(({ kind }) => kind === 'draft');
  const at = draft ? rows.indexOf(draft) : rows.length;
  const drawn = (part: readonly RowView[]): ReactNode =>
    part.map((row) => <BoardRow key={row.row} {...props} board={board} row={row} />);
  const words =
    at > 0 ? summary?.candidates.slice(0, WORDS_NAMED).map(({ word }) => view.alphabet.display(word)) : [];
  return (
    <div className="board" role="group" aria-label={`Board ${board + 1}`}>
      <div className="board-name">
        <b>{board + 1}</b>
        {summary && <span>{groupDigits(summary.candidateCount)} left</span>}
        {draft?.tiles[0].tile ? (
          <button
            aria-pressed={draft.tiles.every(({ tile }) => tile === 'correct')}
            onClick={() => dispatch({ type: 'solve', board })}
          >
            <Check />
            Solved
          </button>
        ) : (
          <span className="board-words">
            {words?.map((word) => (
              <span key={word}>{word}</span>
            ))}
          </span>
        )}
      </div>
      <div className="rows-before">{drawn(rows.slice(0, at))}</div>
      {drawn(rows.slice(at, at + 1))}
      <div className="rows-after">{drawn(rows.slice(at + 1))}</div>
    </div>
  );
}

export function SeveralBoards(props: GameProps): ReactNode {
  const { state, view, dispatch } = props;
  const { display } = view.alphabet;
  return (
    <div className="several" ref={cssVariables({ length: state.setup.game.length })}>
      <div className="board-grid">
        {view.boards.map((each, board) => !isFolded(each) && <Board key={board} {...props} board={board} />)}
      </div>
      {/* The latest first, since on a phone they share one line. */}
      <div className="board-chips" role="group" aria-label="Guesses" tabIndex={0}>
        {state.rows
          .map(({ guess }, row) => {
            const solved = view.boards.flatMap((each, board) =>
              isFolded(each) && each.rows.length === row + 1 ? board + 1 : [],
            );
            const name = solved.length > 0 ? `Board ${solved.join(', ')}: ${display(guess)}` : display(guess);
            return (
              <button
                key={row}
                className={solved.length > 0 ? 'solved' : undefined}
                aria-label={`Edit row ${row + 1}, ${name}`}
                disabled={state.practice !== undefined}
                onClick={() => dispatch({ type: 'edit', row })}
              >
                {name}
                {!state.practice && <Pencil />}
              </button>
            );
          })
          .reverse()}
      </div>
    </div>
  );
}
