import { groupDigits, t } from '@wordle-solver/core/base';
import { TILES } from '@wordle-solver/core/rules';
import type { BoardView, RowView, View } from '@wordle-solver/core/session';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { narrowTileText, tileText, usePalette } from './palette.ts';

export interface BoardLayout {
  /** One character a tile, with the guesses in a column of their own. */
  readonly narrow: boolean;
  readonly shown: readonly number[];
  readonly width: number;
}

/** Boards keep their places if all fit. Otherwise solved boards fold away, and those around the cursor are shown. */
export function layOutBoards(
  { boards }: View,
  length: number,
  room: number,
  focus: number,
  isEditing: boolean,
): BoardLayout {
  const all = boards.map((_, board) => board);
  const open = all.filter((board) => !boards[board].solvedWith);
  const fitting = Math.max(1, Math.floor((room - 3) / (length + 1)) - 1);
  const wanted = all.length > fitting && open.length > 0 && !isEditing ? open : all;
  const wide = 3 + wanted.length * (3 * length + 1);
  if (wide <= room) return { narrow: false, shown: wanted, width: wide };
  const first = Math.floor(Math.max(0, wanted.indexOf(focus)) / fitting) * fitting;
  const shown = wanted.slice(first, first + fitting);
  return { narrow: true, shown, width: 3 + (shown.length + 1) * (length + 1) };
}

interface Props {
  view: View;
  layout: BoardLayout;
  length: number;
  height: number;
  cursor?: { board: number; place: number };
}

function Tiles({ row, narrow, length }: { row?: RowView; narrow: boolean; length: number }): ReactNode {
  const palette = usePalette();
  if (!row) return <Text {...palette.faint}>{(narrow ? ' ' : ' · ').repeat(length)} </Text>;
  return (
    <Text>
      {row.tiles.map(({ letter, tile, inConflict }, place) => (
        <Text key={place} {...(tile && palette[tile])} underline={inConflict}>
          {(narrow ? narrowTileText : tileText)(letter, tile)}
        </Text>
      ))}
      {row.tiles.some(({ inConflict }) => inConflict) ? <Text {...palette.error}>!</Text> : ' '}
    </Text>
  );
}

function heading({ wordsLeft, solvedWith }: BoardView, board: number, width: number): string {
  const count = solvedWith ? '✓' : wordsLeft === undefined ? undefined : groupDigits(wordsLeft);
  const wide = `#${board + 1} ${solvedWith ? count : t('{count} left', { count })}`;
  const text = count === undefined ? `#${board + 1}` : width > 8 ? wide : `${board + 1}:${count}`;
  return (text.length < width ? text : `#${board + 1}`).padEnd(width);
}

export function Boards({ view, layout: { narrow, shown }, length, height, cursor }: Props): ReactNode {
  const palette = usePalette();
  const rowsOf = (board: number): readonly RowView[] => view.boards[board].rows;
  const longest = shown.map(rowsOf).reduce((a, b) => (b.length > a.length ? b : a));
  const draft = shown.flatMap(rowsOf).find(({ kind }) => kind === 'draft')?.row;
  const wordOn = (row: number): string => (longest.at(row)?.tiles ?? []).map(({ letter }) => letter).join('');
  const tileWidth = narrow ? 1 : 3;
  const boardWidth = length * tileWidth + 1;
  const indent = 3 + (narrow ? length + 1 : 0);
  const columnOf = ({ board, place }: NonNullable<Props['cursor']>): number =>
    indent + Math.max(0, shown.indexOf(board)) * boardWidth + place * tileWidth + (tileWidth >> 1);
  const hasHeading = view.boards.length > 1;
  const room = Math.max(1, height - Number(hasHeading) - Number(cursor !== undefined));
  const count = Math.min(room, Math.max(longest.length, view.limit > 13 ? 6 : hasHeading ? 0 : view.limit));
  const first = Math.max(0, Math.min(longest.length, (draft ?? Infinity) + 2) - count);

  return (
    <Box flexDirection="column">
      {hasHeading && (
        <Text {...palette.faint} wrap="truncate">
          {' '.repeat(indent) + shown.map((board) => heading(view.boards[board], board, boardWidth)).join('')}
        </Text>
      )}
      {Array.from({ length: count }, (_, i) => first + i).map((row) => (
        <Box key={row} flexDirection="column">
          <Text wrap="truncate">
            <Text
              {...(longest.at(row)?.kind === 'preview' || row === draft ? palette.accent : palette.faint)}
            >
              {String(row + 1).padStart(2)}{' '}
            </Text>
            {narrow && wordOn(row).padEnd(length + 1)}
            {shown.map((board) => (
              <Tiles key={board} row={rowsOf(board).at(row)} narrow={narrow} length={length} />
            ))}
          </Text>
          {cursor && row === draft && <Text {...palette.accent}>{' '.repeat(columnOf(cursor))}▲</Text>}
        </Box>
      ))}
    </Box>
  );
}

export const keyboardWidth = (keyboard: View['keyboard']): number =>
  3 * Math.max(...keyboard.map((keys) => keys.length));

/** With several boards, a key shows the best that is known of its letter on any open one. */
export function Keyboard({ view: { keyboard, alphabet } }: { view: View }): ReactNode {
  const palette = usePalette();
  return (
    <Box flexDirection="column" alignItems="center" width={keyboardWidth(keyboard)} flexShrink={0}>
      {keyboard.map((keys, row) => (
        <Text key={row}>
          {keys.map(({ letter, tiles }) => {
            const tile = TILES.findLast((each) => tiles.includes(each));
            return (
              <Text key={letter} {...(tile && (tile === 'absent' ? palette.faint : palette[tile]))}>
                {tile === 'absent' ? ' · ' : tileText(alphabet.display(letter), tile)}
              </Text>
            );
          })}
        </Text>
      ))}
    </Box>
  );
}
