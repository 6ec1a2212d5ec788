// Extracts the letter on a tile, and masks out anything that covers the tile.
import { median } from '../../base/index.ts';
import {
  bottomOf,
  brightnessOf,
  containsPoint,
  inflate,
  interpolate,
  intersects,
  rightOf,
  wholeOf,
} from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

/** The inside of a tile, resampled to a fixed height. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  /** From 0 for the tile's own colour to 1 for its letter's. */
  readonly amounts: Float32Array;
  /** The areas that a pop-up message or the picture's edge hides. */
  readonly covers: readonly Box[];
  /** The letter's bounding box, if there is a letter. */
  readonly bounds?: Box;
}

const HEIGHT = 56;
/** Leaves out a tile's outline and round corners. */
const INSET = 0.09;
/** The smallest difference in brightness that counts as ink. White on the palest tile differs by 65. */
const MIN_CONTRAST = 40;

/** No letter reaches the edge of its tile, so a mark that does is something covering it. Returns the box of each. */
function findCovers(isMarked: (x: number, y: number) => boolean, width: number, height: number): Box[] {
  const coverAt = (edge: 'left' | 'right' | 'top' | 'bottom'): Box | [] => {
    const isSide = edge === 'left' || edge === 'right';
    const isFar = edge === 'right' || edge === 'bottom';
    const [span, depth] = isSide ? [height, width] : [width, height];
    const isAt = (along: number, inward: number): boolean => {
      const across = isFar ? depth - 1 - inward : inward;
      return isSide ? isMarked(across, along) : isMarked(along, across);
    };
    const reachAt = (along: number): number => {
      let inward = 2;
      while (inward < depth && isAt(along, inward)) inward++;
      return inward;
    };
    const touching = [...Array(span).keys()].filter((along) => isAt(along, 0) && isAt(along, 2));
    if (touching.length < 3) return [];
    const reach = median(touching.map(reachAt));
    const [start, length] = [touching[0], touching.at(-1)! + 1 - touching[0]];
    const offset = isFar ? depth - reach : 0;
    return isSide
      ? { left: offset, top: start, width: reach, height: length }
      : { left: start, top: offset, width: length, height: reach };
  };
  return (['left', 'right', 'top', 'bottom'] as const).flatMap(coverAt).map((cover) => inflate(cover, 2));
}

function boundsOf(amounts: Float32Array, width: number): Box | undefined {
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  for (let at = 0; at < amounts.length; at++) {
    if (amounts[at] < 0.45) continue;
    left = Math.min(left, at % width);
    right = Math.max(right, (at % width) + 1);
    top = Math.min(top, Math.floor(at / width));
    bottom = Math.floor(at / width) + 1;
  }
  return bottom - top > HEIGHT / 6 ? { left, top, width: right - left, height: bottom - top } : undefined;
}

export function inkOn(pixels: Pixels, tile: Box, fill: Color): Ink {
  const inside = inflate(tile, -Math.max(2, INSET * Math.min(tile.width, tile.height)));
  const scale = inside.height / HEIGHT;
  const width = Math.round(inside.width / scale);
  const ground = brightnessOf(...fill);
  const whole = wholeOf(pixels);
  const { data } = pixels;
  const brightnessAt = (x: number, y: number): number => {
    const at = 4 * (y * pixels.width + x);
    return containsPoint(whole, x, y) ? brightnessOf(data[at], data[at + 1], data[at + 2]) : NaN;
  };
  const amounts = new Float32Array(width * HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < width; x++)
      amounts[y * width + x] =
        interpolate(brightnessAt, inside.left + (x + 0.5) * scale, inside.top + (y + 0.5) * scale) - ground;

  // Points outside the picture are NaN, and so count as covered.
  const covers = findCovers((x, y) => !(Math.abs(amounts[y * width + x]) <= MIN_CONTRAST), width, HEIGHT);
  for (const cover of covers)
    for (let y = Math.max(0, cover.top); y < bottomOf(cover); y++)
      amounts.fill(0, y * width + Math.max(0, cover.left), y * width + Math.min(width, rightOf(cover)));
  let contrast = 0;
  for (const amount of amounts) if (Math.abs(amount) > Math.abs(contrast)) contrast = amount;
  // Scales the amounts to 0–1, clipping JPEG's faint noise at the bottom and its overshoot at the top.
  for (let at = 0; at < amounts.length; at++)
    amounts[at] =
      Math.abs(contrast) < MIN_CONTRAST
        ? 0
        : Math.min(1, Math.max(0, (amounts[at] / contrast - 0.12) / 0.7 || 0));
  return { width, height: HEIGHT, amounts, covers, bounds: boundsOf(amounts, width) };
}

/** The letter's bounding box, or nothing if a cover touches it. */
export const clearBoundsOf = ({ bounds, covers }: Ink): Box | undefined =>
  bounds && covers.every((cover) => !intersects(cover, inflate(bounds, 1))) ? bounds : undefined;
