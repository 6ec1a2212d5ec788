import type { RowView, TileView } from '@wordle-solver/core/client';
import { Pencil } from 'lucide-react';
import type { ReactNode } from 'react';
import type { GameProps } from './game-props.ts';

const describeTile = ({ letter, tile, inConflict }: TileView, place: number): string =>
  [`Letter ${place + 1}`, letter || 'empty', tile, inConflict && 'in conflict'].filter(Boolean).join(', ');

export function EmptyRow({ length }: { readonly length: number }): ReactNode {
  return (
    <div className="row" data-kind="empty" aria-hidden>
      {Array.from({ length }, (_, place) => (
        <span key={place} className="tile" />
      ))}
    </div>
  );
}

export function BoardRow({
  state,
  dispatch,
  board,
  row: { kind, row, tiles },
}: GameProps & { readonly board: number; readonly row: RowView }): ReactNode {
  // Among several boards, played rows are too low to tap, and are edited from the list of guesses.
  const isEditable = kind === 'played' && !state.practice && state.setup.game.boards === 1;
  return (
    <div
      className="row"
      data-kind={kind}
      data-draft-of={kind === 'draft' ? board : undefined}
      role="group"
      aria-label={`Row ${row + 1}`}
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
        <button
          className="icon-button edit"
          aria-label={`Edit row ${row + 1}`}
          onClick={() => dispatch({ type: 'edit', row })}
        >
          <Pencil />
        </button>
      )}
    </div>
  );
}
