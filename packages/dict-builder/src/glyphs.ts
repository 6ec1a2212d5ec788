// Draws the reference letters of the screenshot reader. WebAssembly draws the same pixels on every machine.
import { readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { initWasm, Resvg } from '@resvg/resvg-wasm';
import { glyphIn, GLYPHS_FILE, inkOn, packFile, storeGlyphs } from '@wordle-solver/core';
import type { Pixels } from '@wordle-solver/core/features/screenshot';
import type { BuiltFile } from './built-file.ts';

/** The name of its package in @fontsource, and a weight. */
type Font = readonly [family: string, weight: number];

const readPackaged = (path: string): Buffer => readFileSync(createRequire(import.meta.url).resolve(path));

await initWasm(readPackaged('@resvg/resvg-wasm/index_bg.wasm'));

/** Draws SVG elements, with all their text in one font. */
function draw(width: number, height: number, elements: string, [family, weight]: Font): Pixels {
  const fontBuffers = [readPackaged(`@fontsource/${family}/files/${family}-latin-${weight}-normal.woff2`)];
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${elements}</svg>`;
  const drawing = new Resvg(svg, { font: { fontBuffers } });
  const image = drawing.render();
  const data = image.pixels;
  image.free();
  drawing.free();
  return { width, height, data };
}

/** Libre Franklin is like the newspaper's, Clear Sans is the first game's, and Arimo has the shapes of Arial. */
const FONTS: readonly Font[] = [
  ['libre-franklin', 500],
  ['libre-franklin', 700],
  ['libre-franklin', 900],
  ['clear-sans', 400],
  ['clear-sans', 700],
  ['arimo', 400],
  ['arimo', 700],
  ['roboto', 500],
  ['roboto', 900],
  ['inter', 700],
  ['open-sans', 600],
  ['open-sans', 800],
  ['nunito', 800],
  ['montserrat', 500],
  ['montserrat', 800],
];

const LETTERS = [...'abcdefghijklmnopqrstuvwxyz'];
const TILE = 120;

/** Draws each letter on a tile, and extracts its glyph in the same way as from a screenshot. */
function glyphsOf(font: Font): Uint8Array[] {
  const width = LETTERS.length * TILE;
  const texts = LETTERS.map(
    (letter, i) =>
      `<text x="${(i + 0.5) * TILE}" y="${0.7 * TILE}" font-size="${0.6 * TILE}" text-anchor="middle">${letter.toUpperCase()}</text>`,
  );
  const pixels = draw(width, TILE, `<rect width="100%" height="100%" fill="white"/>${texts.join('')}`, font);
  return LETTERS.map((_, i) => {
    const ink = inkOn(pixels, { left: i * TILE, top: 0, width: TILE, height: TILE }, [255, 255, 255]);
    return glyphIn(ink, ink.bounds!);
  });
}

export const buildGlyphs = (): BuiltFile => ({
  name: GLYPHS_FILE,
  bytes: packFile(storeGlyphs(LETTERS, FONTS.flatMap(glyphsOf))),
  contents: `${LETTERS.length} capitals in ${FONTS.length} fonts`,
});
