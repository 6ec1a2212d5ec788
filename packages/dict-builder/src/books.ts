import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import {
  bookFileName,
  EnginePool,
  ENGLISH,
  failureOf,
  LENGTHS,
  LISTS,
  listsFor,
  MODES,
  packFile,
  parseRows,
  setupOf,
} from '@wordle-solver/core';
import type { BookQuestion, Options, Result, StartEngine } from '@wordle-solver/core';
import type { BuiltFile } from './built-file.ts';

const MOST_THREADS = 8;

const BOOKS = LENGTHS.flatMap((length) =>
  listsFor(length).map((list) => ({ list, length, ...LISTS[list].bookWork })),
);

/** Engines on all cores, which read these indexes in place of the committed ones. */
export function poolOver(indexes: readonly BuiltFile[]): EnginePool {
  const start: StartEngine = (onMessage, onCrash) => {
    const worker = new Worker(new URL('./engine-worker.js', import.meta.url), { workerData: indexes });
    worker.on('message', onMessage).on('error', (error) => onCrash(failureOf(error)));
    return { post: (message) => worker.postMessage(message), close: () => void worker.terminate() };
  };
  return new EnginePool(start, Math.min(MOST_THREADS, availableParallelism()));
}

const searchInEachMode = (
  pool: EnginePool,
  options: Options,
  question: BookQuestion,
): Promise<Result<'searchBook'>[]> =>
  Promise.all(
    MODES.map((mode) => pool.ask({ kind: 'searchBook', setup: setupOf({ ...options, mode }), ...question })),
  );

export function buildBooks(pool: EnginePool): Promise<BuiltFile[]> {
  return Promise.all(
    BOOKS.map(async ({ list, length, opener, replyPerCandidate }) => {
      // Other lengths get less, to keep the whole build short.
      const question = {
        rows: [],
        work: opener * (length === 5 ? 1 : 0.7),
        replyWorkPerCandidate: replyPerCandidate,
      };
      const searched = await searchInEachMode(pool, { list, length }, question);
      return {
        name: bookFileName(list, length),
        bytes: packFile(Object.fromEntries(MODES.map((mode, i) => [mode, searched[i].entries]))),
        contents: MODES.map((mode, i) => `${mode} ${searched[i].best}`).join(', '),
      };
    }),
  );
}

/** The plans of the books, and the work of a few fixed searches, which changes whenever the search or the weights do. */
export async function bookSignature(pool: EnginePool): Promise<string> {
  const { rows } = parseRows('crane:--g--', { alphabet: ENGLISH.alphabet });
  return JSON.stringify([
    BOOKS,
    await searchInEachMode(pool, {}, { rows, work: 1e8, replyWorkPerCandidate: 1e3 }),
  ]);
}
