import { EnginePool } from '@wordle-solver/core/client';
import type { FromEngine, Request, Result, StartEngine } from '@wordle-solver/core/client';
import { ENGINE_PATH } from './deployment.ts';

export const startEngine: StartEngine = (onMessage, onCrash) => {
  const worker = new Worker(ENGINE_PATH);
  worker.onmessage = (event: MessageEvent<string>) => onMessage(JSON.parse(event.data) as FromEngine);
  worker.onerror = (event) => {
    event.preventDefault();
    // A script that could not be fetched gives a bare event, without a message.
    onCrash({
      code: 'crashed',
      message: event.message
        ? 'The solver stopped unexpectedly.'
        : 'The solver could not be downloaded. Check your connection, or reload the page.',
    });
  };
  return { post: (message) => worker.postMessage(message), close: () => worker.terminate() };
};

/** Reads a file in a worker of its own, so that a bad one cannot replace a good one of the same name. */
export function inspectFile<K extends 'inspectWords' | 'inspectPast'>(
  request: Request<K>,
  bytes: Uint8Array,
): Promise<Result<K>> {
  const pool = new EnginePool(startEngine, 1, new Map([[request.file, bytes]]));
  return pool.ask(request).finally(() => pool.close());
}
