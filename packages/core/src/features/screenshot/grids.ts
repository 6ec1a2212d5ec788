// Finds squares that stand in even rows and columns. Which of them are a game is decided later, by their letters.
import { median } from '../../base/collections.ts';
import { MAX_ROWS } from '../../rules/row.ts';
import { MAX_LENGTH, MIN_LENGTH } from '../../rules/word.ts';
import { isEquallyBright } from './colors.ts';
import { findPatches, samplingStep, type Patch } from './patches.ts';
import {
  areaOf,
  colorsAround,
  contains,
  medianColor,
  meets,
  overlapOf,
  shareOf,
  wholeOf,
  widened,
} from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

export interface Cell extends Box {
  /** What shows of its tile, which a toast or the picture's edge may cut short. */
  readonly patch?: Patch;
}

/** Cells by row. */
export type Grid = readonly (readonly Cell[])[];

const LEAST_TILE = 14;
const MOST_GAP = 0.45;
/** Bounds the time for a picture full of squares. The largest go first. */
const MOST_SEEDS = 100;
/** The share of a row or column that must be tiles. */
const LEAST_SHARE = 0.35;

/** An empty tile is smaller than a full one by its outline. */
export const isAlike = (a: Box, b: Box): boolean =>
  Math.abs(Math.log(a.width / b.width)) < 0.2 && Math.abs(Math.log(a.height / b.height)) < 0.2;

const mayBeTile = ({ width, height, solidity }: Patch): boolean =>
  Math.min(width, height) >= LEAST_TILE && width > 0.6 * height && width < 2.6 * height && solidity > 0.45;

const AXES = [
  { start: 'left', size: 'width', breadth: 'height' },
  { start: 'top', size: 'height', breadth: 'width' },
] as const;

/** The gaps across and down from a tile to its nearest neighbours. One stands in for the other. */
function gapsAround(seed: Patch, patches: readonly Patch[]): number[] | undefined {
  const alike = patches.filter((patch) => patch !== seed && isAlike(patch, seed));
  const [across, down] = AXES.map(({ start, size, breadth }) => {
    const inLine = alike.filter((patch) => overlapOf(patch, seed)[breadth] > 0.8 * patch[breadth]);
    const gap = Math.min(
      ...inLine.map((patch) =>
        Math.max(patch[start] - seed[start] - seed[size], seed[start] - patch[start] - patch[size]),
      ),
    );
    return gap < MOST_GAP * seed[size] ? gap : undefined;
  });
  const either = across ?? down;
  return either === undefined ? undefined : [either, down ?? either];
}

/** For a tile whose patch has run into its neighbour's, through a scribble or a blurred gap. */
function standsOut(pixels: Pixels, cell: Box, gap: number): boolean {
  const [inner, outer] = [-0.15 * cell.height, gap / 2].map((margin) =>
    colorsAround(pixels, widened(cell, margin)),
  );
  if (inner.length === 0) return false;
  const fill = medianColor(inner);
  const isFill = (color: Color): boolean => isEquallyBright(color, fill);
  return shareOf(inner, isFill) > 0.7 && shareOf(outer, isFill) < 0.4;
}

/** Adds to the seed whichever row or column beside it is most surely tiles, until none is. */
function grow(seed: Patch, patches: readonly Patch[], pixels: Pixels): Grid | undefined {
  const slack = 1 + samplingStep(pixels) / 2 + 0.03 * seed.height;
  const gaps = gapsAround(seed, patches);
  if (!gaps) return undefined;
  const cellAt = (left: number, top: number): Cell => {
    const cell = { left, top, width: seed.width, height: seed.height };
    const [seen, room] = [overlapOf(cell, wholeOf(pixels)), widened(cell, slack)];
    // A key is narrower than a tile, and a toast leaves a tile its width.
    const fits = (patch: Patch): boolean =>
      contains(room, patch) &&
      patch.width > 0.8 * seen.width &&
      areaOf(patch) > 0.1 * areaOf(cell) &&
      patch.solidity > 0.3;
    return { ...cell, patch: patches.find(fits) };
  };
  const isTile = (cell: Cell): boolean =>
    cell.patch !== undefined ||
    (standsOut(pixels, cell, gaps[0]) &&
      !patches.some((patch) => isAlike(patch, seed) && meets(patch, cell)));

  /** The left edges of the columns, and the top edges of the rows. */
  const lines = [[seed.left], [seed.top]];
  while (lines[0].length <= MAX_LENGTH && lines[1].length <= MAX_ROWS) {
    const offers = AXES.flatMap(({ start, size }, axis) => {
      const pitch = seed[size] + gaps[axis];
      return [lines[axis][0] - pitch, lines[axis].at(-1)! + pitch].map((expected) => {
        const cells = lines[1 - axis].map((other) =>
          axis === 0 ? cellAt(expected, other) : cellAt(other, expected),
        );
        const found = cells.flatMap(({ patch }) => patch ?? []);
        // A line moves only as far as it must to hold its patches, which may be cut short on either side.
        const places = found.map((patch) =>
          Math.min(patch[start], Math.max(expected, patch[start] + patch[size] - seed[size])),
        );
        return { axis, at: median(places) ?? expected, worth: found.length, cells };
      });
    });
    const best = offers
      .sort((a, b) => b.worth - a.worth)
      .find(({ worth, cells }) => worth > 0 && shareOf(cells, isTile) >= LEAST_SHARE);
    if (!best) break;
    lines[best.axis] = [...lines[best.axis], best.at].sort((a, b) => a - b);
  }
  return lines[1].map((top) => lines[0].map((left) => cellAt(left, top)));
}

export function findGrids(pixels: Pixels): Grid[] {
  const patches = findPatches(pixels);
  const grids: Grid[] = [];
  let tries = 0;
  const taken: Cell[] = [];
  for (const seed of patches.filter(mayBeTile)) {
    if (taken.some((cell) => isAlike(cell, seed) && meets(cell, seed))) continue;
    if (++tries > MOST_SEEDS) break;
    const grid = grow(seed, patches, pixels);
    if (!grid || grid[0].length < MIN_LENGTH) continue;
    taken.push(...grid.flat());
    if (grid[0].length <= MAX_LENGTH) grids.push(grid);
  }
  return grids;
}
