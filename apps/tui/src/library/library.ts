// The package's entry point in Node. Its types also describe browser.ts.
import { asyncSolver } from './async-solver.ts';
import { dataFolderOf, startEngine } from './node-host.ts';
import type { AsyncSolver, AsyncSolverOptions } from './solver.ts';

export { InputError } from '@wordle-solver/core';
export type {
  AlphabetName,
  Candidate,
  ErrorDetails,
  Evaluation,
  FoundWords,
  GameName,
  ListName,
  Mode,
  Notation,
  OwnStrategy,
  Pixels,
  Progress,
  Query,
  RatedOpener,
  StrategyName,
  Suggestion,
} from '@wordle-solver/core';

export { createSolver } from './create-solver.ts';
export { feedback } from './feedback.ts';
export type { Advice, Assessment, Chat, Hints, PicturedRow, RatedOpeners, Sheet } from './results.ts';
export type {
  AsyncSolver,
  AsyncSolverOptions,
  Attempts,
  Bucket,
  CallOptions,
  FileContents,
  Review,
  SharedResult,
  Solver,
  SolverOptions,
  SuggestOptions,
} from './solver.ts';

/** The bundle of node-worker.ts, which the build embeds so that no bundler can leave it behind. */
declare const WORKER_SOURCE: string;

/** A solver that works in another thread. It keeps its words loaded, so reuse it. */
export function createAsyncSolver(options: AsyncSolverOptions = {}): AsyncSolver {
  return asyncSolver(options, (threads, dataUrl) =>
    startEngine({ source: WORKER_SOURCE, dataFolder: dataFolderOf(dataUrl), threads }),
  );
}
