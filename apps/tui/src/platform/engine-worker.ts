// The entry point of a worker thread. It runs an engine for the thread that started it.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { serveEngine } from '@wordle-solver/core';
import { nodeHost, openerFile } from './host.ts';

const port = parentPort!;
port.on(
  'message',
  serveEngine({
    ...nodeHost(workerData as number, openerFile),
    post: (message) => port.postMessage(message),
    yieldToEvents: () => setImmediate(),
  }),
);
