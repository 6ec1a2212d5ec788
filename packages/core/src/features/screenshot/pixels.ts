import { median } from '../../base/index.ts';

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A decoded picture, as a canvas gives it: red, green, blue and alpha for each pixel, row by row. */
export interface Pixels extends Size {
  readonly data: Uint8Array | Uint8ClampedArray;
}

export type Color = readonly [red: number, green: number, blue: number];

export interface Box extends Size {
  readonly left: number;
  readonly top: number;
}

export const rightOf = ({ left, width }: Box): number => left + width;
export const bottomOf = ({ top, height }: Box): number => top + height;
export const areaOf = ({ width, height }: Box): number => width * height;
export const wholeOf = ({ width, height }: Size): Box => ({ left: 0, top: 0, width, height });

export function overlapOf(a: Box, b: Box): Box {
  const [left, top] = [Math.max(a.left, b.left), Math.max(a.top, b.top)];
  const [right, bottom] = [Math.min(rightOf(a), rightOf(b)), Math.min(bottomOf(a), bottomOf(b))];
  return { left, top, width: Math.max(0, right - left), height: Math.max(0, bottom - top) };
}

export const intersects = (a: Box, b: Box): boolean => areaOf(overlapOf(a, b)) > 0;

/** Grows a box by a margin on every side. A negative margin shrinks it. */
export const inflate = ({ left, top, width, height }: Box, margin: number): Box => ({
  left: left - margin,
  top: top - margin,
  width: width + 2 * margin,
  height: height + 2 * margin,
});

export const containsPoint = (box: Box, x: number, y: number): boolean =>
  x >= box.left && x < box.left + box.width && y >= box.top && y < box.top + box.height;

export const contains = (outer: Box, inner: Box): boolean =>
  inner.left >= outer.left &&
  inner.top >= outer.top &&
  rightOf(inner) <= rightOf(outer) &&
  bottomOf(inner) <= bottomOf(outer);

/** JPEG keeps brightness sharp but smears hue, so shapes are found by brightness alone. */
export const brightnessOf = (red: number, green: number, blue: number): number =>
  (77 * red + 150 * green + 29 * blue) >> 8;

export const shareOf = <T>(items: readonly T[], test: (item: T, i: number) => boolean): number =>
  items.filter(test).length / items.length;

export function medianColor(colors: readonly Color[]): Color {
  const [red, green, blue] = [0, 1, 2].map((channel) => median(colors.map((color) => color[channel])));
  return [red, green, blue];
}

/** The colours at points along a box's outline, as far as that is in the picture. */
export function colorsAround(pixels: Pixels, box: Box): Color[] {
  return [0, 0.25, 0.5, 0.75]
    .flatMap((share) => [
      [share, 0],
      [1, share],
      [1 - share, 1],
      [0, 1 - share],
    ])
    .map(([across, down]) => [box.left + across * box.width, box.top + down * box.height].map(Math.floor))
    .filter(([x, y]) => containsPoint(wholeOf(pixels), x, y))
    .map(([x, y]) => {
      const at = 4 * (y * pixels.width + x);
      return [pixels.data[at], pixels.data[at + 1], pixels.data[at + 2]];
    });
}

/** Bilinear interpolation. The pixel (0, 0) has its centre at (0.5, 0.5). */
export function interpolate(valueAt: (x: number, y: number) => number, x: number, y: number): number {
  const left = Math.floor(x - 0.5);
  const top = Math.floor(y - 0.5);
  const across = x - 0.5 - left;
  const down = y - 0.5 - top;
  const upper = valueAt(left, top) * (1 - across) + valueAt(left + 1, top) * across;
  const lower = valueAt(left, top + 1) * (1 - across) + valueAt(left + 1, top + 1) * across;
  return upper * (1 - down) + lower * down;
}
