// The library's data and workers in Node. It uses nothing of platform/, which reads and writes the user's files.
import { existsSync, readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { Worker } from 'node:worker_threads';
import type { Host } from '@wordle-solver/core';
import { badOption, failureOf, InputError } from '@wordle-solver/core/base';
import { readChat } from '@wordle-solver/core/features/group';
import type { StartWorker } from './connection.ts';
import { DATA_ADVICE, folderOf } from './data-folder.ts';

export interface WorkerSettings {
  /** The worker's own code, with which it starts further workers. */
  readonly source: string;
  readonly dataFolder: string;
  readonly threads: number;
}

export function dataFolderOf(dataUrl: unknown): string {
  const folder = folderOf(dataUrl);
  const url = folder ? URL.parse(folder, pathToFileURL('./').href) : new URL('./data/', import.meta.url);
  if (url?.protocol !== 'file:') throw badOption('In Node, dataUrl must be a file: URL or a relative one.');
  return url.href;
}

export const hostReading = (dataFolder: string): Host => ({
  now: () => performance.now(),
  readChat,
  readData(file) {
    const url = new URL(file, dataFolder);
    if (existsSync(url)) return readFileSync(url);
    throw new InputError('damaged', `${url} is missing. ${DATA_ADVICE}`, { reason: 'broken-build', file });
  },
});

export const startEngine =
  (settings: WorkerSettings): StartWorker =>
  (onMessage, onCrash) => {
    // The program's own flags, such as --input-type or --import, are not meant for this script.
    const worker = new Worker(settings.source, { eval: true, execArgv: [], workerData: settings });
    worker.on('message', onMessage).on('error', (error) => onCrash(failureOf(error)));
    return {
      post: (message) => worker.postMessage(message),
      close: () => void worker.terminate(),
      keepAlive: (isBusy) => (isBusy ? worker.ref() : worker.unref()),
    };
  };
