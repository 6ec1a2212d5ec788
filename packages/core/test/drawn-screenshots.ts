// Seeded screenshots of every kind, for the tests and the benchmark.
import { readFileSync } from 'node:fs';
import type { Canvas } from '@napi-rs/canvas';
import { formatRow, openBoards, playRow, readIndex, seededRandom } from '../src/index.ts';
import type { ReadRow, Row } from '../src/index.ts';
import { drawScreenshot, FONTS, THEMES, throughJpeg, type Scene } from './draw-screenshot.ts';

export * from './draw-screenshot.ts';

const known = new Map<number, string[]>();

function commonWords(length: number): string[] {
  if (!known.has(length)) {
    const index = readIndex(
      '',
      readFileSync(new URL(`../../../data/built/index-${length}.msgpack`, import.meta.url)),
      [],
    );
    known.set(
      length,
      Array.from({ length: 2500 }, (_, id) => index.wordAt(id)),
    );
  }
  return known.get(length)!;
}

export async function randomScreenshot(
  seed: number,
): Promise<{ scene: Scene; quality?: number; canvas: Canvas }> {
  const random = seededRandom(seed);
  const pick = <T>(items: readonly T[]): T => items[Math.floor(random() * items.length)];
  const between = (least: number, most: number): number => least + random() * (most - least);
  const boards = random() < 0.85 ? 1 : pick([2, 4, 8]);
  const length = boards > 1 || random() < 0.7 ? 5 : pick([4, 6, 7, 8, 11]);
  const words = commonWords(length);
  // Players do enter words that the list lacks.
  const anyWord = (): string => (random() < 0.03 ? [...pick(words)].reverse().join('') : pick(words));
  const answers = Array.from({ length: boards }, () => pick(words));
  const rows: Row[] = [];
  for (let left = between(0, 5 + boards); left > 0 && openBoards(rows, boards).length > 0; left--)
    rows.push(playRow(rows, rows.length > 0 && random() < 0.25 ? pick(answers) : anyWord(), answers));

  const hasKeyboard = random() < 0.6;
  const margin = (): number => pick([between(-0.15, 0), between(0, 0.3), between(0.3, 1.5), between(0.3, 5)]);
  const scene: Scene = {
    rows,
    typed: random() < 0.3 ? pick(words).slice(0, pick([2, length])) : '',
    theme: pick(Object.keys(THEMES) as (keyof typeof THEMES)[]),
    font: pick(FONTS),
    tile: 24 * (boards > 1 ? 3 : 8) ** random(),
    tileWidth: boards > 1 ? pick([1, 1.3]) : 1,
    gap: between(0.06, 0.14),
    rounding: pick([0, 0, 0.12]),
    hasKeyboard,
    margins: [margin(), margin(), margin(), hasKeyboard ? between(-3, 1) : margin()],
    toast: random() < 0.15 ? between(0, 0.6) : undefined,
  };
  const quality = random() < 0.5 ? Math.round(between(40, 95)) : undefined;
  const canvas = drawScreenshot(scene);
  return { scene, quality, canvas: quality ? await throughJpeg(canvas, quality) : canvas };
}

/** `doubted` is exact but not sure of it. `wrong` has a mistake that no doubt points to. */
export function verdictOn(
  read: readonly ReadRow[] | undefined,
  drawn: readonly Row[],
): 'exact' | 'doubted' | 'unsure' | 'refused' | 'wrong' {
  if (!read) return 'refused';
  if (read.length !== drawn.length) return 'wrong';
  const isSure = ({ doubts }: ReadRow): boolean => doubts.length === 0;
  const misread = read.filter((row, i) => formatRow(row) !== formatRow(drawn[i]));
  if (misread.length > 0) return misread.some(isSure) ? 'wrong' : 'unsure';
  return read.every(isSure) ? 'exact' : 'doubted';
}
