import { InputError, orInputError, unlessBad } from '@wordle-solver/core/base';
import { matchInDiary } from '@wordle-solver/core/features/diary';
import { BLANK_REVIEW_FORM, submitReview } from '@wordle-solver/core/features/review';
import type { Reading, ScreenshotGame, Spot } from '@wordle-solver/core/features/screenshot';
import {
  correctTile,
  describeCut,
  firstDoubt,
  screenshotGame,
} from '@wordle-solver/core/features/screenshot';
import { alphabetOf, type Setup } from '@wordle-solver/core/game';
import { lettersOf, TILES, type Alphabet, type Tile } from '@wordle-solver/core/rules';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { keepInDiary, useDiary } from '../session/diary.ts';
import { useDocumentEvent, useProfile, useSolverState } from '../session/hooks.ts';
import { cssVariables } from '../ui/css-variables.ts';
import { CheckField } from '../ui/fields.tsx';
import { Button } from '../ui/layout.tsx';
import { ErrorText, explain } from '../ui/messages.tsx';

interface TileEditorProps {
  alphabet: Alphabet;
  onCorrect: (change: { letter?: string; tile?: Tile }) => void;
}

/** One tap gives the chosen tile another letter or colour. Real letter keys work too. */
function TileEditor({ alphabet, onCorrect }: TileEditorProps): ReactNode {
  const keys = alphabet.keys();
  useDocumentEvent('keydown', ({ key, ctrlKey, metaKey }) => {
    const letter = key.toLowerCase();
    if (!ctrlKey && !metaKey && keys.flat().includes(letter)) onCorrect({ letter });
  });

  return (
    <div className="keyboard" role="group" aria-label="Correct the tile">
      {keys.map((letters, row) => (
        <div key={row}>
          {letters.map((letter) => (
            <button key={letter} className="key" tabIndex={-1} onClick={() => onCorrect({ letter })}>
              {alphabet.display(letter)}
            </button>
          ))}
        </div>
      ))}
      <div className="colors">
        {TILES.map((tile) => (
          <button key={tile} className="key" data-tile={tile} onClick={() => onCorrect({ tile })}>
            {tile}
          </button>
        ))}
      </div>
    </div>
  );
}

interface TakeGameProps {
  game: ScreenshotGame;
  setup: Setup;
  onTake: (game: ScreenshotGame) => void;
}

/** Closes the dialog that it is in. */
function TakeGame({ game, setup, onTake }: TakeGameProps): ReactNode {
  const [diary, { today }] = [useDiary(), useProfile()];
  const [keeps, setKeeps] = useState(true);
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => button.current?.focus({ preventScroll: true }), []);
  // A lost game has to wait for its answer.
  const round =
    game.outcome === 'won' &&
    unlessBad(() => submitReview(setup, { ...BLANK_REVIEW_FORM, game: game.text }, { today }));
  const finished = round && round.request.kind === 'review' && round.request;
  const match = finished && !(diary instanceof InputError) && matchInDiary(diary, finished, { today });
  const isNew = match && !match.kept && !match.rival && !match.misdated;
  const take = (): void => {
    if (isNew && keeps) void keepInDiary(finished);
    onTake(game);
    button.current?.closest('dialog')?.close();
  };
  return (
    <>
      {isNew && <CheckField label="Keep it in my diary as today’s game" value={keeps} onChange={setKeeps} />}
      <Button
        label={game.outcome ? 'Review this game' : 'Use these rows'}
        isPrimary
        ref={button}
        onClick={take}
      />
    </>
  );
}

interface Props {
  reading: Reading;
  onTake: (game: ScreenshotGame) => void;
}

const keepInView = (tile: HTMLElement | null): void => tile?.scrollIntoView({ block: 'nearest' });

export function RowsToCheck({ reading, onTake }: Props): ReactNode {
  const { setup } = useSolverState();
  const [rows, setRows] = useState(reading.rows);
  const [spot, setSpot] = useState(firstDoubt(rows));
  const alphabet = alphabetOf(setup.game);
  const game = orInputError(() => screenshotGame(setup, rows));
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
      className="screenshot-rows"
      ref={cssVariables({ length: boards[0]!.length, across: Math.min(2, boards.length) })}
    >
      <p role="status">
        {describeCut(reading)}{' '}
        {firstDoubt(rows) ? 'Check the tiles marked “?”.' : 'If a tile is wrong, tap it.'}
      </p>
      <div className="screenshot-boards">
        {boards.map((_, board) => (
          <div key={board} role="group" aria-label={`Board ${board + 1}`}>
            {rows.map((_, row) => rowOn(board, row))}
          </div>
        ))}
      </div>

      {spot && (
        <TileEditor
          alphabet={alphabet}
          onCorrect={(change) => {
            const corrected = correctTile(rows, spot, change);
            setRows(corrected);
            setSpot(firstDoubt(corrected));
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
