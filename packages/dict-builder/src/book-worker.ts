import { parentPort } from 'node:worker_threads';
import { buildBook } from './book.ts';
import type { BookJob } from './book.ts';

parentPort!.on('message', ({ job, index }: { job: BookJob; index: Uint8Array }) =>
  parentPort!.postMessage(buildBook(job, index)),
);
