// The player's corrections to the rows of a screenshot, and the game that those rows then make.
import { badFeedback, joinWithAnd, t } from '../../base/index.ts';
import { alphabetOf, changeGame } from '../../game/game.ts';
import { formatRow, parseRows } from '../../game/notation/rows.ts';
import type { Setup } from '../../game/setup.ts';
import type { Alphabet, Row, Tile } from '../../rules/index.ts';
import {
  attemptsOn,
  fits,
  guessLimitOf,
  lettersOf,
  openBoards,
  shapeOfRows,
  solvedAt,
} from '../../rules/index.ts';
import type { Reading, ReadRow } from './read-screenshot.ts';

export interface Spot {
  readonly row: number;
  readonly board: number;
  readonly place: number;
}

/** A place in a row whose colour on a board is in doubt, or with no board, whose letter is. */
interface Doubt {
  readonly place: number;
  readonly board?: number;
}

export interface CheckedRow extends Row {
  readonly doubts: readonly Doubt[];
  /** The player added it. */
  readonly isAdded?: true;
}

/** The rows as corrected so far, and the tile that the next correction is for. */
export interface Corrections {
  readonly rows: readonly CheckedRow[];
  readonly spot?: Spot;
}

/** Stands for a letter that an added row still lacks. */
const BLANK = ' ';

const doubtsAbout = ({ feedback }: Row, places: readonly number[]): Doubt[] =>
  places.flatMap((place) => [
    { place },
    ...feedback.flatMap((tiles, board) => (tiles ? { place, board } : [])),
  ]);

/** What the player has yet to settle about a tile. */
export function doubtsAt(
  rows: readonly CheckedRow[],
  { row, board, place }: Spot,
): { letter: boolean; tile: boolean } {
  const has = (on?: number): boolean =>
    rows[row].doubts.some((each) => each.place === place && each.board === on);
  return { letter: has(undefined), tile: has(board) };
}

export function firstDoubt(rows: readonly CheckedRow[]): Spot | undefined {
  const row = rows.findIndex(({ doubts }) => doubts.length > 0);
  if (row < 0) return undefined;
  const [{ place, board = rows[row].feedback.findIndex(Boolean) }] = rows[row].doubts;
  return { row, board, place };
}

/** The reader does not say whether it doubts a letter or a colour, so the player settles both. */
export function startCorrections(read: readonly ReadRow[]): Corrections {
  const rows = read.map((row) => ({ ...row, doubts: doubtsAbout(row, row.doubts) }));
  return { rows, spot: firstDoubt(rows) };
}

/** A board that a correction has opened again needs tiles on its later rows, for the player to colour. */
const withOpenBoards = (rows: readonly CheckedRow[]): CheckedRow[] =>
  rows.map((row, i) => {
    const places = [...lettersOf(row.guess).keys()];
    const bare = openBoards(rows.slice(0, i), row.feedback.length).filter((board) => !row.feedback[board]);
    return {
      ...row,
      feedback: row.feedback.map((tiles, board) =>
        bare.includes(board) ? places.map(() => 'absent') : tiles,
      ),
      doubts: [...row.doubts, ...bare.flatMap((board) => places.map((place) => ({ place, board })))],
    };
  });

/** A letter changes on every board. The chosen tile stays chosen until all doubt about it is settled. */
export function correctTile(
  { rows, spot }: Corrections,
  { letter, tile }: { letter?: string; tile?: Tile },
): Corrections {
  if (!spot) return { rows };
  const { row, board, place } = spot;
  const { guess, feedback, doubts } = rows[row];
  const letters = letter ? lettersOf(guess).with(place, letter) : lettersOf(guess);
  const isSettled = (doubt: Doubt): boolean =>
    doubt.place === place && Boolean(doubt.board === undefined ? letter : doubt.board === board && tile);
  const corrected = withOpenBoards(
    rows.with(row, {
      ...rows[row],
      guess: letters.join(''),
      feedback: tile ? feedback.with(board, feedback[board]!.with(place, tile)) : feedback,
      doubts: doubts.filter((doubt) => !isSettled(doubt)),
    }),
  );
  // An added row is typed as a word first, and then coloured.
  const isTyping = letter !== undefined && guess.includes(BLANK);
  if (isTyping) return { rows: corrected, spot: { ...spot, place: Math.max(0, letters.indexOf(BLANK)) } };
  const left = doubtsAt(corrected, spot);
  const movesOn = doubts.some(isSettled) && !left.letter && !left.tile;
  return { rows: corrected, spot: (movesOn && firstDoubt(corrected)) || spot };
}

/** Settles the chosen tile as it was read. */
export function confirmTile({ rows, spot }: Corrections): Corrections {
  if (!spot) return { rows };
  const { guess, feedback } = rows[spot.row];
  const letter = lettersOf(guess)[spot.place].trim() || undefined;
  return correctTile({ rows, spot }, { letter, tile: feedback[spot.board]![spot.place] });
}

/** Adds a blank row at an index. It has tiles on the boards that are open there, and after a win on all. */
export function addRow({ rows }: Corrections, row: number): Corrections {
  const [{ guess, feedback: boards }] = rows;
  const places = [...lettersOf(guess).keys()];
  const open = openBoards(rows.slice(0, row), boards.length);
  const blank: Row = {
    guess: BLANK.repeat(places.length),
    feedback: boards.map((_, board) =>
      open.length === 0 || open.includes(board) ? places.map(() => 'absent') : null,
    ),
  };
  return {
    rows: rows.toSpliced(row, 0, { ...blank, doubts: doubtsAbout(blank, places), isAdded: true }),
    spot: { row, board: open.at(0) ?? 0, place: 0 },
  };
}

/** Removes the row of the chosen tile, unless it is the only row. */
export function removeRow({ rows, spot }: Corrections): Corrections {
  if (!spot || rows.length === 1) return { rows, spot };
  const left = withOpenBoards(rows.toSpliced(spot.row, 1));
  return { rows: left, spot: firstDoubt(left) };
}

export interface ScreenshotGame {
  /** For the solver's board. */
  readonly entry: { readonly rows: readonly Row[]; readonly lost: boolean; readonly isWholeGame: true };
  /** For a review. */
  readonly text: string;
  readonly outcome?: 'won' | 'lost';
}

/** A solved board tells its answer, which must give the colours of all its rows. */
function checkSolvedBoards(rows: readonly Row[], { display }: Alphabet): void {
  for (const board of rows[0].feedback.keys()) {
    const answer = solvedAt(rows, board) < 0 ? undefined : rows[solvedAt(rows, board)].guess;
    const wrong = answer && attemptsOn(rows, board).find((attempt) => !fits(answer, [attempt]));
    if (wrong)
      throw badFeedback(
        t('Row {row} ({word}) does not fit the answer {answer}. Check its tiles.', {
          row: wrong.row + 1,
          word: display(wrong.guess),
          answer: display(answer),
        }),
      );
  }
}

/** It throws for rows that no game can have, which corrections can produce. */
export function screenshotGame(setup: Setup, read: readonly Row[]): ScreenshotGame {
  const unfinished = read.findIndex(({ guess }) => guess.includes(BLANK));
  if (unfinished >= 0) throw badFeedback(t('Type the word of row {row}.', { row: unfinished + 1 }));
  const alphabet = alphabetOf(setup.game);
  const text = read.map(formatRow).join('\n');
  const { rows } = parseRows(text, { alphabet });
  checkSolvedBoards(rows, alphabet);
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
  isCut ? [t('The edge of the picture cuts off a row, which is left out.')] : [];
