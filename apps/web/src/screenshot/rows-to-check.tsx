import { InputError, orInputError, t } from '@wordle-solver/core/base';
import { colorOf } from '@wordle-solver/core/features/advice';
import type { Corrections, Reading, ScreenshotGame, Spot } from '@wordle-solver/core/features/screenshot';
import {
  addRow,
  confirmTile,
  correctTile,
  describeCut,
  doubtsAt,
  firstDoubt,
  removeRow,
  screenshotGame,
  startCorrections,
} from '@wordle-solver/core/features/screenshot';
import { alphabetOf } from '@wordle-solver/core/game';
import { lettersOf } from '@wordle-solver/core/rules';
import { useState, type ReactNode } from 'react';
import { useSolverState } from '../session/hooks.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { Button } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';
import { Picture } from './picture.tsx';
import { TakeGame } from './take-game.tsx';
import { TileEditor } from './tile-editor.tsx';

function guidance({ rows, spot }: Corrections): string {
  const { letter, tile } = spot ? doubtsAt(rows, spot) : { letter: false, tile: false };
  if (letter && tile)
    return t('Compare the tile marked “?” with the picture, and tap its letter and its colour.');
  if (letter || tile) return letter ? t('Now tap this tile’s letter.') : t('Now tap this tile’s colour.');
  return firstDoubt(rows) ? t('Check the tiles marked “?”.') : t('If a tile is wrong, tap it.');
}

interface Props {
  file: File;
  reading: Reading;
  onTake: (game: ScreenshotGame) => void;
}

const keepInView = (tile: HTMLElement | null): void => tile?.scrollIntoView({ block: 'nearest' });

/** Every control is always there, if only disabled, so that nothing moves under a finger. */
export function RowsToCheck({ file, reading, onTake }: Props): ReactNode {
  const { setup } = useSolverState();
  const [corrections, setCorrections] = useState(() => startCorrections(reading.rows));
  const { rows, spot } = corrections;
  const alphabet = alphabetOf(setup.game);
  const game = orInputError(() => screenshotGame(setup, rows));
  const { feedback: boards } = rows[0];
  const { length } = boards[0]!;
  const isChosen = ({ row, board, place }: Spot): boolean =>
    row === spot?.row && board === spot.board && place === spot.place;
  const isUnsure = (tile: Spot): boolean => Object.values(doubtsAt(rows, tile)).includes(true);

  const rowOn = (board: number, row: number): ReactNode => {
    const { guess, feedback } = rows[row];
    const letters = lettersOf(guess).map((letter) => alphabet.display(letter).trim());
    return (
      feedback[board] && (
        <div key={row} role="group" aria-label={t('Row {row}', { row: row + 1 })}>
          {feedback[board].map((tile, place) => {
            const own = { row, board, place };
            return (
              <button
                key={place}
                className="tile"
                translate="no"
                ref={isChosen(own) ? keepInView : undefined}
                data-tile={tile}
                data-unsure={isUnsure(own) || undefined}
                aria-label={t(
                  'Letter {place}, {letter}, {color}{isUnsure, select, true {, unsure} other {}}',
                  {
                    place: place + 1,
                    letter: letters[place] || t('empty'),
                    color: colorOf(tile),
                    isUnsure: isUnsure(own),
                  },
                )}
                aria-pressed={isChosen(own)}
                onClick={() => setCorrections({ rows, spot: own })}
              >
                {letters[place]}
              </button>
            );
          })}
        </div>
      )
    );
  };
  const addAt = (row: number) => (): void => setCorrections(addRow(corrections, row));

  return (
    <section className="screenshot-rows" ref={cssVariables({ length, across: Math.min(2, boards.length) })}>
      <div className="screenshot-message">
        {game instanceof InputError ? (
          <ErrorText>{explain(game)}</ErrorText>
        ) : (
          <p role="status">
            {rows.length === reading.rows.length && describeCut(reading)} {guidance(corrections)}
          </p>
        )}
      </div>
      <div className="screenshot-sides" data-stacked={boards.length > 1 || length > 6 || undefined}>
        <Picture file={file} />
        <div className="screenshot-boards">
          {boards.map((_, board) => (
            <div key={board} role="group" aria-label={t('Board {board}', { board: board + 1 })}>
              {rows.map((_, row) => rowOn(board, row))}
            </div>
          ))}
        </div>
      </div>
      <div className="toolbar">
        <Button className="tool" label={t('Add row above')} onClick={addAt(spot?.row ?? 0)} />
        <Button
          className="tool"
          label={t('Add row below')}
          onClick={addAt(spot ? spot.row + 1 : rows.length)}
        />
        <Button
          className="tool"
          label={t('Remove row')}
          disabled={!spot || rows.length === 1}
          onClick={() => setCorrections(removeRow)}
        />
      </div>
      <TileEditor
        alphabet={alphabet}
        repeats={spot && rows[spot.row].isAdded}
        onCorrect={spot && ((change) => setCorrections(correctTile(corrections, change)))}
        onConfirm={spot && isUnsure(spot) ? () => setCorrections(confirmTile) : undefined}
      />
      <TakeGame game={game instanceof InputError ? undefined : game} setup={setup} onTake={onTake} />
    </section>
  );
}
