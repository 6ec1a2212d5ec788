// Finds squares that stand in even rows and columns. Which of them are a game is decided later, by their letters.
import { median } from '../../base/index.ts';
import { MAX_LENGTH, MAX_ROWS, MIN_LENGTH } from '../../rules/index.ts';
import { isEquallyBright } from './colors.ts';
import { findPatches, samplingStep, type Patch } from './patches.ts';
import {
  areaOf,
  colorsAround,
  contains,
  inflate,
  intersects,
  medianColor,
  overlapOf,
  shareOf,
  wholeOf,
} from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

export interface GridCell extends Box {
  /** The visible part of its tile, which a pop-up message or the picture's edge may cut short. */
  readonly patch?: Patch;
}

/** Cells by row. */
export type Grid = readonly (readonly GridCell[])[];

const MIN_TILE = 14;
const MAX_GAP = 0.45;
/** Limits the time spent on a picture full of squares. The largest are tried first. */
const MAX_SEEDS = 100;
/** The share of a row or column that must be tiles. */
const MIN_SHARE = 0.35;
const MIN_SOLIDITY = 0.3;

/** Whether two boxes have about the same size. An empty tile is smaller than a full one by its outline. */
export const isSameSize = (a: Box, b: Box): boolean =>
  Math.abs(Math.log(a.width / b.width)) < 0.2 && Math.abs(Math.log(a.height / b.height)) < 0.2;

const mayBeTile = ({ width, height, solidity }: Patch): boolean =>
  Math.min(width, height) >= MIN_TILE && width > 0.6 * height && width < 2.6 * height && solidity > 0.45;

const AXES = [
  { start: 'left', size: 'width', breadth: 'height' },
  { start: 'top', size: 'height', breadth: 'width' },
] as const;

/** The horizontal and vertical gaps from a tile to its nearest neighbours. If one is missing, the other is used. */
function gapsAround(seed: Patch, patches: readonly Patch[]): number[] | undefined {
  // An outline in a colour of its own is a patch of about its tile's size, but it is hollow.
  const alike = patches.filter(
    (patch) => patch.solidity > MIN_SOLIDITY && isSameSize(patch, seed) && !intersects(patch, seed),
  );
  const [across, down] = AXES.map(({ start, size, breadth }) => {
    const inLine = alike.filter((patch) => overlapOf(patch, seed)[breadth] > 0.8 * patch[breadth]);
    const gapTo = (patch: Patch): number =>
      Math.max(patch[start] - seed[start] - seed[size], seed[start] - patch[start] - patch[size]);
    const gap = Math.min(...inLine.map(gapTo));
    return gap < MAX_GAP * seed[size] ? gap : undefined;
  });
  const either = across ?? down;
  return either === undefined ? undefined : [either, down ?? either];
}

/** Detects a tile by its contrast with the gap around it, for when a scribble or blur has merged it with a neighbour. */
function standsOut(pixels: Pixels, cell: Box, gap: number): boolean {
  const [inner, outer] = [-0.15 * cell.height, gap / 2].map((margin) =>
    colorsAround(pixels, inflate(cell, margin)),
  );
  if (inner.length === 0) return false;
  const fill = medianColor(inner);
  const isFill = (color: Color): boolean => isEquallyBright(color, fill);
  return shareOf(inner, isFill) > 0.7 && shareOf(outer, isFill) < 0.4;
}

/** Grows a grid from one tile, each time adding the adjacent row or column that has the most tiles. */
function grow(seed: Patch, patches: readonly Patch[], pixels: Pixels): Grid | undefined {
  const slack = 1 + samplingStep(pixels) / 2 + 0.03 * seed.height;
  const gaps = gapsAround(seed, patches);
  if (!gaps) return undefined;
  const cellAt = (left: number, top: number): GridCell => {
    const cell = { left, top, width: seed.width, height: seed.height };
    const [seen, room] = [overlapOf(cell, wholeOf(pixels)), inflate(cell, slack)];
    // The width test rejects keys, which are narrower than tiles. A pop-up message cuts only a tile's height.
    const fits = (patch: Patch): boolean =>
      contains(room, patch) &&
      patch.width > 0.8 * seen.width &&
      areaOf(patch) > 0.1 * areaOf(cell) &&
      patch.solidity > MIN_SOLIDITY;
    return { ...cell, patch: patches.find(fits) };
  };
  const isTile = (cell: GridCell): boolean =>
    cell.patch !== undefined ||
    (standsOut(pixels, cell, gaps[0]) &&
      !patches.some((patch) => isSameSize(patch, seed) && intersects(patch, cell)));

  /** The left edges of the columns, and the top edges of the rows. */
  const lines = [[seed.left], [seed.top]];
  while (lines[0].length <= MAX_LENGTH && lines[1].length <= MAX_ROWS) {
    const extensions = AXES.flatMap(({ start, size }, axis) => {
      const pitch = seed[size] + gaps[axis];
      return [lines[axis][0] - pitch, lines[axis].at(-1)! + pitch].map((expected) => {
        const cells = lines[1 - axis].map((other) =>
          axis === 0 ? cellAt(expected, other) : cellAt(other, expected),
        );
        const found = cells.flatMap(({ patch }) => patch ?? []);
        // A row or column shifts only as far as needed to contain its patches, which may be cut short on either side.
        const positions = found.map((patch) =>
          Math.min(patch[start], Math.max(expected, patch[start] + patch[size] - seed[size])),
        );
        return { axis, at: median(positions) ?? expected, tileCount: found.length, cells };
      });
    });
    const best = extensions
      .sort((a, b) => b.tileCount - a.tileCount)
      .find(({ tileCount, cells }) => tileCount > 0 && shareOf(cells, isTile) >= MIN_SHARE);
    if (!best) break;
    lines[best.axis] = [...lines[best.axis], best.at].sort((a, b) => a - b);
  }
  return lines[1].map((top) => lines[0].map((left) => cellAt(left, top)));
}

export function findGrids(pixels: Pixels): Grid[] {
  const patches = findPatches(pixels);
  const grids: Grid[] = [];
  let tries = 0;
  const taken: GridCell[] = [];
  for (const seed of patches.filter(mayBeTile)) {
    if (taken.some((cell) => isSameSize(cell, seed) && intersects(cell, seed))) continue;
    if (++tries > MAX_SEEDS) break;
    const grid = grow(seed, patches, pixels);
    if (!grid || grid[0].length < MIN_LENGTH) continue;
    taken.push(...grid.flat());
    if (grid[0].length <= MAX_LENGTH) grids.push(grid);
  }
  return grids;
}
