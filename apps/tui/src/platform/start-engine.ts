import { Worker } from 'node:worker_threads';
import { failureOf, type StartEngine } from '@wordle-solver/core';

export function engineInWorker(cacheMegabytes: number | undefined): StartEngine {
  return (onMessage, onCrash) => {
    const worker = new Worker(new URL('./engine-worker.js', import.meta.url), { workerData: cacheMegabytes });
    worker.on('message', onMessage).on('error', (error) => onCrash(failureOf(error)));
    return { post: (message) => worker.postMessage(message), close: () => void worker.terminate() };
  };
}
