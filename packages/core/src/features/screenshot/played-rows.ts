// Tells the rows of a grid that were played from those that are empty, still being typed or cut off.
import { median } from '../../base/collections.ts';
import { isEquallyBright, shadeOf, type Shade } from './colors.ts';
import type { Glyphs, Likeness } from './glyphs.ts';
import type { Cell, Grid } from './grids.ts';
import { clearBoundsOf, inkOn, type Ink } from './ink.ts';
import { bottomOf, colorsAround, medianColor, overlapOf, rightOf, wholeOf, widened } from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

export interface SeenTile extends Likeness {
  readonly shade: Shade;
}

export interface SeenBoard {
  /** Its first tile. */
  readonly corner: Box;
  /** Around its played rows. */
  readonly outline: Box;
  readonly rows: readonly (readonly SeenTile[])[];
  /** Whether the picture's edge leaves too little of a row to read. */
  readonly isCut: boolean;
}

interface Face {
  readonly fill: Color;
  readonly shade: Shade;
  readonly ink: Ink;
}

const fillOf = (pixels: Pixels, cell: Cell): Color =>
  cell.patch?.color ?? medianColor([...colorsAround(pixels, widened(cell, -0.15 * cell.height)), [0, 0, 0]]);

function outlineOf(grid: Grid): Box {
  const [first, last] = [grid[0][0], grid.at(-1)!.at(-1)!];
  return { ...first, width: rightOf(last) - first.left, height: bottomOf(last) - first.top };
}

/** The colour just outside the grid, or where the picture ends there, between its tiles. */
function pageAround(pixels: Pixels, grid: Grid): Color {
  const gap = grid[0][1].left - rightOf(grid[0][0]);
  const outside = colorsAround(pixels, widened(outlineOf(grid), Math.max(2, gap)));
  return medianColor(
    outside.length > 0
      ? outside
      : grid.flat().flatMap((cell) => colorsAround(pixels, widened(cell, gap / 2))),
  );
}

const isGrey = ({ shade }: Face): boolean => shade === 'grey';

function greyOf(rows: readonly (readonly Face[])[]): Color | undefined {
  const fills = rows
    .flat()
    .filter(isGrey)
    .map(({ fill }) => fill);
  return fills.length > 0 ? medianColor(fills) : undefined;
}

/** A last row with no colour was played if it is full, and has the grey of earlier rows rather than that of the page. */
function countPlayed(rows: readonly (readonly Face[])[], page: Color): number {
  const isFull = (row: readonly Face[]): boolean =>
    row.every(({ ink }) => ink.bounds ?? ink.covers.length > 0);
  const lastFull = rows.findLastIndex(isFull);
  const lastColored = rows.findLastIndex((row) => !row.every(isGrey));
  if (lastFull <= lastColored) return lastColored + 1;
  const fill = greyOf([rows[lastFull]])!;
  const absent = greyOf(rows.slice(0, lastFull));
  return lastFull + Number(absent ? isEquallyBright(fill, absent) : !isEquallyBright(fill, page));
}

function usualFrame(inks: readonly Ink[]): Box | undefined {
  const all = inks.flatMap((ink) => clearBoundsOf(ink) ?? []);
  if (all.length === 0) return undefined;
  const [left, top, height] = [
    all.map(({ left, width }) => left + width / 2),
    all.map(({ top }) => top),
    all.map(({ height }) => height),
  ].map(median);
  return { left, top, width: 0, height };
}

export function playedRowsOf(pixels: Pixels, grid: Grid, glyphs: Glyphs): SeenBoard | undefined {
  const page = pageAround(pixels, grid);
  const shown = grid.filter(([cell]) => overlapOf(cell, wholeOf(pixels)).height > 0.5 * cell.height);
  const isCut = grid.some(
    (row) => !shown.includes(row) && row.some(({ patch }) => patch && !isEquallyBright(patch.color, page)),
  );
  const faces: Face[][] = [];
  for (const cells of shown) {
    const row = cells.map((cell): Face => {
      const fill = fillOf(pixels, cell);
      return { fill, shade: shadeOf(fill), ink: inkOn(pixels, cell, fill) };
    });
    // Whatever follows an empty row is no part of the game.
    if (faces.length > 0 && row.every((face) => isGrey(face) && !face.ink.bounds)) break;
    faces.push(row);
  }
  const played = faces.slice(0, countPlayed(faces, page));
  const frame = usualFrame(played.flat().map(({ ink }) => ink));
  if (!frame) return undefined;
  // A second grey is a colour that the picture has lost.
  const absent = greyOf(played);
  const shadeOn = (face: Face): Shade =>
    isGrey(face) && !isEquallyBright(face.fill, absent!) ? 'other' : face.shade;
  const rows = played.map((row) =>
    row.map((face) => ({ shade: shadeOn(face), ...glyphs.compare(face.ink, frame) })),
  );
  return { corner: grid[0][0], outline: outlineOf(shown.slice(0, played.length)), rows, isCut };
}
