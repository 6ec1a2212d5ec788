// The entry point of the library's Web Worker.
import { serveEngine, type ToEngine } from '@wordle-solver/core';
import { readChat } from '@wordle-solver/core/features/group';
import { download, startEngine, type WorkerSettings } from './browser-host.ts';

declare const self: DedicatedWorkerGlobalScope;

/** A message to oneself lets waiting ones in, without the 4 ms that a nested timer costs. */
const ticks = new MessageChannel();
const waiting: (() => void)[] = [];
ticks.port1.onmessage = () => waiting.shift()?.();

self.onmessage = ({ data: { dataUrls, threads } }: MessageEvent<WorkerSettings>) => {
  const start = startEngine(self.location.href, { dataUrls, threads: 1 });
  const handle = serveEngine({
    now: () => performance.now(),
    readChat,
    readData: (name) => download(dataUrls[name]),
    post: (message) => self.postMessage(message),
    yieldToEvents() {
      ticks.port2.postMessage(null);
      return new Promise((resolve) => waiting.push(resolve));
    },
    workers: threads > 1 ? { count: threads - 1, start } : undefined,
  });
  self.onmessage = ({ data }: MessageEvent<ToEngine>) => handle(data);
};
