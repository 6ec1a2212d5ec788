// WebAssembly draws the same pixels on every machine, and so the built glyphs are the same bytes.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import type { Pixels } from '@wordle-solver/core/features/screenshot';

/** The name of its package in @fontsource, and a weight. */
export type Font = readonly [family: string, weight: number];

const readPackaged = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

await initWasm(readPackaged('@resvg/resvg-wasm/index_bg.wasm'));

/** Draws SVG elements, with all their text in one font. */
export function draw(width: number, height: number, elements: string, [family, weight]: Font): Pixels {
  const fontBuffers = [readPackaged(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`)];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements}</svg>`;
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  const data = image.pixels;
  image.free();
  drawing.free();
  return { width, height, data };
}
