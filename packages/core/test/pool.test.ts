import { setImmediate } from 'node:timers/promises';
import { expect, it } from 'vitest';
import { EnginePool, serveEngine, setupOf } from '../src/index.ts';
import { bytesOf, readData, steppingClock } from './support.ts';

function newPool(size) {
  const engines = [];
  const start = (onMessage, crash) => {
    const engine = { crash, isClosed: false };
    engines.push(engine);
    const post = (message) => void setImmediate().then(() => engine.isClosed || onMessage(message));
    return {
      post: serveEngine({
        readData,
        now: steppingClock(),
        cacheMegabytes: 1,
        yieldToEvents: setImmediate,
        post,
      }),
      close: () => (engine.isClosed = true),
    };
  };
  const pool = new EnginePool(start, size, new Map([['words', bytesOf('bat\ncat\ncot')]]));
  const find = (pattern) =>
    pool.ask({ kind: 'find', setup: setupOf({ dict: 'words', length: 3 }), query: { pattern }, shown: 9 });
  return { pool, engines, find };
}

it('answers each request, on no more engines than there is work or room for', async () => {
  const { engines, find } = newPool(2);
  await find('???');
  expect(engines).toHaveLength(1);
  const found = await Promise.all(['b??', 'c??', '?o?', '??t', 'z??'].map(find));
  expect([found.map(({ count }) => count), engines.length]).toEqual([[1, 2, 1, 3, 0], 2]);
});

it('fails only the request that was bad or whose engine crashed', async () => {
  const { engines, find } = newPool(1);
  const results = Promise.allSettled(['b??', '?', 'c??'].map(find));
  engines[0].crash({ code: 'crashed', message: 'Gone.' });
  expect(await results).toMatchObject([
    { reason: { message: 'Gone.' } },
    { reason: { code: 'bad-word' } },
    { value: { count: 2 } },
  ]);
});

it('leaves nothing waiting once it is closed', async () => {
  const { pool, engines, find } = newPool(1);
  const results = Promise.allSettled(['b??', 'c??'].map(find));
  pool.close();
  expect([(await results).map(({ status }) => status), engines[0].isClosed]).toEqual([
    ['rejected', 'rejected'],
    true,
  ]);
});
