import { compact, t } from '@wordle-solver/core/base';
import { colorOf } from '@wordle-solver/core/features/advice';
import type { BoardView, RowView, TileView, View } from '@wordle-solver/core/session';
import { Check, Pencil } from 'lucide-react';
import { useEffect, useLayoutEffect, type ReactNode, type RefObject } from 'react';
import { cssVariables } from '../ui/css-variables.ts';
import { IconButton } from '../ui/layout.tsx';
import type { GameProps } from './game-props.ts';

type BoardProps = GameProps & { board: number };

const describeTile = ({ letter, tile, inConflict }: TileView, place: number): string =>
  compact([
    t('Letter {place}', { place: place + 1 }),
    letter || t('empty'),
    tile && colorOf(tile),
    inConflict && t('in conflict'),
  ]).join(', ');

function EmptyRow({ length }: { length: number }): ReactNode {
  return (
    <div className="row" data-kind="empty" aria-hidden>
      {Array.from({ length }, (_, place) => (
        <span key={place} className="tile" />
      ))}
    </div>
  );
}

function BoardRow({ state, dispatch, board, ...props }: BoardProps & { row: RowView }): ReactNode {
  const { kind, row, tiles } = props.row;
  // Among several boards, played rows are too low to tap, and are edited from the list of guesses.
  const isEditable = kind === 'played' && !state.practice && state.setup.game.boards === 1;
  return (
    <div
      className="row"
      translate="no"
      ref={cssVariables({ row })}
      data-kind={kind}
      data-draft-of={kind === 'draft' ? board : undefined}
      role="group"
      aria-label={t('Row {row}', { row: row + 1 })}
    >
      {tiles.map((view, place) => {
        const { letter, tile, inConflict } = view;
        const look = {
          className: 'tile',
          'data-tile': tile,
          'data-conflict': inConflict || undefined,
          'aria-label': describeTile(view, place),
        };
        return isEditable || (kind === 'draft' && tile) ? (
          <button
            key={place}
            {...look}
            data-repeats
            // The keyboard reaches a played row through its edit button, which saves five stops a row.
            tabIndex={isEditable ? -1 : undefined}
            onClick={() => dispatch({ type: 'cycle', board, place, row: isEditable ? row : undefined })}
          >
            {letter}
          </button>
        ) : (
          <span key={place} {...look} role="img">
            {letter}
          </span>
        );
      })}
      {isEditable && (
        <IconButton
          className="icon-button edit"
          icon={Pencil}
          label={t('Edit row {row}', { row: row + 1 })}
          onClick={() => dispatch({ type: 'edit', row })}
        />
      )}
    </div>
  );
}

const WORDS_NAMED = 3;

const isSolved = ({ solvedWith, rows }: BoardView): boolean =>
  solvedWith !== undefined && rows.every(({ kind }) => kind === 'played');

/** The board whose rows the player has to compare with the game. */
const boardToRepair = ({ repairs }: View): number | undefined =>
  repairs.find(({ isUrgent }) => isUrgent)?.board;

/** The row being entered always shows, or else the last. The others give way to it, the oldest first. */
function Board({ board, ...props }: BoardProps): ReactNode {
  const { view, dispatch } = props;
  const { rows, summary, wordsLeft: count = 0 } = view.boards[board];
  const draft = rows.find(({ kind }) => kind === 'draft');
  const at = draft ? rows.indexOf(draft) : Math.max(0, rows.length - 1);
  const drawn = (part: readonly RowView[]): ReactNode =>
    part.map((row) => <BoardRow key={row.row} {...props} board={board} row={row} />);
  const solved = isSolved(view.boards[board]);

  const words =
    at > 0 && !solved
      ? summary?.candidates
          .slice(0, Math.min(count, WORDS_NAMED))
          .map(({ word }) => view.alphabet.display(word))
      : [];
  return (
    <div
      className="board"
      role="group"
      aria-label={t('Board {board}', { board: board + 1 })}
      data-in-full={board === boardToRepair(view) || undefined}
    >
      <div className="board-name">
        <b>{board + 1}</b>
        {solved ? (
          <span className="board-solved">
            <Check /> {t('Solved')}
          </span>
        ) : (
          summary && <span>{t('{count, number} left', { count })}</span>
        )}
        {draft?.tiles[0].tile ? (
          <button
            aria-pressed={draft.tiles.every(({ tile }) => tile === 'correct')}
            onClick={() => dispatch({ type: 'solve', board })}
          >
            {t('All green')}
          </button>
        ) : (
          <span className="board-words" translate="no">
            {words?.map((word) => (
              <span key={word}>{word}</span>
            ))}
          </span>
        )}
      </div>
      <div className="rows-before" ref={cssVariables({ count: at })}>
        {drawn(rows.slice(0, at))}
      </div>
      {drawn(rows.slice(at, at + 1))}
      <div className="rows-after" ref={cssVariables({ count: rows.slice(at + 1).length })}>
        {drawn(rows.slice(at + 1))}
      </div>
    </div>
  );
}

function SeveralBoards(props: GameProps): ReactNode {
  const { state, view, dispatch } = props;
  const { display } = view.alphabet;
  return (
    <div className="several" ref={cssVariables({ length: state.setup.game.length })}>
      <div className="board-grid">
        {view.boards.map((_, board) => (
          <Board key={board} {...props} board={board} />
        ))}
      </div>
      {/* The latest first, since on a phone they share one line. */}
      <div className="board-chips" translate="no" role="group" aria-label={t('Guesses')} tabIndex={0}>
        {state.rows
          .map(({ guess }, row) => {
            const solved = view.boards.flatMap((each, board) =>
              isSolved(each) && each.rows.length === row + 1 ? board + 1 : [],
            );
            const name =
              solved.length > 0
                ? t('Board {boards}: {word}', { boards: solved.join(', '), word: display(guess) })
                : display(guess);
            return (
              <button
                key={row}
                className={solved.length > 0 ? 'solved' : undefined}
                aria-label={t('Edit row {row}, {name}', { row: row + 1, name })}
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

const USUAL_ROWS = 6;

export function Boards({ ref, ...props }: GameProps & { ref: RefObject<HTMLDivElement | null> }): ReactNode {
  const { state, view } = props;
  const { length } = state.setup.game;
  const { rows } = view.boards[0];
  const height = Math.max(rows.length, Math.min(view.limit, USUAL_ROWS));
  const isAlone = view.boards.length === 1;
  // Boards that outgrow the screen scroll by themselves: one to its newest row, several back to the first.
  useEffect(() => {
    ref.current?.scrollTo({ top: isAlone ? ref.current.scrollHeight : 0 });
  }, [ref, state.rows.length, isAlone]);
  const toRepair = boardToRepair(view);
  useEffect(() => {
    ref.current?.querySelector('[data-in-full]')?.scrollIntoView({ block: 'nearest' });
  }, [ref, toRepair, state.rows.length]);
  useLayoutEffect(
    () => void cssVariables({ length, 'all-rows': height, 'used-rows': rows.length })(ref.current),
    [ref, length, height, rows.length],
  );
  return (
    <div className="boards" ref={ref} role="group" aria-label={t('The game')} tabIndex={0}>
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
