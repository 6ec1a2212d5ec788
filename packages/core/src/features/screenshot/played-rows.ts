// Tells the rows of a grid that were played from those that are empty, still being typed or cut off.
import { median } from '../../base/index.ts';
import { isEquallyBright, shadeOf, type Shade } from './colors.ts';
import type { GlyphMatch, Glyphs } from './glyphs.ts';
import type { Grid, GridCell } from './grids.ts';
import { clearBoundsOf, inkOn, type Ink } from './ink.ts';
import { bottomOf, colorsAround, inflate, medianColor, overlapOf, rightOf, wholeOf } from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

export interface SeenTile extends GlyphMatch {
  readonly shade: Shade;
}

export interface SeenBoard {
  /** Its first tile. */
  readonly corner: Box;
  /** The bounding box of its played rows. */
  readonly outline: Box;
  readonly rows: readonly (readonly SeenTile[])[];
  /** Whether the picture's edge leaves too little of a row to read. */
  readonly isCut: boolean;
  /** Whether the last row may be only typed: it is all grey, and empty tiles have that grey too, as in Dordle. */
  readonly mayEndTyped: boolean;
}

interface TileFace {
  readonly fill: Color;
  readonly shade: Shade;
  readonly ink: Ink;
}

const fillOf = (pixels: Pixels, cell: GridCell): Color =>
  cell.patch?.color ?? medianColor([...colorsAround(pixels, inflate(cell, -0.15 * cell.height)), [0, 0, 0]]);

function outlineOf(grid: Grid): Box {
  const [first, last] = [grid[0][0], grid.at(-1)!.at(-1)!];
  return { ...first, width: rightOf(last) - first.left, height: bottomOf(last) - first.top };
}

/** The colour just outside the grid, or where the picture ends there, between its tiles. */
function pageAround(pixels: Pixels, grid: Grid): Color {
  const gap = grid[0][1].left - rightOf(grid[0][0]);
  const outside = colorsAround(pixels, inflate(outlineOf(grid), Math.max(2, gap)));
  if (outside.length > 0) return medianColor(outside);
  return medianColor(grid.flat().flatMap((cell) => colorsAround(pixels, inflate(cell, gap / 2))));
}

const isGrey = ({ shade }: TileFace): boolean => shade === 'grey';

function greyOf(rows: readonly (readonly TileFace[])[]): Color | undefined {
  const fills = rows.flatMap((row) => row.filter(isGrey).map(({ fill }) => fill));
  return fills.length > 0 ? medianColor(fills) : undefined;
}

/** An all-grey last row counts as played if it is full and has the grey of earlier absent tiles, not the page's. */
function countPlayed(rows: readonly (readonly TileFace[])[], page: Color): number {
  const isFull = (row: readonly TileFace[]): boolean =>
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
  const centre = median(all.map(({ left, width }) => left + width / 2));
  const top = median(all.map(({ top }) => top));
  return { left: centre, top, width: 0, height: median(all.map(({ height }) => height)) };
}

export function playedRowsOf(pixels: Pixels, grid: Grid, glyphs: Glyphs): SeenBoard | undefined {
  const page = pageAround(pixels, grid);
  const shown = grid.filter(([cell]) => overlapOf(cell, wholeOf(pixels)).height > 0.5 * cell.height);
  const isCut = grid.some(
    (row) => !shown.includes(row) && row.some(({ patch }) => patch && !isEquallyBright(patch.color, page)),
  );
  const faces: TileFace[][] = [];
  let empty: Color | undefined;
  for (const cells of shown) {
    const row = cells.map((cell): TileFace => {
      const fill = fillOf(pixels, cell);
      return { fill, shade: shadeOf(fill), ink: inkOn(pixels, cell, fill) };
    });
    // Whatever follows an empty row is no part of the game.
    if (faces.length > 0 && row.every((face) => isGrey(face) && !face.ink.bounds)) {
      empty = greyOf([row]);
      break;
    }
    faces.push(row);
  }
  const played = faces.slice(0, countPlayed(faces, page));
  const frame = usualFrame(played.flat().map(({ ink }) => ink));
  if (!frame) return undefined;
  // A second shade of grey must be a colour that the picture has lost, as in a greyscale screenshot.
  const absent = greyOf(played);
  const shadeOn = (face: TileFace): Shade =>
    isGrey(face) && !isEquallyBright(face.fill, absent!) ? 'other' : face.shade;
  const rows = played.map((row) =>
    row.map((face) => ({ shade: shadeOn(face), ...glyphs.compare(face.ink, frame) })),
  );
  const mayEndTyped = played.at(-1)!.every(isGrey) && empty !== undefined && isEquallyBright(empty, absent!);
  return { corner: grid[0][0], outline: outlineOf(shown.slice(0, played.length)), rows, isCut, mayEndTyped };
}
