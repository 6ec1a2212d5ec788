import type { Host, OpenerStorage, StartEngine } from '@wordle-solver/core';
import { DEFAULT_CACHE_MEGABYTES, parseJson } from '@wordle-solver/core';
import { failureOf, InputError } from '@wordle-solver/core/base';
import { existsSync, readFileSync } from 'node:fs';
import { availableParallelism, totalmem } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import { folders, readStored } from './files.ts';
import { USUAL_MEGABYTES } from './memory.ts';
import { updateFile } from './update-file.ts';

export function nodeHost(cacheMegabytes?: number, openerStorage?: OpenerStorage): Host {
  return {
    cacheMegabytes,
    openerStorage,
    now: () => performance.now(),
    readData(name) {
      const url = new URL(`./data/${name}`, import.meta.url);
      if (!existsSync(url))
        throw new InputError('damaged', `${name} is missing.`, { reason: 'broken-build', file: name });
      return readFileSync(url);
    },
  };
}

export function engineInWorker(cacheMegabytes: number | undefined): StartEngine {
  return (onMessage, onCrash) => {
    const worker = new Worker(new URL('./engine-worker.js', import.meta.url), { workerData: cacheMegabytes });
    worker.on('message', onMessage).on('error', (error) => onCrash(failureOf(error)));
    return { post: (message) => worker.postMessage(message), close: () => void worker.terminate() };
  };
}

export interface ResourceLimits {
  readonly threads: number;
  /** The cache of each thread. It depends only on the memory cap, so the number of threads changes no result. */
  readonly cacheMegabytes: number;
}

/** Beside its caches, a thread has a runtime, the words and the search's stack. */
const THREAD_MEGABYTES = 48;
const PROCESS_MEGABYTES = 48;
const MAX_CACHE_MEGABYTES = 1024;

/** Without a cap of the user's, a job may use half of the machine's memory, up to this much. */
const MAX_DEFAULT_MEGABYTES = 2048;

/** Every core, unless the cap on memory leaves no room for them all. */
export function resourceLimitsOf(
  { memory, threads = availableParallelism() }: { memory?: number; threads?: number },
  machineBytes = Math.min(totalmem(), process.constrainedMemory() || Infinity),
): ResourceLimits {
  const cacheMegabytes = Math.min(
    MAX_CACHE_MEGABYTES,
    Math.round(DEFAULT_CACHE_MEGABYTES * Math.max(1, (memory ?? 0) / USUAL_MEGABYTES)),
  );
  const cap = memory ?? Math.min(MAX_DEFAULT_MEGABYTES, machineBytes / 2 / 2 ** 20);
  const fitting = Math.floor((cap - PROCESS_MEGABYTES) / (cacheMegabytes + THREAD_MEGABYTES));
  return { threads: Math.max(1, Math.min(threads, fitting)), cacheMegabytes };
}

const path = (): string => join(folders().cache, 'openers.json');

export const openerFile: OpenerStorage = {
  read: () => parseJson(path(), readStored(path())),
  write: (value) => updateFile(path(), () => JSON.stringify(value)),
};
