/** Work that pauses often, so that its caller can slice it, race it against a budget or drop it. */
export type Task<T> = Generator<void, T, void>;

export function finish<T>(task: Task<T>): T {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
  }
}

/** Counts work in units of very roughly a nanosecond. Unlike time, it is the same on every run. */
export class Meter {
  work = 0;
  private nextPause = 0;

  isDue(): boolean {
    if (this.work < this.nextPause) return false;
    this.nextPause = this.work + 1_000_000;
    return true;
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

export const workBudget = (meter: Meter, work: number): Budget => budgetOf(() => meter.work, work);

/** Runs a task until it ends or `share` of the budget is spent. */
export function* within<T>(budget: Budget, task: Task<T>, share = 1): Task<T | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (budget() >= share) return undefined;
    yield;
  }
}

/** Seconds to think, or as long as a proof takes. */
export type Effort = number | 'exact';

export const DEFAULT_EFFORT = 1;

/** The time in milliseconds. */
export type Clock = () => number;

/** What long work gets from whoever runs it. */
export interface Runner<Update = never> {
  readonly now: Clock;
  readonly report?: (update: Update) => void;
}

export const timeBudget = (now: Clock, effort: Effort): Budget =>
  effort === 'exact' ? UNLIMITED : budgetOf(now, effort * 1000);
