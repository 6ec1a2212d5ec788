import { availableParallelism } from 'node:os';
import { DEFAULT_CACHE_MEGABYTES } from '@wordle-solver/core';

export interface Allowance {
  readonly threads: number;
  /** For each thread. It depends on the memory alone, so that results do not depend on the threads. */
  readonly cacheMegabytes: number;
}

const USUAL_MEGABYTES = 512;
/** Beside its caches, a thread has a runtime, the words and the search's stack. */
const THREAD_MEGABYTES = 48;
const PROCESS_MEGABYTES = 48;
const MOST_CACHE_MEGABYTES = 1024;

/** Every core, unless a cap on memory leaves no room for them all. */
export function allowanceOf({
  memory,
  threads = availableParallelism(),
}: {
  memory?: number;
  threads?: number;
}): Allowance {
  if (memory === undefined) return { threads, cacheMegabytes: DEFAULT_CACHE_MEGABYTES };
  const cacheMegabytes = Math.min(
    MOST_CACHE_MEGABYTES,
    Math.round(DEFAULT_CACHE_MEGABYTES * Math.max(1, memory / USUAL_MEGABYTES)),
  );
  const fitting = Math.floor((memory - PROCESS_MEGABYTES) / (cacheMegabytes + THREAD_MEGABYTES));
  return { threads: Math.max(1, Math.min(threads, fitting)), cacheMegabytes };
}
