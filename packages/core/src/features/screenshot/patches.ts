import { areaOf, brightnessOf, type Box, type Color, type Pixels } from './pixels.ts';

/** A connected region of one colour, such as a tile without its letter, a key or the page. */
export interface Patch extends Box {
  readonly color: Color;
  /** The share of its box that it fills. */
  readonly solidity: number;
}

/** A larger picture is sampled, which still leaves a point in each gap between tiles. */
const MAX_POINTS = 2_200_000;
const MAX_PATCHES = 1500;
const MIN_POINTS = 24;
/** How far a point's brightness may be from its patch's mean. The faintest tiles differ from the page by twice this. */
const BRIGHTNESS_TOLERANCE = 11;
const FLATNESS = 4;

export const samplingStep = ({ width, height }: Pixels): number =>
  Math.ceil(Math.sqrt((width * height) / MAX_POINTS));

/** Replaces the brightness of points that are already in a patch, and of a border that stops every flood fill. */
const TAKEN = 1000;

interface Samples {
  readonly pixels: Pixels;
  readonly step: number;
  readonly stride: number;
  readonly brightness: Int16Array;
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
  return { pixels, step, stride, brightness };
}

/** A scanline flood fill from the seed. It takes points whose brightness is near the mean of those taken so far. */
function flood({ pixels, step, stride, brightness }: Samples, seed: number): Patch | undefined {
  const { data, width } = pixels;
  let [left, top, right, bottom] = [width, pixels.height, 0, 0];
  let [red, green, blue, total, count] = [0, 0, 0, 0, 0];
  const starts = [seed];
  // `starts` grows during the loop, so the fill is breadth-first.
  for (const start of starts) {
    const mean = count > 0 ? Math.round(total / count) : brightness[seed];
    const least = mean - BRIGHTNESS_TOLERANCE;
    const most = mean + BRIGHTNESS_TOLERANCE;
    if (brightness[start] < least || brightness[start] > most) continue;
    let first = start;
    while (brightness[first - 1] >= least && brightness[first - 1] <= most) first--;
    let end = first;
    for (; brightness[end] >= least && brightness[end] <= most; end++) {
      total += brightness[end];
      brightness[end] = TAKEN;
    }
    for (let side = -stride; side <= stride; side += 2 * stride)
      for (let point = first + side, wasNear = false; point < end + side; point++) {
        const isNear = brightness[point] >= least && brightness[point] <= most;
        if (isNear && !wasNear) starts.push(point);
        wasNear = isNear;
      }

    const length = end - first;
    const x = (first % stride) * step;
    const y = (Math.floor(first / stride) - 1) * step;
    const middle = 4 * (y * width + x + (length >> 1) * step);
    count += length;
    red += length * data[middle];
    green += length * data[middle + 1];
    blue += length * data[middle + 2];
    left = Math.min(left, x);
    right = Math.max(right, x + (length - 1) * step);
    top = Math.min(top, y);
    bottom = Math.max(bottom, y);
  }
  if (count < MIN_POINTS) return undefined;
  const [across, down] = [right - left + step, bottom - top + step];
  return {
    left: left - (step - 1) / 2,
    top: top - (step - 1) / 2,
    width: across,
    height: down,
    color: [red / count, green / count, blue / count],
    solidity: (count * step * step) / (across * down),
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
    // A seed must lie in a flat area: a patch that started on a blurred edge would have neither side's colour.
    if (value === TAKEN || !isNear(point + 2, value)) continue;
    if (!isNear(point + stride + 1, value) || !isNear(point + 2 * stride, value)) continue;
    const patch = flood(samples, point);
    if (patch) patches.push(patch);
  }
  return patches.sort((a, b) => areaOf(b) - areaOf(a)).slice(0, MAX_PATCHES);
}
