// The package's entry point in a browser. It has the exports of library.ts.
import { InputError } from '@wordle-solver/core/base';
import { asyncSolver } from './async-solver.ts';
import { startEngine } from './browser-host.ts';
import { folderOf } from './data-folder.ts';
import type { AsyncSolver, AsyncSolverOptions } from './solver.ts';

export { feedback } from './feedback.ts';
export { InputError };

/** The bundle of browser-worker.ts, which the build embeds so that no bundler can leave it behind. */
declare const WORKER_SOURCE: string;
/** The build writes a `new URL('./data/…', import.meta.url)` for each file, since Vite publishes what is named so. */
declare const DATA_FILES: Readonly<Record<string, () => URL>>;

let workerUrl: string | undefined;

export function createAsyncSolver(options: AsyncSolverOptions = {}): AsyncSolver {
  return asyncSolver(options, (threads, dataUrl) => {
    const folder = folderOf(dataUrl);
    // The worker has a blob: URL, so a relative address must be resolved here.
    const urlOf = (name: string): string =>
      folder ? new Request(folder + name).url : DATA_FILES[name]().href;
    const dataUrls = Object.fromEntries(Object.keys(DATA_FILES).map((name) => [name, urlOf(name)]));
    workerUrl ??= URL.createObjectURL(new Blob([WORKER_SOURCE], { type: 'text/javascript' }));
    return startEngine(workerUrl, { dataUrls, threads });
  });
}

export function createSolver(): never {
  throw new InputError('unavailable', 'createSolver works only in Node. Use createAsyncSolver in a browser.');
}
