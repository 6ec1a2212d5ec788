import { useEffect, useLayoutEffect, type ReactNode, type RefObject } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { BoardRow, EmptyRow } from './board-row.tsx';
import type { GameProps } from './game-props.ts';
import { SeveralBoards } from './several-boards.tsx';

const USUAL_ROWS = 6;

export function Boards({
  ref,
  ...props
}: GameProps & { readonly ref: RefObject<HTMLDivElement | null> }): ReactNode {
  const { state, view } = props;
  const { length } = state.setup.game;
  const { rows } = view.boards[0];
  const height = Math.max(rows.length, Math.min(view.limit, USUAL_ROWS));
  const isAlone = view.boards.length === 1;
  // Boards that outgrow the screen scroll by themselves: one to its newest row, several back to the first.
  useEffect(() => {
    ref.current?.scrollTo({ top: isAlone ? ref.current.scrollHeight : 0 });
  }, [ref, state.rows.length, isAlone]);
  useLayoutEffect(
    () => void cssVariables({ length, 'all-rows': height, 'used-rows': rows.length })(ref.current),
    [ref, length, height, rows.length],
  );
  return (
    <div className="boards" ref={ref} role="group" aria-label="The game" tabIndex={0}>
      {isAlone ? (
        <div className="board">
          {Array.from({ length: height }, (_, i) =>
            i < rows.length ? (
              <BoardRow key={i} {...props} board={0} row={rows[i]} />
            ) : (
              <EmptyRow key={i} length={length} />
            ),
          )}
        </div>
      ) : (
        <SeveralBoards {...props} />
      )}
    </div>
  );
}
