// Draws games as their screenshots show them, with another renderer than the build's.
import { createRequire } from 'node:module';
import { createCanvas, GlobalFonts, loadImage, type Canvas } from '@napi-rs/canvas';
import type { Pixels, Row } from '../src/index.ts';

/** The reader's glyphs come from the first three, and from none of the others. */
export const FONTS = [
  'libre-franklin',
  'clear-sans',
  'arimo',
  'public-sans',
  'lato',
  'source-sans-3',
  'work-sans',
  'poppins',
];
for (const font of FONTS)
  GlobalFonts.registerFromPath(
    createRequire(import.meta.url).resolve(`@fontsource/${font}/files/${font}-latin-700-normal.woff2`),
    font,
  );

const light = {
  page: '#ffffff',
  text: '#000000',
  line: '#d3d6da',
  key: '#d3d6da',
  absent: '#787c7e',
  onColor: '#ffffff',
  onAbsent: '#ffffff',
};
const dark = {
  ...light,
  page: '#121213',
  text: '#f8f8f8',
  line: '#3a3a3c',
  key: '#818384',
  absent: '#3a3a3c',
};
const highContrast = { correct: '#f5793a', present: '#85c0f9' };
const vivid = { correct: '#00cc88', present: '#ffcc00', onColor: '#000000' };

export const THEMES = {
  light: { ...light, correct: '#6aaa64', present: '#c9b458' },
  dark: { ...dark, correct: '#538d4e', present: '#b59f3b' },
  lightContrast: { ...light, ...highContrast },
  darkContrast: { ...dark, ...highContrast, onColor: '#000000' },
  pale: { ...light, ...vivid, absent: '#d4d4d8', onAbsent: '#000000' },
  slate: { ...dark, ...vivid, page: '#1f2937', line: '#374151', absent: '#475569' },
};

export interface Scene {
  readonly rows: readonly Row[];
  /** Letters on the next row, not yet submitted. */
  readonly typed?: string;
  readonly theme?: keyof typeof THEMES;
  readonly font?: string;
  /** The height of a tile in pixels. The measures below are in tiles. */
  readonly tile?: number;
  readonly tileWidth?: number;
  readonly gap?: number;
  readonly rounding?: number;
  readonly hasKeyboard?: boolean;
  /** Beyond the game, at the left, top, right and bottom. Less than none cuts into it. */
  readonly margins?: readonly number[];
  /** How far a toast reaches into the first row. */
  readonly toast?: number;
}

export function drawScreenshot(scene: Scene): Canvas {
  const { rows, typed = '', font = FONTS[0], tile = 62, tileWidth = 1, gap = 0.08, rounding = 0 } = scene;
  const theme = THEMES[scene.theme ?? 'dark'];
  const [left, top, right, bottom] = scene.margins ?? [0.6, 1, 0.6, 0.5];
  const [length, boards] = [rows[0].guess.length, rows[0].feedback.length];
  const height = Math.max(rows.length, 5 + boards);
  const across = boards > 4 ? 4 : Math.min(2, boards);
  const [boardWidth, boardHeight] = [length * (tileWidth + gap) + 0.35, height * (1 + gap) + 0.35];
  const [gameWidth, gameHeight] = [across * boardWidth, Math.ceil(boards / across) * boardHeight].map(
    (size) => size - 0.35 - gap,
  );
  const canvas = createCanvas(
    Math.round((left + gameWidth + right) * tile),
    Math.round((top + gameHeight + (scene.hasKeyboard ? 3.5 : 0) + bottom) * tile),
  );
  const context = canvas.getContext('2d');
  context.fillStyle = theme.page;
  context.fillRect(0, 0, canvas.width, canvas.height);
  context.translate(left * tile, top * tile);
  const box = (fill: string, radius: number, ...sides: [number, number, number, number]): void => {
    context.fillStyle = fill;
    context.beginPath();
    context.roundRect(...(sides.map((side) => side * tile) as typeof sides), radius * tile);
    context.fill();
  };
  const write = (color: string, size: number, text: string, x: number, y: number): void => {
    Object.assign(context, { fillStyle: color, font: `${size * tile}px "${font}"`, textAlign: 'center' });
    context.fillText(text, x * tile, (y + 0.36 * size) * tile);
  };

  write(theme.text, 0.5, 'WORDLE', gameWidth / 2, -0.9);
  for (let board = 0; board < boards; board++) {
    const isOpen = rows.at(-1)!.feedback[board]?.some((color) => color !== 'correct');
    for (let row = 0; row < height; row++) {
      const word = rows[row]?.feedback[board] ? rows[row].guess : row === rows.length && isOpen ? typed : '';
      for (let place = 0; place < length; place++) {
        const x = (board % across) * boardWidth + place * (tileWidth + gap);
        const y = Math.floor(board / across) * boardHeight + row * (1 + gap);
        const color = rows[row]?.feedback[board]?.[place];
        box(color ? theme[color] : word[place] ? '#878a8c' : theme.line, rounding, x, y, tileWidth, 1);
        if (!color) box(theme.page, rounding, x + 0.035, y + 0.035, tileWidth - 0.07, 0.93);
        const ink = !color ? theme.text : color === 'absent' ? theme.onAbsent : theme.onColor;
        write(ink, 0.54, word[place]?.toUpperCase() ?? '', x + tileWidth / 2, y + 0.5);
      }
    }
  }
  if (scene.hasKeyboard) {
    const pitch = Math.min(1.05, (gameWidth + 1) / 10);
    for (const [line, keys] of ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'].entries()) {
      for (const [i, key] of [...keys].entries()) {
        const [x, y] = [gameWidth / 2 + (i - keys.length / 2) * pitch, gameHeight + 0.3 + line * 1.07];
        const row = rows.findLast(({ guess }) => guess.includes(key));
        const color = row?.feedback[0]?.[row.guess.indexOf(key)];
        box(color ? theme[color] : theme.key, 0.06, x, y, pitch - 0.1, 0.94);
        write(color ? theme.onColor : theme.text, 0.33, key.toUpperCase(), x + pitch / 2 - 0.05, y + 0.47);
      }
    }
  }
  if (scene.toast !== undefined) {
    box(theme.text, 0.06, gameWidth / 2 - 0.7, scene.toast - 0.7, 1.4, 0.7);
    write(theme.page, 0.23, 'Splendid', gameWidth / 2, scene.toast - 0.35);
  }
  return canvas;
}

export function pixelsOf(canvas: Canvas): Pixels {
  const { width, height, data } = canvas.getContext('2d').getImageData(0, 0, canvas.width, canvas.height);
  return { width, height, data };
}

export async function throughJpeg(canvas: Canvas, quality: number): Promise<Canvas> {
  const copy = createCanvas(canvas.width, canvas.height);
  copy.getContext('2d').drawImage(await loadImage(canvas.encodeSync('jpeg', quality)), 0, 0);
  return copy;
}
