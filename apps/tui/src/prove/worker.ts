import { parentPort, workerData } from 'node:worker_threads';
import { costAtMost, Engine } from '@wordle-solver/core';
import type { GameOptions } from '@wordle-solver/core';
import { nodeHost } from '../platform/host.ts';

export interface ProofSetup {
  readonly options: GameOptions;
  readonly files: ReadonlyMap<string, Uint8Array>;
  readonly cacheMegabytes: number;
}

const { options, files, cacheMegabytes } = workerData as ProofSetup;
const engine = new Engine(nodeHost(cacheMegabytes));
for (const [name, bytes] of files) engine.files.give(name, bytes);
const { game, memory } = engine.players.playerFor(options);
const start = game.after([]);

parentPort!.on('message', ({ guess, ceiling }: { guess: number; ceiling: number }) => {
  parentPort!.postMessage({ cost: costAtMost(start, memory, guess, ceiling) });
});
