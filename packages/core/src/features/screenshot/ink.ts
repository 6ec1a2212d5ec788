// What is written on a tile, apart from what lies over it.
import { median } from '../../base/collections.ts';
import { bottomOf, brightnessOf, holds, interpolate, meets, rightOf, wholeOf, widened } from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

/** The inside of a tile, at one scale whatever the picture's. */
export interface Ink {
  readonly width: number;
  readonly height: number;
  /** From 0 for the tile's own colour to 1 for its letter's. */
  readonly amounts: Float32Array;
  /** Where a toast or the picture's edge hides it. */
  readonly covers: readonly Box[];
  /** Around the letter, if there is one. */
  readonly bounds?: Box;
}

const HEIGHT = 56;
/** Leaves out a tile's outline and round corners. */
const INSET = 0.09;
/** In brightness. White on the palest tile has 65. */
const LEAST_CONTRAST = 40;

/** No letter reaches the edge of its tile, so whatever does is something else. Gives the box of each. */
function findCovers(isMarked: (x: number, y: number) => boolean, width: number, height: number): Box[] {
  const fromEdge = (
    span: number,
    depth: number,
    isAt: (along: number, inward: number) => boolean,
  ): number[][] => {
    const touching = Array.from({ length: span }, (_, along) => along).filter(
      (along) => isAt(along, 0) && isAt(along, 2),
    );
    if (touching.length < 3) return [];
    const reaches = touching.map((along) => {
      let inward = 2;
      while (inward < depth && isAt(along, inward)) inward++;
      return inward;
    });
    return [[touching[0], touching.at(-1)! + 1 - touching[0], median(reaches)]];
  };
  return [
    ...fromEdge(height, width, (y, x) => isMarked(x, y)).map(([top, tall, reach]) => ({
      left: 0,
      top,
      width: reach,
      height: tall,
    })),
    ...fromEdge(height, width, (y, x) => isMarked(width - 1 - x, y)).map(([top, tall, reach]) => ({
      left: width - reach,
      top,
      width: reach,
      height: tall,
    })),
    ...fromEdge(width, height, isMarked).map(([left, wide, reach]) => ({
      left,
      top: 0,
      width: wide,
      height: reach,
    })),
    ...fromEdge(width, height, (x, y) => isMarked(x, height - 1 - y)).map(([left, wide, reach]) => ({
      left,
      top: height - reach,
      width: wide,
      height: reach,
    })),
  ].map((cover) => widened(cover, 2));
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
  const inside = widened(tile, -Math.max(2, INSET * Math.min(tile.width, tile.height)));
  const scale = inside.height / HEIGHT;
  const [width, ground, whole, { data }] = [
    Math.round(inside.width / scale),
    brightnessOf(...fill),
    wholeOf(pixels),
    pixels,
  ];
  const brightnessAt = (x: number, y: number): number => {
    const at = 4 * (y * pixels.width + x);
    return holds(whole, x, y) ? brightnessOf(data[at], data[at + 1], data[at + 2]) : NaN;
  };
  const amounts = new Float32Array(width * HEIGHT);
  for (let y = 0; y < HEIGHT; y++)
    for (let x = 0; x < width; x++)
      amounts[y * width + x] =
        interpolate(brightnessAt, inside.left + (x + 0.5) * scale, inside.top + (y + 0.5) * scale) - ground;

  // What is beyond the picture is not a number, and counts as covered.
  const covers = findCovers((x, y) => !(Math.abs(amounts[y * width + x]) <= LEAST_CONTRAST), width, HEIGHT);
  for (const cover of covers)
    for (let y = Math.max(0, cover.top); y < bottomOf(cover); y++)
      amounts.fill(0, y * width + Math.max(0, cover.left), y * width + Math.min(width, rightOf(cover)));
  let contrast = 0;
  for (const amount of amounts) if (Math.abs(amount) > Math.abs(contrast)) contrast = amount;
  // JPEG overshoots beside an edge, and its noise is faint.
  for (let at = 0; at < amounts.length; at++)
    amounts[at] =
      Math.abs(contrast) < LEAST_CONTRAST
        ? 0
        : Math.min(1, Math.max(0, (amounts[at] / contrast - 0.12) / 0.7 || 0));
  return { width, height: HEIGHT, amounts, covers, bounds: boundsOf(amounts, width) };
}

/** The bounds of a letter that nothing hides a part of. */
export const clearBoundsOf = ({ bounds, covers }: Ink): Box | undefined =>
  bounds && covers.every((cover) => !meets(cover, widened(bounds, 1))) ? bounds : undefined;
