import type { ParallelJob, Scheduler } from '../base/index.ts';
import type { GameContext } from './handlers.ts';
import type { EnginePool } from './pool.ts';
import type { Request, StartEngine } from './protocol.ts';

/** Other threads that the host can start for a long job. */
export interface WorkerThreads {
  readonly count: number;
  readonly start: StartEngine;
}

/**
 * Shares the jobs of one request between this thread and a pool of workers. This thread never waits for a worker to
 * start, and redoes any part that a worker fails at, so the pool affects only the speed.
 */
export function schedulerOf(pool: EnginePool, context: GameContext): Scheduler {
  /** One function for each running job, outermost first. It sends a part to an idle worker, if the job has one left. */
  const senders = new Set<() => Promise<void> | undefined>();
  let idleWorkers: number | undefined;

  function dispatch(): void {
    for (const sendPart of senders)
      for (let sent; idleWorkers! > 0 && (sent = sendPart()); idleWorkers!--) idleAfter(sent);
  }

  /** A worker becomes idle when its work succeeds. One that fails is not used again. */
  function idleAfter(work: Promise<unknown>): void {
    work.then(
      () => {
        idleWorkers!++;
        dispatch();
      },
      () => undefined,
    );
  }

  return function* <Part extends object, Done>(job: ParallelJob<Part, Done>) {
    const inFlight = new Set<Promise<void>>();
    const failedParts: Part[] = [];
    const sendPart = (): Promise<void> | undefined => {
      const part = job.next(true);
      if (!part) return undefined;
      const sent: Promise<void> = pool
        .ask({ ...context, ...part, kind: job.kind } as object as Request)
        .then(
          (done) => void (senders.has(sendPart) && job.take(done as Done, part)),
          (error: unknown) => {
            failedParts.push(part);
            throw error;
          },
        )
        .finally(() => inFlight.delete(sent));
      inFlight.add(sent);
      return sent;
    };
    if (idleWorkers === undefined)
      for (let i = (idleWorkers = 0); i < pool.size; i++) idleAfter(pool.ask({ kind: 'load', ...context }));
    senders.add(sendPart);
    try {
      for (let part; (part = failedParts.pop() ?? job.next(false)) || inFlight.size > 0;) {
        dispatch();
        if (part) job.take(yield* job.runLocally(part), part);
        else yield Promise.race(inFlight).catch(() => undefined);
      }
    } finally {
      senders.delete(sendPart);
    }
  };
}
