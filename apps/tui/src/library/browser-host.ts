// The library's data and workers in a browser.
import type { FromEngine, StartEngine } from '@wordle-solver/core';
import { InputError } from '@wordle-solver/core/base';
import { DATA_ADVICE } from './data-folder.ts';

/** A worker's first message. */
export interface WorkerSettings {
  /** The URL of each data file, by its name. */
  readonly dataUrls: Readonly<Record<string, string>>;
  readonly threads: number;
}

export async function download(url: string): Promise<Uint8Array> {
  try {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
    return new Uint8Array(await response.arrayBuffer());
  } catch (error) {
    const problem = `${url} could not be downloaded (${(error as Error).message}).`;
    throw new InputError('unavailable', `${problem} Is it published there? ${DATA_ADVICE}`);
  }
}

export const startEngine =
  (scriptUrl: string, settings: WorkerSettings): StartEngine =>
  (onMessage, onCrash) => {
    const worker = new Worker(scriptUrl);
    worker.onmessage = ({ data }: MessageEvent<FromEngine>) => onMessage(data);
    worker.onerror = (event) => {
      event.preventDefault();
      // A script that was refused gives a bare event, without a message.
      const problem = event.message ?? 'the content security policy must allow "worker-src blob:"';
      onCrash({ code: 'crashed', message: `The solver's worker failed (${problem}).` });
    };
    worker.postMessage(settings);
    return { post: (message) => worker.postMessage(message), close: () => worker.terminate() };
  };
