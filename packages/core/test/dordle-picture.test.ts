// Dordle's tiles are black with a white outline on a green page, whether they are absent, typed or empty.
import { createCanvas } from '@napi-rs/canvas';
import { expect, it } from 'vitest';
import { formatRow } from '../src/index.ts';
import { drawScreenshot, FONTS, pixelsOf, throughJpeg } from './draw-screenshot.ts';
import { ask, rowsOf } from './support.ts';

const FILLS = { absent: '#000000', present: '#ddaa00', correct: '#00aa66' };

function drawDordle(text, [left, right] = [0, 760]) {
  const canvas = createCanvas(right - left, 600);
  const context = canvas.getContext('2d');
  const paint = (fillStyle, ...box) => Object.assign(context, { fillStyle }).fillRect(...box);
  context.translate(-left, 0);
  paint('#008844', 0, 0, 760, 600);
  const rows = rowsOf(text);
  for (let tile = 0; tile < 70; tile++) {
    const [place, board, row] = [tile % 5, Math.floor(tile / 5) % 2, Math.floor(tile / 10)];
    const [x, y] = [21 + 376 * board + 69 * place, 96 + 70 * row];
    paint('#ffffff', x, y, 65, 66);
    paint(FILLS[rows[row]?.feedback[board][place] ?? 'absent'], x + 2, y + 2, 61, 62);
    Object.assign(context, { fillStyle: '#ffffff', font: `40px "${FONTS[2]}"`, textAlign: 'center' });
    context.fillText(rows[row]?.guess[place].toUpperCase() ?? '', x + 32, y + 48);
  }
  return canvas;
}

const textOf = (canvas, options = {}) =>
  ask('inspectPicture', '', options, { pixels: pixelsOf(canvas) })
    .rows.map((row) => formatRow(row) + (row.doubts.length > 0 ? '?' : ''))
    .join(' ');

const GAME = 'crane:--y--,y---- moist:-g---,--y-y';

it('reads outlined tiles, on both boards or cropped to one', async () => {
  expect(textOf(drawDordle(GAME))).toBe(GAME);
  expect(textOf(drawDordle(GAME, [0, 380]))).toBe('crane:--y-- moist:-g---');
  expect(textOf(await throughJpeg(drawDordle(GAME, [397, 740]), 85))).toBe('crane:y---- moist:--y-y');
});

it('doubts a last row that may be only typed, unless another board colours it', () => {
  expect(textOf(drawDordle(`${GAME} fuzzy:-----,-----`))).toBe(`${GAME} fuzzy:-----,-----?`);
  expect(textOf(drawDordle(`${GAME} dutch:-----,--yy-`))).toBe(`${GAME} dutch:-----,--yy-`);
});

it('doubts short words that may have lost a column', () => {
  const cropped = drawDordle('crank:--y--,-----', [88, 380]);
  expect(textOf(cropped)).toBe('rank:-y--?');
  expect(textOf(cropped, { length: 4 })).toBe('rank:-y--');
  expect(textOf(drawScreenshot({ rows: rowsOf('rank:-y-- oist:---- ') }))).toMatch(/^rank:-y--\? /);
});
