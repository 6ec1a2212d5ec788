import {
  alphabetOf,
  describeCut,
  firstDoubt,
  InputError,
  lettersOf,
  mendTile,
  orInputError,
  picturedGame,
  type PicturedGame,
  type Reading,
  type Spot,
} from '@wordle-solver/core/client';
import { useState, type ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { ErrorText } from '../ui/messages.tsx';
import { explain } from '../ui/remedies.ts';
import { TakeGame } from './take-game.tsx';
import { TileEditor } from './tile-editor.tsx';

interface Props {
  readonly reading: Reading;
  readonly onTake: (game: PicturedGame) => void;
}

const keepInView = (tile: HTMLElement | null): void => tile?.scrollIntoView({ block: 'nearest' });

export function RowsToCheck({ reading, onTake }: Props): ReactNode {
  const { setup } = useSolverState();
  const [rows, setRows] = useState(reading.rows);
  const [spot, setSpot] = useState(firstDoubt(rows));
  const alphabet = alphabetOf(setup.game);
  const game = orInputError(() => picturedGame(setup, rows));
  const { feedback: boards } = rows[0];
  const isChosen = ({ row, board, place }: Spot): boolean =>
    row === spot?.row && board === spot.board && place === spot.place;

  const rowOn = (board: number, row: number): ReactNode => {
    const { guess, feedback, doubts } = rows[row];
    const letters = lettersOf(alphabet.display(guess));
    return (
      feedback[board] && (
        <div key={row} role="group" aria-label={`Row ${row + 1}`}>
          {feedback[board].map((tile, place) => {
            const [own, isUnsure] = [{ row, board, place }, doubts.includes(place)];
            return (
              <button
                key={place}
                className="tile"
                ref={isChosen(own) ? keepInView : undefined}
                data-tile={tile}
                data-unsure={isUnsure || undefined}
                aria-label={`Letter ${place + 1}, ${letters[place]}, ${tile}${isUnsure ? ', unsure' : ''}`}
                aria-pressed={isChosen(own)}
                onClick={() => setSpot(isChosen(own) ? undefined : own)}
              >
                {letters[place]}
              </button>
            );
          })}
        </div>
      )
    );
  };

  return (
    <section
      className="pictured"
      ref={cssVariables({ length: boards[0]!.length, across: Math.min(2, boards.length) })}
    >
      <p role="status">
        {describeCut(reading)}{' '}
        {firstDoubt(rows) ? 'Check the tiles marked “?”.' : 'If a tile is wrong, tap it.'}
      </p>
      <div className="pictured-boards">
        {boards.map((_, board) => (
          <div key={board} role="group" aria-label={`Board ${board + 1}`}>
            {rows.map((_, row) => rowOn(board, row))}
          </div>
        ))}
      </div>

      {spot && (
        <TileEditor
          alphabet={alphabet}
          onMend={(change) => {
            const mended = mendTile(rows, spot, change);
            setRows(mended);
            setSpot(firstDoubt(mended));
          }}
        />
      )}
      {game instanceof InputError ? (
        <ErrorText>{explain(game)}</ErrorText>
      ) : (
        <TakeGame game={game} setup={setup} onTake={onTake} />
      )}
    </section>
  );
}
