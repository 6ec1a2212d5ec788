import { groupDigits, type BoardView, type RowView, type View } from '@wordle-solver/core';
import { Box, Text } from 'ink';
import type { ReactNode } from 'react';
import { narrowTileText, tileText, type Palette } from './palette.ts';

export interface BoardLayout {
  /** One character a tile, with the guesses in a column of their own. */
  readonly narrow: boolean;
  readonly shown: readonly number[];
  readonly width: number;
}

/** Solved boards fold away. If the rest still do not fit, those around the cursor are shown. */
export function layOutBoards(
  { boards }: View,
  length: number,
  room: number,
  focus: number,
  isEditing: boolean,
): BoardLayout {
  const all = boards.map((_, board) => board);
  const open = all.filter((board) => !boards[board].solvedWith);
  const wanted = open.length > 0 && !isEditing ? open : all;
  const wide = 3 + wanted.length * (3 * length + 1);
  if (wide <= room) return { narrow: false, shown: wanted, width: wide };
  const fitting = Math.max(1, Math.floor((room - 3) / (length + 1)) - 1);
  const first = Math.floor(Math.max(0, wanted.indexOf(focus)) / fitting) * fitting;
  const shown = wanted.slice(first, first + fitting);
  return { narrow: true, shown, width: 3 + (shown.length + 1) * (length + 1) };
}

interface Props {
  readonly view: View;
  readonly layout: BoardLayout;
  readonly length: number;
  readonly height: number;
  readonly palette: Palette;
  readonly cursor?: { readonly board: number; readonly place: number };
}

function Tiles({
  row,
  narrow,
  length,
  palette,
}: Pick<Props, 'length' | 'palette'> & { readonly row?: RowView; readonly narrow: boolean }): ReactNode {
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

function heading({ summary, solvedWith }: BoardView, board: number, width: number): string {
  const count = solvedWith ? '✓' : summary && groupDigits(summary.candidateCount);
  const text =
    count === undefined
      ? `#${board + 1}`
      : width > 8
        ? `#${board + 1} ${count}${solvedWith ? '' : ' left'}`
        : `${board + 1}:${count}`;
  return (text.length < width ? text : `#${board + 1}`).padEnd(width);
}

export function Boards({
  view,
  layout: { narrow, shown },
  length,
  height,
  palette,
  cursor,
}: Props): ReactNode {
  const rowsOf = (board: number): readonly RowView[] => view.boards[board].rows;
  const longest = shown.map(rowsOf).reduce((a, b) => (b.length > a.length ? b : a));
  const draft = shown.flatMap(rowsOf).find(({ kind }) => kind === 'draft')?.row;
  const tileWidth = narrow ? 1 : 3;
  const boardWidth = length * tileWidth + 1;
  const indent = 3 + (narrow ? length + 1 : 0);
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
            {narrow &&
              (
                longest
                  .at(row)
                  ?.tiles.map(({ letter }) => letter)
                  .join('') ?? ''
              ).padEnd(length + 1)}
            {shown.map((board) => (
              <Tiles
                key={board}
                row={rowsOf(board).at(row)}
                narrow={narrow}
                length={length}
                palette={palette}
              />
            ))}
          </Text>
          {cursor && row === draft && (
            <Text {...palette.accent}>
              {' '.repeat(
                indent +
                  Math.max(0, shown.indexOf(cursor.board)) * boardWidth +
                  cursor.place * tileWidth +
                  (tileWidth >> 1),
              )}
              ▲
            </Text>
          )}
        </Box>
      ))}
    </Box>
  );
}
