import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { bookFileName, listsFor, MODES, packFile, readIndex } from '@wordle-solver/core';
import type { BookEntries, BookJob } from './book.ts';
import { LENGTHS } from './indexes.ts';
import type { BuiltFile } from './indexes.ts';

const MOST_THREADS = 8;

/** Searches every list, length and mode, on all cores. Each search starts afresh, so their order is of no account. */
export async function buildBooks(indexOf: (length: number) => Uint8Array): Promise<BuiltFile[]> {
  const books = LENGTHS.flatMap((length) =>
    listsFor(length).map((list) => ({ list, length, byMode: new Map<string, BookEntries>() })),
  );
  const queue = books.flatMap((book) => MODES.map((mode) => ({ book, mode })));
  const work = async (): Promise<void> => {
    const worker = new Worker(new URL('./book-worker.js', import.meta.url));
    for (let next = queue.shift(); next; next = queue.shift()) {
      const job: BookJob = { list: next.book.list, length: next.book.length, mode: next.mode };
      worker.postMessage({ job, index: indexOf(job.length) });
      const [entries] = (await once(worker, 'message')) as [BookEntries];
      next.book.byMode.set(job.mode, entries);
    }
    await worker.terminate();
  };
  await Promise.all(Array.from({ length: Math.min(MOST_THREADS, availableParallelism()) }, work));

  return books.map(({ list, length, byMode }) => {
    const index = readIndex('The index', indexOf(length));
    const openers = MODES.map((mode) => `${mode} ${index.wordAt(byMode.get(mode)![''][1][0][0])}`);
    const bytes = packFile(Object.fromEntries(MODES.map((mode) => [mode, byMode.get(mode)])));
    return { name: bookFileName(list, length), bytes, contents: openers.join(', ') };
  });
}
