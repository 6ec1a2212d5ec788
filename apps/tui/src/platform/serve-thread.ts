import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { serveEngine } from '@wordle-solver/core';
import { nodeHost } from './host.ts';
import { openerFile } from './opener-file.ts';

/** Runs an engine for the thread that started this one. */
export function serveThread(): void {
  const port = parentPort!;
  port.on(
    'message',
    serveEngine({
      ...nodeHost(workerData as number, openerFile),
      post: (message) => port.postMessage(message),
      breathe: () => setImmediate(),
    }),
  );
}
