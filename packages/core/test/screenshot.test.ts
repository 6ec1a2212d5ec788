import { createCanvas } from '@napi-rs/canvas';
import { describe, expect, it } from 'vitest';
import { DEFAULT_SETUP, formatRow, pictureHeaderOf, screenshotGame, unlessBad } from '../src/index.ts';
import { drawScreenshot, FONTS, pixelsOf, THEMES, throughJpeg } from './draw-screenshot.ts';
import { randomScreenshot, verdictOn } from './drawn-screenshots.ts';
import { ask, bytesOf, newEngine, readData, rowsOf } from './support.ts';

const GAME = 'crane:---g- moist:-g--- pound:-gggg';
const draw = (text, scene = {}) => drawScreenshot({ rows: rowsOf(text), tile: 44, ...scene });
const read = (canvas, engine) => ask('inspectPicture', '', {}, { pixels: pixelsOf(canvas) }, engine);
/** With a question mark after each row that is not sure. */
const textOf = (canvas) =>
  read(canvas)
    .rows.map((row) => formatRow(row) + (row.doubts.length > 0 ? '?' : ''))
    .join(' ');

function paint(canvas, color, ...box) {
  const context = canvas.getContext('2d');
  context.fillStyle = color;
  context.fillRect(...box);
  return canvas;
}

describe('reading a screenshot', () => {
  it.each(Object.keys(THEMES))(
    'in the %s theme leaves out the keys and a row that is only typed',
    (theme) => {
      expect(textOf(draw(GAME, { theme, typed: 'hound', hasKeyboard: true }))).toBe(GAME);
    },
  );

  it.each(FONTS)('knows every letter of %s', (font) => {
    const game = 'fjord:----- quick:----- glyph:----- waltz:----- vixen:---y- embus:ggggg';
    expect(textOf(draw(game, { font })).replaceAll('?', '')).toBe(game);
  });

  it.each([
    ['small', { tile: 22 }],
    ['large', { tile: 190 }],
    ['cropped through the edge', { margins: [-0.1, -0.1, -0.1, -3.3] }],
    ['far from filling the picture', { margins: [12, 3, 2, 4] }],
    ['with a toast on its first row', { toast: 0.2 }],
  ])('finds a board that is %s', (_, scene) => {
    expect(textOf(draw(GAME, scene)).replaceAll('?', '')).toBe(GAME);
  });

  it.each([
    'fuzzy:-----',
    'cat:yy- arc:ggg',
    'information:y---yy-----',
    'crane:-y---,ggggg moist:-g--g, robot:ggggg,',
  ])('reads %s through JPEG', async (game) => {
    expect(textOf(await throughJpeg(draw(game, { tile: 56 }), 50))).toBe(game);
  });

  it('does not force a clear word that the list lacks', () => {
    expect(textOf(draw('crzne:----- moist:-g---'))).toBe('crzne:----- moist:-g---');
    expect(textOf(draw('lth:---'))).toBe('lth:---?');
  });

  it('decodes a hidden letter from the words and colours, and doubts it', () => {
    const { rows } = read(draw('pound:-gggg hound:ggggg', { toast: 0.8 }));
    expect(rows).toMatchObject([
      { guess: 'pound', doubts: expect.arrayContaining([2]) },
      { guess: 'hound', doubts: [] },
    ]);
  });

  it('doubts rows that no answer fits', () => {
    expect(textOf(draw('crane:g---- moist:g----'))).toBe('crane:g----? moist:g----?');
  });

  it('is not sure of a picture that has lost its colours', () => {
    const canvas = draw(GAME);
    canvas.getContext('2d').globalCompositeOperation = 'saturation';
    expect(textOf(paint(canvas, 'grey', -99, -99, 999, 999))).toMatch(/^crane:-----\? moist:-----\?/);
  });

  it('says when the edge cuts off a row', () => {
    const { rows, isCut } = read(draw(GAME, { margins: [1, 1, 1, -3.9] }));
    expect([rows.length, isCut]).toEqual([2, true]);
  });

  it('refuses a picture with no played row, or with two games', () => {
    expect(() => read(createCanvas(1, 1))).toThrow('No board');
    expect(() => read(draw(GAME, { hasKeyboard: true, margins: [1, -3.3, 1, 1] }))).toThrow('No board');
    const both = createCanvas(600, 360);
    both.getContext('2d').drawImage(draw(GAME), 0, 0);
    both.getContext('2d').drawImage(draw('slate:-y--y'), 300, 0);
    expect(() => read(both)).toThrow('Crop it to one game');
  });

  it('is nearly always exact on random ones, and never wrong while sure', async () => {
    const verdicts = [];
    for (let seed = 0; seed < 15; seed++) {
      const { scene, canvas } = await randomScreenshot(seed);
      verdicts.push(
        verdictOn(
          unlessBad(() => read(canvas).rows),
          scene.rows,
        ),
      );
    }
    expect(verdicts).not.toContain('wrong');
    expect(verdicts.filter((each) => each === 'exact' || each === 'doubted').length).toBeGreaterThan(13);
  });

  it('loads its glyphs, of at most 60 kB, only for a picture', () => {
    const loaded = [];
    const engine = newEngine({}, { readData: (name) => (loaded.push(name), readData(name)) });
    ask('summary', GAME, {}, {}, engine);
    expect(loaded).not.toContain('glyphs.msgpack');
    read(draw(GAME), engine);
    expect(loaded).toContain('glyphs.msgpack');
    expect(readData('glyphs.msgpack').length).toBeLessThanOrEqual(60_000);
  });
});

it('a file is judged by its header', () => {
  for (const type of ['png', 'jpeg', 'webp'])
    expect(pictureHeaderOf('a.gif', createCanvas(9, 9).encodeSync(type)).type).toBe(type);
  expect(() => pictureHeaderOf('a.png', bytesOf('GIF89a\t\0\t\0'))).toThrow('not a PNG, JPEG or WebP');
  const huge = createCanvas(9, 9).encodeSync('png');
  huge.writeUInt32BE(5_000_000, 16);
  expect(() => pictureHeaderOf('a.png', huge)).toThrow('more than the limit');
});

describe('the rows of a picture', () => {
  const pictured = (text, doubts = []) => rowsOf(text).map((row, i) => ({ ...row, doubts: doubts[i] ?? [] }));

  it.each([
    [GAME, undefined],
    [`${GAME} hound:ggggg`, 'won'],
    [`${GAME} ${GAME}`, 'lost'],
    ['crane:-----,----- '.repeat(6), undefined],
  ])('%s tell how the game stands', (text, outcome) => {
    expect(screenshotGame(DEFAULT_SETUP, pictured(text)).outcome).toBe(outcome);
  });
});
