import { parseRows, PLAIN_ALPHABET, seededRandom } from '@wordle-solver/core';
import { drawScreenshot, pixelsOf } from '@wordle-solver/core/drawn-screenshots';
import { expect, it } from 'vitest';
import { createSolver, InputError } from '../dist/library.js';
import { json, newHome, run } from './support.ts';
import { openTerminal, PHRASE } from './terminal.ts';

const GAME = 'crane:---g- moist:-g---';
const WON = `${GAME} pound:-gggg hound:ggggg`;
const draw = (text, scene) =>
  drawScreenshot({ rows: parseRows(text, { alphabet: PLAIN_ALPHABET }).rows, ...scene });
const [game, won, toast] = [draw(GAME), draw(WON), draw('pound:-gggg', { toast: 0.8 })].map((canvas) =>
  canvas.encodeSync('png'),
);
const withPictures = () => ({ home: newHome({ game, won, toast }) });

it.each(['png', 'jpeg', 'webp'])('read takes %s under any name, and refuses half of it', async (type) => {
  const whole = draw(GAME).encodeSync(type);
  const home = newHome({ 'a.gif': whole, half: whole.subarray(0, whole.length / 2) });
  const [good, bad] = await Promise.all(['a.gif', 'half'].map((name) => run(`read ${name}`, { home })));
  expect(good).toEqual({ out: 'crane:---g-\nmoist:-g---\n', err: '', status: 0 });
  expect(bad).toEqual({ out: '', err: expect.stringMatching(/^error: .*half.*damaged.*\n$/), status: 2 });
});

it('tells a picture that is not supported from one that is damaged', async () => {
  const home = newHome({
    cmyk: Buffer.from(
      '/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwD//////////////////////////////////////////////////////////////////////////////////////8AAFAgAAQABBEMRAE0RAFkRAEsRAP/EABQAAQAAAAAAAAAAAAAAAAAAAAP/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oADgRDAE0AWQBLAAA/AEIQj//Z',
      'base64',
    ),
    animated: Buffer.from(
      'UklGRoQAAABXRUJQVlA4WAoAAAACAAAAAAAAAAAAQU5JTQYAAAD/////AQBBTk1GKgAAAAAAAAAAAAAAAAAAAGQAAAJWUDhMEQAAAC8AAAAAB9D//ve//4GI6H8AAEFOTUYmAAAAAAAAAAAAAAAAAAAAZAAAAFZQOEwOAAAALwAAAAAHEBH9D0RE/wM=',
      'base64',
    ),
  });
  for (const name of ['cmyk', 'animated'])
    expect(await run(`read ${name}`, { home })).toEqual({
      out: '',
      err: expect.stringMatching(/^error: .*not supported.*\n$/),
      status: 2,
    });
});

it('read says which rows are sure', async () => {
  const { out, err } = await run('read - --json', { input: toast });
  expect(JSON.parse(out)).toEqual({ rows: [{ guess: 'pound', feedback: '-gggg', sure: false }] });
  expect(err).toMatch(/^warning: \D*1\D+POUND\D+3\D*\n$/);
});

it.each([
  ['read text', 'PNG, JPEG or WebP'],
  ['read blank', 'No board'],
  ['suggest --screenshot game --length 6', '6'],
  ['diary add --screenshot game', 'not over'],
])('%s is bad input', async (args, message) => {
  const blank = draw(GAME, { margins: [0, -3, 0, 0] }).encodeSync('png');
  const result = await run(args, { home: newHome({ game, blank, text: GAME }) });
  expect(result).toEqual({ out: '', err: expect.stringMatching(`error: .*${message}`), status: 2 });
});

it.each([
  ['suggest pound:-gggg --screenshot game', `suggest ${GAME} pound:-gggg`],
  ['hint --screenshot game', `hint ${GAME}`],
  ['tree --list original --screenshot game', `tree --list original ${GAME}`],
  ['solve hound --screenshot game', 'solve hound --guesses crane moist'],
  ['grid --list original --screenshot game', `suggest --list original ${GAME}`],
])('%s is as if typed', async (...commands) => {
  const [pictured, typed] = await Promise.all(commands.map((args) => json(args, withPictures())));
  expect(pictured).toEqual(typed);
});

it('a finished game goes to the diary', async () => {
  expect((await json('diary add --list original --screenshot won', withPictures())).game).toMatchObject({
    guesses: ['crane', 'moist', 'pound', 'hound'],
    answers: ['hound'],
  });
});

it('the solver opens on the rows, and shows its doubts', async () => {
  const terminal = openTerminal('--screenshot toast', withPictures());
  await terminal.sees(/P \[O\]\[U\]\[N\]\[D\]/, PHRASE.misread);
  expect(terminal.screen()).toContain('tile 3');
});

it('the library takes pixels', () => {
  const solver = createSolver();
  expect(solver.read(pixelsOf(draw('crane:---g-,ggggg')))).toEqual({
    rows: [{ guess: 'crane', feedback: '---g-,ggggg', sure: true }],
    notes: [],
  });
  for (const bad of [undefined, game, { width: 2, height: 2, data: new Uint8Array(12) }])
    expect(() => solver.read(bad)).toThrow(InputError);
});

it.each(['png', 'jpeg', 'webp'])(
  'a %s with random bytes changed or cut gives rows or a message',
  async (type) => {
    const random = seededRandom(1);
    const whole = draw(GAME, { tile: 30 }).encodeSync(type);
    const upTo = (most) => Math.floor(random() * most);
    for (const reach of [24, 200, whole.length]) {
      const changed = Buffer.from(whole);
      for (let i = 0; i < 4; i++) changed[12 + upTo(reach - 12)] = upTo(256);
      for (const input of [changed, whole.subarray(0, upTo(reach))]) {
        const { status, out, err } = await run('read -', { input });
        expect(`${status} ${status === 0 ? out : err}`).toMatch(/^0 \w+:|^2 error: [^\n]+\n$/);
      }
    }
  },
);
