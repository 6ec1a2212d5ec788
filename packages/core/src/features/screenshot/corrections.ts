// The player's corrections to the rows of a screenshot, and the game that those rows then make.
import { joinWithAnd } from '../../base/index.ts';
import { alphabetOf, changeGame } from '../../game/game.ts';
import { formatRow, parseRows } from '../../game/notation/rows.ts';
import type { Setup } from '../../game/setup.ts';
import { guessLimitOf, lettersOf, openBoards, shapeOfRows } from '../../rules/index.ts';
import type { Alphabet, Row, Tile } from '../../rules/index.ts';
import type { Reading, ReadRow } from './read-screenshot.ts';

export interface Spot {
  readonly row: number;
  readonly board: number;
  readonly place: number;
}

export function firstDoubt(rows: readonly ReadRow[]): Spot | undefined {
  const row = rows.findIndex(({ doubts }) => doubts.length > 0);
  return row < 0
    ? undefined
    : { row, board: rows[row].feedback.findIndex(Boolean), place: rows[row].doubts[0] };
}

/** A corrected letter changes on every board. Correcting the letter or the colour ends the doubt about that tile. */
export function correctTile(
  rows: readonly ReadRow[],
  { row, board, place }: Spot,
  { letter, tile }: { letter?: string; tile?: Tile },
): ReadRow[] {
  const { guess, feedback, doubts } = rows[row];
  return rows.with(row, {
    guess: letter ? lettersOf(guess).with(place, letter).join('') : guess,
    feedback: tile ? feedback.with(board, feedback[board]!.with(place, tile)) : feedback,
    doubts: doubts.filter((each) => each !== place),
  });
}

export interface ScreenshotGame {
  /** For the solver's board. */
  readonly entry: { readonly rows: readonly Row[]; readonly lost: boolean; readonly isWholeGame: true };
  /** For a review. */
  readonly text: string;
  readonly outcome?: 'won' | 'lost';
}

/** It throws for rows that no game can have, which corrections can produce. */
export function screenshotGame(setup: Setup, read: readonly ReadRow[]): ScreenshotGame {
  const text = read.map(formatRow).join('\n');
  const { rows } = parseRows(text, { alphabet: alphabetOf(setup.game) });
  const game = changeGame(setup.game, { ...shapeOfRows(rows) });
  const isWon = openBoards(rows, game.boards).length === 0;
  const lost = !isWon && rows.length >= guessLimitOf(game);
  const outcome = isWon ? 'won' : lost ? 'lost' : undefined;
  return { entry: { rows, lost, isWholeGame: true }, text, outcome };
}

/** A sentence for each row that is not sure. */
export const describeDoubts = (rows: readonly ReadRow[], { display }: Alphabet): string[] =>
  rows.flatMap(({ guess, doubts }, row) => {
    const tiles = `${doubts.length > 1 ? 'tiles' : 'tile'} ${joinWithAnd(doubts.map((place) => place + 1))}`;
    return doubts.length > 0 ? `Row ${row + 1} (${display(guess)}) may be misread: check ${tiles}.` : [];
  });

export const describeCut = ({ isCut }: Reading): string[] =>
  isCut ? ['The edge of the picture cuts off a row, which is left out.'] : [];
