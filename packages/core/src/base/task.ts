/**
 * A coroutine that yields often, so that its caller can interleave it, stop it at a budget or cancel it. It yields a
 * promise when it is only waiting for worker threads.
 */
export type Task<T> = Generator<Promise<unknown> | void, T, void>;

/** Runs a task to its end. The task must not use worker threads, since nothing here awaits them. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Cancels a task. Its `finally` blocks run, which stops it handing out work to worker threads. */
export const drop = (task: Task<unknown>): void => void task.return(undefined);

const NODES_PER_PAUSE = 128;

/** Counts work in nodes: guesses tried, and scans of guesses. Unlike time, it is the same on every run. */
export class NodeCounter {
  nodes = 0;
  private nextPause = 0;

  /** Whether it is time for the running task to yield. */
  isDue(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_PER_PAUSE;
    return true;
  }

  /** Runs a task, restoring the count after each pause so that other tasks do not spend its node budgets. */
  *isolated<T>(task: Task<T>): Task<T> {
    try {
      for (let step = task.next(); ; step = task.next()) {
        if (step.done) return step.value;
        const { nodes, nextPause } = this;
        yield step.value;
        Object.assign(this, { nodes, nextPause });
      }
    } finally {
      drop(task);
    }
  }
}

/** Returns the share of the budget that has been spent, so 1 or more means that none is left. */
export type Budget = () => number;

export const UNLIMITED: Budget = () => 0;

/** A budget of `amount` on a reading that only rises: a clock or a node counter. */
function budgetOf(read: () => number, amount: number): Budget {
  const start = read();
  return () => (read() - start) / amount;
}

export const nodeBudget = (counter: NodeCounter, nodes: number): Budget =>
  budgetOf(() => counter.nodes, nodes);

/** Runs a task until it ends or the budget is spent. */
export function* within<T>(budget: Budget, task: Task<T>): Task<T | undefined> {
  try {
    for (;;) {
      const step = task.next();
      if (step.done) return step.value;
      if (budget() >= 1) return undefined;
      yield step.value;
    }
  } finally {
    drop(task);
  }
}

/** Seconds to search; 'exact' to search until proven; or 'background' to search until proven or BACKGROUND_CAP. */
export type Effort = number | 'exact' | 'background';

/** The node cap gives the same advice on every device. The time cap spares the battery of a slow one. */
export const BACKGROUND_CAP = { nodes: 3_000_000, seconds: 60 };

export const DEFAULT_EFFORT = 1;

/** The time in milliseconds. */
export type Clock = () => number;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** What a long task gets from its caller: a clock, a way to report progress, and worker threads. */
export interface Runner<Update = never> {
  readonly now: Clock;
  readonly report?: (update: Update) => void;
  readonly scheduler?: Scheduler;
}

export function budgetFor(
  effort: Effort,
  now: Clock,
  counter: NodeCounter,
  maxNodes = BACKGROUND_CAP.nodes,
): Budget {
  if (effort === 'exact') return UNLIMITED;
  if (effort !== 'background') return budgetOf(now, effort * 1000);
  const [nodes, time] = [nodeBudget(counter, maxNodes), budgetOf(now, BACKGROUND_CAP.seconds * 1000)];
  return () => Math.max(nodes(), time());
}

/** Work made of independent parts, which any thread can do and in any order. */
export interface ParallelJob<Part extends object, Done> {
  /** The kind of request that makes a worker's engine do one part. */
  readonly kind: 'rateGuesses' | 'buildSubtree' | 'playGames' | 'replayMonth';
  /** The next part, if any is left. One for a worker (`isRemote`) should be large enough to be worth a message. */
  next(isRemote: boolean): Part | undefined;
  runLocally(part: Part): Task<Done>;
  /** Receives each part's result. */
  take(done: Done, part: Part): void;
}

/** A job scheduler: it does all the parts of a job, on this thread and on any workers. */
export type Scheduler = <Part extends object, Done>(job: ParallelJob<Part, Done>) => Task<void>;

export const SINGLE_THREAD: Scheduler = function* (job) {
  for (let part = job.next(false); part; part = job.next(false)) job.take(yield* job.runLocally(part), part);
};
