// The entry point of a worker thread. It runs an engine for the thread that started it.
import { setImmediate } from 'node:timers/promises';
import { parentPort, workerData } from 'node:worker_threads';
import { serveEngine, type FromEngine } from '@wordle-solver/core';
import { nodeHost, openerFile } from './host.ts';

const port = parentPort!;
const host = nodeHost(workerData as number, openerFile);
const post = (message: FromEngine): void => port.postMessage(message);
port.on('message', serveEngine({ ...host, post, yieldToEvents: () => setImmediate() }));
