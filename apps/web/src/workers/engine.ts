// The Web Worker in which all solving happens.
import { serveEngine } from '@wordle-solver/core';
import type { ToEngine } from '@wordle-solver/core';
import { downloadData } from './data-files.ts';
import { openerMemo } from './opener-memo.ts';

declare const self: DedicatedWorkerGlobalScope;

const CACHE_MEGABYTES = 64;

/** A message to oneself lets waiting ones in, without the 4 ms that a nested timer costs. */
const ticks = new MessageChannel();
const waiting: (() => void)[] = [];
ticks.port1.onmessage = () => waiting.shift()?.();

const memo = openerMemo(self.location.pathname);

const handle = serveEngine({
  // Nothing is searched before a data file has come, so the memo is ready by the time it is asked.
  readData: async (name) => (await Promise.all([downloadData(name), memo.loaded]))[0],
  now: () => performance.now(),
  post: (message) => self.postMessage(message),
  breathe: () =>
    new Promise((resolve) => {
      waiting.push(resolve);
      ticks.port2.postMessage(null);
    }),
  cacheMegabytes: CACHE_MEGABYTES,
  memo,
});

self.onmessage = (event: MessageEvent<ToEngine>) => handle(event.data);
