import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { serveEngine } from '@wordle-solver/core';
import type { BuiltFile } from './built-file.ts';

const indexes = workerData as readonly BuiltFile[];
const handle = serveEngine({
  readData: (name) => indexes.find((file) => file.name === name)!.bytes,
  now: () => performance.now(),
  post: (message) => parentPort!.postMessage(message),
  yieldToEvents: setImmediate,
});
parentPort!.on('message', handle);
