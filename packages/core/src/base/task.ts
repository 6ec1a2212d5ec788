/**
 * Work that pauses often, so that its caller can slice it, race it against a budget or drop it.
 * It yields a promise when it has nothing to do but wait for other threads.
 */
export type Task<T> = Generator<Promise<unknown> | void, T, void>;

/** For a task that has no other threads to wait for. */
export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Ends a task early, so that it calls off what it gave to other threads. */
export const drop = (task: Task<unknown>): void => void task.return(undefined);

const NODES_PER_PAUSE = 128;

/** Counts work in nodes: guesses tried, and scans of guesses. Unlike time, it is the same on every run. */
export class NodeCounter {
  nodes = 0;
  private nextPause = 0;

  isDue(): boolean {
    if (this.nodes < this.nextPause) return false;
    this.nextPause = this.nodes + NODES_PER_PAUSE;
    return true;
  }

  /** Runs a task whose budgets are not spent by the others that run in its pauses. */
  *apart<T>(task: Task<T>): Task<T> {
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

/** The share of a budget that has been spent. */
export type Budget = () => number;

export const UNLIMITED: Budget = () => 0;

/** A budget of `amount` on any rising gauge: a clock or a meter. */
function budgetOf(gauge: () => number, amount: number): Budget {
  const start = gauge();
  return () => (gauge() - start) / amount;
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

/** Seconds to think; as long as a proof takes; or, behind a screen, until the proof or the cap. */
export type Effort = number | 'exact' | 'background';

/** The nodes make the advice the same on every device. The seconds spare the battery where nodes are slow. */
export const BACKGROUND_CAP = { nodes: 3_000_000, seconds: 60 };

export const DEFAULT_EFFORT = 1;

/** The time in milliseconds. */
export type Clock = () => number;

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** What long work gets from whoever runs it. */
export interface Runner<Update = never> {
  readonly now: Clock;
  readonly report?: (update: Update) => void;
  readonly scheduler?: Scheduler;
}

export function budgetFor(
  effort: Effort,
  now: Clock,
  counter: NodeCounter,
  mostNodes = BACKGROUND_CAP.nodes,
): Budget {
  if (effort === 'exact') return UNLIMITED;
  if (effort !== 'background') return budgetOf(now, effort * 1000);
  const [nodes, time] = [nodeBudget(counter, mostNodes), budgetOf(now, BACKGROUND_CAP.seconds * 1000)];
  return () => Math.max(nodes(), time());
}

/** Work that comes in parts, which any engine can do and in any order. */
export interface ParallelJob<Part extends object, Done> {
  /** The request by which another engine does a part. */
  readonly kind: 'rateGuesses' | 'buildSubtree' | 'playGames' | 'replayMonth';
  /** @param isRemote The part is to be sent, so it should be worth a message. */
  next(isRemote: boolean): Part | undefined;
  here(part: Part): Task<Done>;
  take(done: Done, part: Part): void;
}

/** Does all the parts of a job, here and on any other threads. */
export type Scheduler = <Part extends object, Done>(job: ParallelJob<Part, Done>) => Task<void>;

export const SINGLE_THREAD: Scheduler = function* (job) {
  for (let part = job.next(false); part; part = job.next(false)) job.take(yield* job.here(part), part);
};
