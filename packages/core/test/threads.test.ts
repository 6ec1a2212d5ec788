import { setImmediate } from 'node:timers/promises';
import { beforeAll, describe, expect, it } from 'vitest';
import { finish, serveEngine, setupOf } from '../src/index.ts';
import { newEngine, readData, steppingClock } from './support.ts';

const FILES = {
  puzzles: [
    '2024-01-30 hound',
    '2024-01-31 bulky',
    '2024-02-01 alive',
    '2024-03-01 forty',
    '2024-04-01 frond',
  ],
  words: newWords(),
};

function newWords() {
  const request = {
    kind: 'find',
    setup: setupOf({ list: 'original' }),
    query: { pattern: 's???e' },
    shown: 200,
  };
  const more = { ...request, query: { pattern: 'c???e' } };
  return [request, more].flatMap((each) => finish(newEngine().run(each)).words);
}

const original = setupOf({ list: 'original', noBook: true });
const JOBS = {
  buildSubtree: { kind: 'evaluate', setup: original, rows: [], opener: 'salet', exact: true },
  playGames: {
    kind: 'evaluate',
    setup: setupOf({ list: 'original', boards: 2 }),
    rows: [],
    opener: 'salet',
    sample: { size: 20, seed: 1 },
  },
  replayMonth: { kind: 'backtest', setup: setupOf({}), games: 'puzzles', opener: 'salet' },
  rateGuesses: {
    kind: 'rank',
    setup: setupOf({ dict: 'words', allowed: 'words' }),
    rows: [],
    count: 5,
    effort: 'exact',
  },
};

/** Runs a request with workers in this thread, each of which crashes on its `crashesAt`-th part. */
async function withWorkers(request, count, crashesAt = Infinity) {
  const [kinds, open] = [new Set(), new Set()];
  const start = (onMessage, crash) => {
    const post = (message) => void setImmediate().then(() => open.has(port) && onMessage(message));
    const handle = serveEngine({
      readData,
      now: steppingClock(0.01),
      cacheMegabytes: 64,
      yieldToEvents: setImmediate,
      post,
    });
    let parts = 0;
    const port = {
      post(message) {
        if (message.request) kinds.add(message.request.kind);
        if (message.request && parts++ === crashesAt)
          void setImmediate().then(() => crash({ code: 'crashed', message: 'Gone.' }));
        else handle(structuredClone(message));
      },
      close: () => open.delete(port),
    };
    open.add(port);
    return port;
  };
  const task = newEngine(FILES).run(request, undefined, { count, start });
  for (let step = task.next(); ; step = task.next()) {
    if (step.done) return { result: step.value, kinds: [...kinds], stillOpen: open.size };
    await (step.value ?? setImmediate());
  }
}

describe.each(Object.entries(JOBS))('%s', (kind, request) => {
  let result;
  beforeAll(() => void (result = finish(newEngine(FILES).run(request))));

  it.each([
    ['three workers', 3, Infinity],
    ['a worker that crashes', 1, 1],
  ])('gives the same result with %s as alone', async (_, count, crashesAt) => {
    expect(await withWorkers(request, count, crashesAt)).toEqual({
      result,
      kinds: expect.arrayContaining([kind]),
      stillOpen: 0,
    });
  });
});
