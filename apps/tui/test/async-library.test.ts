import { execFile } from 'node:child_process';
import { getEventListeners } from 'node:events';
import { cpSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import { parseRows, PLAIN_ALPHABET } from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { describe, expect, it, onTestFinished } from 'vitest';
import { createAsyncSolver, createSolver, InputError } from '../dist/library.js';
import { Connection } from '../src/library/connection.ts';
import { pinned } from './releases/support.ts';
import { newHome } from './support.ts';

const words = ['bat', 'cat', 'hat', 'cot', 'hob'];
const ROWS = 'crane:---g- moist:-g---';
/** Proving the first guess without the book takes minutes. */
const SLOW = { list: 'original', noBook: true };
const EXACT = { time: 'exact' };

function open(options) {
  const solver = createAsyncSolver(options);
  onTestFinished(() => solver.close());
  return solver;
}

it('gives the results of every synchronous method, when all are called at once', async () => {
  const canvas = drawScreenshot({ rows: parseRows(ROWS, { alphabet: PLAIN_ALPHABET }).rows });
  const { width, height } = canvas;
  const calls = {
    suggest: [ROWS, EXACT],
    buckets: ['pound', ROWS, {}],
    rate: ['wharf', ROWS, EXACT],
    hint: [ROWS, { level: 5 }],
    openers: ['crane', {}],
    bestOpenings: [{ count: 1 }],
    cheatSheet: [{ depth: 3 }],
    solve: ['hound', {}],
    evaluate: [{ strategy: 'letters' }],
    review: [['crane', 'hound'], undefined, {}],
    share: [['crane'], 'hound', {}],
    readShare: ['⬛🟩🟩🟩🟩\n🟩🟩🟩🟩🟩', 'hound', {}],
    readChat: [pinned(2, 'inputs/chat.txt'), {}],
    find: [{ pattern: '?ound' }, {}],
    read: [{ width, height, data: canvas.getContext('2d').getImageData(0, 0, width, height).data }, {}],
  };
  const options = { words: 'crane moist hound pound bound wound wharf'.split(' ') };
  const [sync, solver] = [createSolver(options), open(options)];
  const each = (target, more) =>
    Object.entries(calls).map(([name, args]) => target[name](...args.with(-1, { ...args.at(-1), ...more })));
  expect(Object.keys(calls)).toEqual(Object.keys(sync));
  const { signal } = new AbortController();
  expect(await Promise.all(each(solver, { signal, onProgress() {} }))).toEqual(each(sync));
  expect(getEventListeners(signal, 'abort')).toEqual([]);

  const outcomes = await Promise.allSettled(each(solver, { signal: AbortSignal.abort('stop') }));
  expect(outcomes).toEqual(Object.keys(calls).map(() => ({ status: 'rejected', reason: 'stop' })));
});

it('uses the attempts as they were at the call', async () => {
  const attempts = [];
  const advice = open({ words }).suggest(attempts);
  attempts.push('bat:-gg');
  expect((await advice).candidateCount).toBe(5);
});

it('reports progress, and gives the same result with threads', async () => {
  const updates = [];
  const options = { list: 'original', strategy: 'letters' };
  const evaluation = await open({ ...options, threads: 2 }).evaluate({
    onProgress: (each) => updates.push(each),
  });
  expect(evaluation).toEqual(createSolver(options).evaluate());
  expect(updates[0]).toEqual({ done: expect.any(Number), total: evaluation.games });
});

describe('a cancelled call rejects with the reason, and the solver stays usable', () => {
  const reason = new Error('Enough.');

  it.each([
    ['in an exact search', 1, (solver, how) => solver.suggest([], { ...EXACT, ...how })],
    [
      'in an evaluation with threads',
      2,
      (solver, how) => solver.evaluate({ opener: 'fuzzy', exact: true, ...how }),
    ],
  ])('%s', async (_, threads, call) => {
    const [solver, controller] = [open({ ...SLOW, threads }), new AbortController()];
    const how = { signal: controller.signal, onProgress: () => controller.abort(reason) };
    await expect(call(solver, how)).rejects.toBe(reason);
    expect((await solver.suggest(ROWS, EXACT)).proven).toBe(true);
  });

  it('while the words load for it and for another call', async () => {
    const [solver, controller] = [open(SLOW), new AbortController()];
    const [cancelled, other] = [
      solver.suggest(ROWS, { signal: controller.signal }),
      solver.suggest(ROWS, EXACT),
    ];
    controller.abort(reason);
    await expect(cancelled).rejects.toBe(reason);
    expect((await other).proven).toBe(true);
  });

  it('when onProgress throws', async () => {
    const solver = open(SLOW);
    const onProgress = (advice) => {
      expect(advice).toMatchObject({ candidateCount: 2315, proven: false });
      throw reason;
    };
    await expect(solver.suggest([], { ...EXACT, onProgress })).rejects.toBe(reason);
    expect((await solver.suggest(ROWS, EXACT)).proven).toBe(true);
  });
});

it('rejects pending and later calls once it is closed', async () => {
  const solver = open(SLOW);
  const closed = { name: 'InputError', code: 'unavailable', message: expect.stringContaining('closed') };
  await expect(solver.suggest([], { ...EXACT, onProgress: solver.close })).rejects.toMatchObject(closed);
  await expect(solver.readShare('🟩🟩🟩🟩🟩')).rejects.toMatchObject(closed);
});

it('rejects with the error that the synchronous call throws', async () => {
  const options = { past: '03/04/2024,hound' };
  const error = await open(options)
    .suggest()
    .catch((error) => error);
  expect(error).toBeInstanceOf(InputError);
  expect(error.details).toEqual({ reason: 'unclear-date-order', line: 1 });
  expect(() => createSolver(options)).toThrow(error);
});

it.each([
  [{ threads: 0 }, 'threads'],
  [{ list: 'nonesuch' }, 'nonesuch'],
  [{ strategy: () => 'crane' }, 'createSolver'],
  [{ dataUrl: 5 }, 'dataUrl'],
  [{ dataUrl: 'http://127.0.0.1/data' }, 'file:'],
])('refuses the options %o at once', (options, message) =>
  expect(() => createAsyncSolver(options)).toThrow(message),
);

it.each([
  [{ signal: {} }, 'AbortSignal'],
  [{ onProgress: true }, 'function'],
  [{ singal: 1 }, 'signal, onProgress'],
  [{ strategy: () => 'bat' }, 'createSolver'],
  [{ strategy: 'nonesuch' }, 'nonesuch'],
  [null, 'object'],
])('rejects the call options %o', (how, message) =>
  expect(open({ words }).evaluate(how)).rejects.toMatchObject({
    code: 'bad-option',
    message: expect.stringContaining(message),
  }),
);

it('reads the data from dataUrl, and tries again after a file was missing', async () => {
  const { folder } = newHome({});
  const options = { length: 3, dataUrl: pathToFileURL(join(folder, 'lists')) };
  const solver = open(options);
  await expect(solver.solve('cat')).rejects.toThrow(/lists\/index-3.msgpack is missing.*dataUrl/);
  const data = fileURLToPath(new URL('../dist/data', import.meta.url));
  for (const name of readdirSync(data).filter((name) => name.endsWith('-3.msgpack')))
    cpSync(join(data, name), join(folder, 'lists', name));
  expect(await solver.solve('cat')).toEqual(createSolver(options).solve('cat'));
});

it('tells the worker of a cancelled request, and replaces a worker that has crashed', async () => {
  const workers = [];
  const start = (onMessage, onCrash) => {
    const posted = [];
    workers.push({ posted, onCrash });
    return { post: ({ type }) => posted.push(type), close: () => posted.push('close') };
  };
  const connection = new Connection(start, new Map([['words', new Uint8Array()]]));
  const [question, controller] = [{ request: { kind: 'load' } }, new AbortController()];
  const sent = [connection.send(question, controller.signal), connection.send(question)];
  controller.abort('stop');
  workers[0].onCrash({ code: 'crashed', message: 'Out of memory.' });
  expect(await Promise.allSettled(sent)).toMatchObject([
    { reason: 'stop' },
    { reason: { code: 'unavailable' } },
  ]);
  void connection.send(question);
  expect(workers.map(({ posted }) => posted)).toEqual([
    ['file', 'request', 'request', 'cancel', 'close'],
    ['file', 'request'],
  ]);
});

describe('in a program', () => {
  const run = (code) =>
    promisify(execFile)(
      process.execPath,
      ['--input-type=module', '-e', `import * as library from 'wordle-solver';\n${code}`],
      { cwd: new URL('../../../', import.meta.url), env: {} },
    );

  it('keeps the process alive only while a call is pending', async () => {
    const printed = await run(`
      library.createAsyncSolver();
      const solver = library.createAsyncSolver(${JSON.stringify({ ...SLOW, threads: 2 })});
      const signal = AbortSignal.timeout(300);
      solver.suggest([], { time: 'exact', signal }).catch(async ({ name }) => {
        const { signal } = new AbortController();
        const all = await Promise.all(Array.from({ length: 20 }, () => solver.find({ pattern: 'hou?d' }, { signal })));
        console.log(name, all[19].words[0]);
      });`);
    expect(printed).toEqual({ stdout: 'TimeoutError hound\n', stderr: '' });
  });

  it.each(['createSolver', 'createAsyncSolver'])(
    'prints a short trace for an uncaught error of %s',
    async (create) => {
      const code = `async function myBot() { await library.${create}().rate('cat'); }\nawait myBot();`;
      const { stderr } = await run(code).catch((failure) => failure);
      expect(stderr).toMatch(create === 'createSolver' ? /InputError: .*cat/ : /InputError: .*cat[^]*myBot/i);
      expect(stderr.length).toBeLessThan(2000);
    },
  );
});
