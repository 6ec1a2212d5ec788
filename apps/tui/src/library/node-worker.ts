// The entry point of the library's worker thread in Node.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { serveEngine } from '@wordle-solver/core';
import { hostReading, startEngine, type WorkerSettings } from './node-host.ts';

const settings = workerData as WorkerSettings;
const count = settings.threads - 1;
const handle = serveEngine({
  ...hostReading(settings.dataFolder),
  post: (message) => parentPort!.postMessage(message),
  yieldToEvents: () => setImmediate(),
  workers: count > 0 ? { count, start: startEngine({ ...settings, threads: 1 }) } : undefined,
});
parentPort!.on('message', handle);
