import type { ParallelJob, Scheduler } from '../base/task.ts';
import type { GameContext } from './handlers.ts';
import type { EnginePool } from './pool.ts';
import type { Request, StartEngine } from './protocol.ts';

/** Other threads that the host can start for a long job. */
export interface WorkerThreads {
  readonly count: number;
  readonly start: StartEngine;
}

/**
 * Shares the jobs of one request between this thread and a pool. This thread never waits for another to start, and
 * does whatever one fails at, so the pool changes nothing but the time.
 */
export function schedulerOf(pool: EnginePool, about: GameContext): Scheduler {
  /** One for each job under way, the outermost first. It gives a free helper a part, if there is one. */
  const offers = new Set<() => Promise<void> | undefined>();
  let free: number | undefined;

  function feed(): void {
    for (const offer of offers) for (let sent; free! > 0 && (sent = offer()); free!--) whenDone(sent);
  }

  /** A helper that fails is not asked again. */
  function whenDone(work: Promise<unknown>): void {
    work.then(
      () => {
        free!++;
        feed();
      },
      () => undefined,
    );
  }

  return function* <Part extends object, Done>(job: ParallelJob<Part, Done>) {
    const away = new Set<Promise<void>>();
    const returned: Part[] = [];
    const offer = (): Promise<void> | undefined => {
      const part = job.next(true);
      if (!part) return undefined;
      const sent: Promise<void> = pool
        .ask({ ...about, ...part, kind: job.kind } as object as Request)
        .then(
          (done) => void (offers.has(offer) && job.take(done as Done, part)),
          (error: unknown) => {
            returned.push(part);
            throw error;
          },
        )
        .finally(() => away.delete(sent));
      away.add(sent);
      return sent;
    };
    if (free === undefined)
      for (let i = (free = 0); i < pool.size; i++) whenDone(pool.ask({ kind: 'load', ...about }));
    offers.add(offer);
    try {
      for (let part; (part = returned.pop() ?? job.next(false)) || away.size > 0;) {
        feed();
        if (part) job.take(yield* job.here(part), part);
        else yield Promise.race(away).catch(() => undefined);
      }
    } finally {
      offers.delete(offer);
    }
  };
}
