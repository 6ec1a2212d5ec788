// The Web Worker in which all solving happens.
import { serveEngine, type StartEngine, type ToEngine } from '@wordle-solver/core';
import { t } from '@wordle-solver/core/base';
import { connect } from './connect.ts';
import { downloadData } from './data-files.ts';
import { openerStorageFor } from './opener-storage.ts';

declare const self: DedicatedWorkerGlobalScope;

/** Each worker has its own memory. Shared memory would need HTTP headers that a static host may not send. */
const startWorker: StartEngine = (onMessage, onCrash) => {
  const worker = new Worker(self.location.href);
  worker.onerror = (event) => {
    event.preventDefault();
    onCrash({ code: 'crashed', message: t('The solver stopped unexpectedly.') });
  };
  return { post: connect(worker, onMessage).post, close: () => worker.terminate() };
};

/** Each thread has a memory of its own, so a device with many cores and little memory uses only some of them. */
const THREADS_PER_GIGABYTE = 2;
/** Only Chromium reports the memory. */
const { deviceMemory = 4 } = navigator as { deviceMemory?: number };
const threads = Math.min(navigator.hardwareConcurrency, Math.ceil(deviceMemory * THREADS_PER_GIGABYTE));

/** A message to oneself lets waiting ones in, without the 4 ms that a nested timer costs. */
const ticks = new MessageChannel();
const waiting: (() => void)[] = [];
ticks.port1.onmessage = () => waiting.shift()?.();

/** The search rests after a request's first reply, so that a device short of cores can draw it at once. */
const REST_MS = 30;

let restUntil = 0;

function yieldToEvents(): Promise<void> {
  return new Promise((resolve) => {
    const rest = restUntil - performance.now();
    if (rest > 0) return void setTimeout(resolve, rest);
    waiting.push(resolve);
    ticks.port2.postMessage(null);
  });
}

const openerStorage = openerStorageFor(self.location.pathname);

/** Runs an engine for whoever holds the other end. */
function serve(port: MessagePort): void {
  let newestReplied = 0;
  const asked: number[] = [];
  const handle = serveEngine({
    // Nothing is searched before a data file has come, so the openers are loaded by the time they are wanted.
    readData: async (name) => (await Promise.all([downloadData(name), openerStorage.loaded]))[0],
    now: () => performance.now(),
    post(message) {
      // Thousands of candidates hold the page up for less as JSON than as a structured clone.
      port.postMessage(JSON.stringify(message));
      if (message.id <= newestReplied) return;
      newestReplied = message.id;
      restUntil = performance.now() + REST_MS;
    },
    yieldToEvents,
    workers: { count: threads - 1, start: startWorker },
    openerStorage,
  });
  port.onmessage = ({ data }: MessageEvent<ToEngine | 'close'>) => {
    if (data === 'close') {
      for (const id of asked) handle({ type: 'cancel', id });
      return port.close();
    }
    if (data.type === 'request') asked.push(data.id);
    handle(data);
  };
}

self.onmessage = ({ ports: [port] }: MessageEvent) => serve(port);
