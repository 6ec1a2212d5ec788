import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import {
  DEFAULT_CACHE_MEGABYTES,
  displayWord,
  figuresOf,
  finish,
  groupDigits,
  guessesToProve,
  searchBest,
  workBudget,
} from '@wordle-solver/core';
import type { GameOptions, Position, Suggestion } from '@wordle-solver/core';
import type { CommandContext } from '../commands/context.ts';
import { note } from '../text/output.ts';
import { ProgressBar } from '../text/progress.ts';
import { defaultCheckpoint, loadCheckpoint, saveCheckpoint } from './checkpoint.ts';
import type { ProofSetup } from './worker.ts';

const SAVE_EVERY_MS = 1000;
const WORK_FOR_A_CEILING = 1e9;
const STRIDE = 101;

export interface Proof {
  /** Every guess that ties for best. */
  readonly suggestions: readonly Suggestion[];
  readonly guesses: number;
  readonly covered: number;
  /** Over all the runs that it took. */
  readonly seconds: number;
}

/** Good guesses are slow to refute, so they are spread out to keep the estimate of the time left honest. */
function spreadOut(guesses: readonly number[]): number[] {
  return guesses
    .map((guess, rank) => ({ guess, turn: rank % STRIDE }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ guess }) => guess);
}

function fingerprintOf({ game, covered }: Position, order: readonly number[]): string {
  const spell = (id: number): string => game.partitioner.wordAt(id);
  const facts = [
    game.mode,
    game.limit,
    covered.words.map((id) => [spell(id), covered.weights[id]]),
    order.map(spell),
  ];
  return createHash('sha256').update(JSON.stringify(facts)).digest('hex');
}

export async function proveOpener(context: CommandContext, options: GameOptions): Promise<Proof> {
  const { game, memory, book } = context.engine.players.playerFor(options, [], false);
  const start = game.after([]);
  const order = spreadOut(guessesToProve(start, memory));
  const proof = fingerprintOf(start, order);
  const { checkpoint } = context.flags;
  const { path, others } =
    checkpoint === undefined ? defaultCheckpoint(proof) : { path: checkpoint, others: [] };
  const saved = loadCheckpoint(path, proof);
  if (saved)
    note(`Resuming after ${groupDigits(saved.done)} of ${groupDigits(order.length)} guesses, from ${path}`);
  else note(...others.map((other) => `note: this search cannot resume ${other}, which is kept.`));

  // Any real play is a ceiling, and a good one spares the search most of its work.
  const goodPlay = (): number | undefined =>
    finish(
      searchBest(start, 1, { memory, book, budget: workBudget(game.partitioner.meter, WORK_FOR_A_CEILING) }),
    ).top.at(0)?.cost;
  let ceiling = saved?.ceiling ?? goodPlay() ?? Infinity;
  let best = new Set(saved?.best);
  let next = saved?.done ?? 0;
  const underWay = new Set<number>();
  const progress = new ProgressBar('Proving', next);
  const seconds = (): number => (saved?.seconds ?? 0) + performance.now() / 1000;
  let nextSave = 0;
  const save = (): void => {
    saveCheckpoint(path, {
      proof,
      done: Math.min(next, ...underWay),
      ceiling: Number.isFinite(ceiling) ? ceiling : null,
      best: [...best],
      seconds: seconds(),
    });
    nextSave = performance.now() + SAVE_EVERY_MS;
  };

  const threads = Math.min(context.flags.threads ?? availableParallelism(), order.length - next);
  const workerData: ProofSetup = {
    options,
    files: context.files,
    cacheMegabytes: Math.max(48, (context.cacheMegabytes ?? DEFAULT_CACHE_MEGABYTES) / threads),
  };
  const workers = Array.from(
    { length: threads },
    () => new Worker(new URL('./prove-worker.js', import.meta.url), { workerData }),
  );
  const work = async (worker: Worker): Promise<void> => {
    while (next < order.length) {
      const turn = next++;
      underWay.add(turn);
      worker.postMessage({ guess: order[turn], ceiling });
      const [{ cost }] = (await once(worker, 'message')) as [{ cost?: number }];
      if (cost !== undefined && cost <= ceiling) {
        best = new Set([...(cost === ceiling ? best : []), game.partitioner.wordAt(order[turn])]);
        ceiling = cost;
      }
      underWay.delete(turn);
      if (performance.now() >= nextSave) save();
      progress.update(
        next - underWay.size,
        order.length,
        best.size > 0 ? `, best ${displayWord([...best][0])}` : '',
      );
    }
  };
  try {
    await Promise.all(workers.map(work));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
    progress.clear();
  }
  if (threads > 0) save();

  const suggestions = [...best].sort().map((word) => ({
    word,
    isCandidate: start.candidates.includes(game.partitioner.idOf(word)),
    ...figuresOf(start, ceiling),
    exact: true,
  }));
  return {
    suggestions,
    guesses: start.guesses.length,
    covered: start.covered.words.length,
    seconds: threads > 0 ? seconds() : (saved?.seconds ?? 0),
  };
}
