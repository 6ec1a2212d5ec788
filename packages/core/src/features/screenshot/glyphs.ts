// Recognises letters by the nearest neighbour on a histogram of oriented gradients, which varies little among fonts.
import * as z from 'zod/mini';
import { clearBoundsOf, type Ink } from './ink.ts';
import { containsPoint, interpolate, wholeOf, type Box } from './pixels.ts';

export const GLYPHS_FILE = 'glyphs.msgpack';

/** The bitmap of each letter in several fonts, font by font, with two 4-bit points in each byte. */
export const storedGlyphs = z.object({ letters: z.array(z.string()), points: z.instanceof(Uint8Array) });
type StoredGlyphs = z.infer<typeof storedGlyphs>;

/** A letter, centred and scaled to the full height: an amount of ink from 0 to `FULL` at each point. */
type Glyph = Uint8Array;

const [WIDTH, HEIGHT, FULL] = [20, 14, 15];
const [ZONES_ACROSS, ZONES_DOWN, DIRECTIONS] = [6, 5, 8];

/** Where a point of the glyph lies on the tile. */
function pointOnTile(frame: Box, x: number, y: number): [number, number] {
  const scale = frame.height / HEIGHT;
  return [frame.left + frame.width / 2 + (x - WIDTH / 2) * scale, frame.top + y * scale];
}

export function glyphIn(ink: Ink, frame: Box): Glyph {
  const whole = wholeOf(ink);
  const amountAt = (x: number, y: number): number =>
    containsPoint(whole, x, y) ? ink.amounts[y * ink.width + x] : 0;
  const scale = frame.height / HEIGHT / 2;
  const [left, top] = pointOnTile(frame, 0.25, 0.25);
  const sums = new Float32Array(WIDTH * HEIGHT);
  for (let y = 0; y < 2 * HEIGHT; y++)
    for (let x = 0; x < 2 * WIDTH; x++)
      sums[(y >> 1) * WIDTH + (x >> 1)] += interpolate(amountAt, left + x * scale, top + y * scale);
  return Uint8Array.from(sums, (sum) => Math.round((sum * FULL) / 4));
}

export function storeGlyphs(letters: string[], glyphs: readonly Glyph[]): StoredGlyphs {
  const all = glyphs.flatMap((glyph) => [...glyph]);
  const points = Uint8Array.from({ length: all.length / 2 }, (_, i) => all[2 * i] * 16 + all[2 * i + 1]);
  return { letters, points };
}

/** The corners of a glyph's points, where its edges are measured. */
const CORNERS = Array.from({ length: (WIDTH + 1) * (HEIGHT + 1) }, (_, i) => ({
  x: i % (WIDTH + 1),
  y: Math.floor(i / (WIDTH + 1)),
}));
type Corner = (typeof CORNERS)[number];

/** The gradient histogram: edge strength by zone and direction, interpolated among the nearest bins. */
function edgesOf(glyph: Glyph, corners: readonly Corner[]): Float32Array {
  const edges = new Float32Array((ZONES_ACROSS + 1) * (ZONES_DOWN + 1) * DIRECTIONS);
  const at = (x: number, y: number): number =>
    x >= 0 && x < WIDTH && y >= 0 && y < HEIGHT ? glyph[y * WIDTH + x] : 0;
  for (const { x, y } of corners) {
    const falling = at(x, y) - at(x - 1, y - 1);
    const rising = at(x, y - 1) - at(x - 1, y);
    if (falling === 0 && rising === 0) continue;
    const strength = Math.sqrt(falling * falling + rising * rising) / FULL;
    const turn = (Math.atan2(falling, rising) / (2 * Math.PI) + 1) * DIRECTIONS;
    const across = (x / WIDTH) * (ZONES_ACROSS - 1);
    const down = (y / HEIGHT) * (ZONES_DOWN - 1);
    for (let near = 0; near < 8; near++) {
      const column = Math.floor(across) + (near & 1);
      const row = Math.floor(down) + ((near >> 1) & 1);
      const direction = Math.floor(turn) + (near >> 2);
      const share =
        (1 - Math.abs(across - column)) * (1 - Math.abs(down - row)) * (1 - Math.abs(turn - direction));
      edges[(row * ZONES_ACROSS + column) * DIRECTIONS + (direction % DIRECTIONS)] += strength * share;
    }
  }
  for (let i = 0; i < edges.length; i++) edges[i] = Math.sqrt(edges[i]);
  return edges.subarray(0, ZONES_ACROSS * ZONES_DOWN * DIRECTIONS);
}

function distanceBetween(a: Float32Array, b: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < a.length; i++) sum += (a[i] - b[i]) * (a[i] - b[i]);
  return sum;
}

const isInPlace = (bounds: Box, usual: Box): boolean =>
  bounds.height > 0.9 * usual.height &&
  Math.abs(bounds.left + bounds.width / 2 - usual.left) < 0.2 * usual.height;

export interface GlyphMatch {
  /** For each letter, the distance to its nearest glyph in any font. It is lazy, being slow for a covered tile. */
  readonly distances: () => readonly number[];
  readonly isCovered: boolean;
  /** The share of the letter's area that is visible. */
  readonly seen: number;
}

export class Glyphs {
  readonly letters: readonly string[];
  private readonly glyphs: Glyph[];
  private readonly edges: Float32Array[];

  constructor({ letters, points }: StoredGlyphs) {
    const all = new Uint8Array(2 * points.length).map((_, i) => (points[i >> 1] >> (i & 1 ? 0 : 4)) & FULL);
    const size = WIDTH * HEIGHT;
    this.letters = letters;
    this.glyphs = Array.from({ length: all.length / size }, (_, i) => all.subarray(i * size, (i + 1) * size));
    this.edges = this.glyphs.map((glyph) => edgesOf(glyph, CORNERS));
  }

  /** @param usual The frame of the board's other letters, which is used if this letter's own bounds are hidden. */
  compare(ink: Ink, usual: Box): GlyphMatch {
    const bounds = clearBoundsOf(ink);
    // What shows beside a cover may be just one stroke of the letter.
    const isCovered = ink.covers.length > 0 && !(bounds && isInPlace(bounds, usual));
    const frame = isCovered ? usual : (bounds ?? usual);
    const corners = CORNERS.filter(
      ({ x, y }) =>
        !isCovered || !ink.covers.some((cover) => containsPoint(cover, ...pointOnTile(frame, x, y))),
    );
    let known: number[] | undefined;
    const distances = (): number[] => (known ??= this.distancesTo(glyphIn(ink, frame), corners));
    return { distances, isCovered, seen: corners.length / CORNERS.length };
  }

  private distancesTo(glyph: Glyph, corners: readonly Corner[]): number[] {
    const own = edgesOf(glyph, corners);
    const all =
      corners.length < CORNERS.length ? this.glyphs.map((each) => edgesOf(each, corners)) : this.edges;
    const distances = this.letters.map(() => Infinity);
    all.forEach((edges, i) => {
      const letter = i % distances.length;
      distances[letter] = Math.min(distances[letter], distanceBetween(own, edges));
    });
    return distances;
  }
}
