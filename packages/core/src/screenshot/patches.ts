import { areaOf, brightnessOf } from './pixels.ts';
import type { Box, Color, Pixels } from './pixels.ts';

/** A connected stretch of one colour: a tile without its letter, a key, the page. */
export interface Patch extends Box {
  readonly color: Color;
  /** The share of its box that it fills. */
  readonly solidity: number;
}

/** A larger picture is sampled, which still leaves a point in each gap between tiles. */
const MOST_POINTS = 2_200_000;
const MOST_PATCHES = 1500;
const LEAST_POINTS = 24;
/** How far a point may stray from its patch. The faintest tiles stand out from the page by twice as much. */
const BRIGHTNESS_TOLERANCE = 11;
const FLATNESS = 4;

export const samplingStep = ({ width, height }: Pixels): number =>
  Math.ceil(Math.sqrt((width * height) / MOST_POINTS));

/** Points that belong to a patch, and a border that stops every flood. */
const TAKEN = 1000;

interface Samples {
  readonly pixels: Pixels;
  readonly step: number;
  readonly stride: number;
  readonly brightness: Int16Array;
  readonly queue: Int32Array;
}

function sample(pixels: Pixels): Samples {
  const { width, height, data } = pixels;
  const step = samplingStep(pixels);
  const stride = Math.ceil(width / step) + 1;
  const brightness = new Int16Array(stride * (Math.ceil(height / step) + 2)).fill(TAKEN);
  for (let y = 0, row = stride; y < height; y += step, row += stride) {
    for (let x = 0, point = row; x < width; x += step, point++) {
      const at = 4 * (y * width + x);
      brightness[point] = brightnessOf(data[at], data[at + 1], data[at + 2]);
    }
  }
  return { pixels, step, stride, brightness, queue: new Int32Array(brightness.length) };
}

/** Takes the points around a seed that are near the mean of those taken so far. */
function flood({ pixels, step, stride, brightness, queue }: Samples, seed: number): Patch | undefined {
  const { data, width } = pixels;
  const sides = [1, -1, stride, -stride];
  let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
  let [red, green, blue, total, count] = [0, 0, 0, brightness[seed], 1];
  queue[0] = seed;
  brightness[seed] = TAKEN;
  for (let done = 0; done < count; done++) {
    const point = queue[done];
    const row = (point / stride) | 0;
    const x = (point - row * stride) * step;
    const y = (row - 1) * step;
    const at = 4 * (y * width + x);
    red += data[at];
    green += data[at + 1];
    blue += data[at + 2];
    if (x < left) left = x;
    if (x > right) right = x;
    if (y < top) top = y;
    if (y > bottom) bottom = y;
    const mean = total / count;
    for (let side = 0; side < 4; side++) {
      const next = point + sides[side];
      if (Math.abs(brightness[next] - mean) > BRIGHTNESS_TOLERANCE) continue;
      total += brightness[next];
      brightness[next] = TAKEN;
      queue[count++] = next;
    }
  }
  if (count < LEAST_POINTS) return undefined;
  const box = {
    left: left - (step - 1) / 2,
    top: top - (step - 1) / 2,
    width: right - left + step,
    height: bottom - top + step,
  };
  return {
    ...box,
    color: [red / count, green / count, blue / count],
    solidity: (count * step * step) / areaOf(box),
  };
}

/** The largest first. */
export function findPatches(pixels: Pixels): Patch[] {
  const samples = sample(pixels);
  const { brightness, stride } = samples;
  const isNear = (point: number, value: number): boolean => Math.abs(brightness[point] - value) <= FLATNESS;
  const patches: Patch[] = [];
  for (let point = stride; point < brightness.length; point++) {
    const value = brightness[point];
    // A patch that started on a blurred edge would have neither side's colour.
    if (
      value === TAKEN ||
      !isNear(point + 2, value) ||
      !isNear(point + stride + 1, value) ||
      !isNear(point + 2 * stride, value)
    )
      continue;
    const patch = flood(samples, point);
    if (patch) patches.push(patch);
  }
  return patches.sort((a, b) => areaOf(b) - areaOf(a)).slice(0, MOST_PATCHES);
}
