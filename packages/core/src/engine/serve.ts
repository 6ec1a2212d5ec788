import { drop, failureOf, type Task } from '../base/index.ts';
import { Engine } from './engine.ts';
import { StillLoading, type Host } from './host.ts';
import type { FromEngine, Request, Result, ToEngine, Update } from './protocol.ts';
import type { WorkerThreads } from './scheduler.ts';

const SLICE_MS = 12;
/** The first report goes out after one slice; later ones wait, so that screens do not flicker. */
const UPDATE_EVERY_MS = 150;

export interface WorkerHost extends Host {
  post(message: FromEngine): void;
  /** Resolves once waiting messages have been delivered. */
  yieldToEvents(): Promise<void>;
  readonly workers?: WorkerThreads;
}

/** Runs requests in slices, side by side, so that a search can be cancelled. Returns the message handler. */
export function serveEngine(host: WorkerHost): (message: ToEngine) => void {
  const engine = new Engine(host);
  const wanted = new Set<number>();

  async function runToEnd(id: number, request: Request): Promise<void> {
    let update: Update | undefined;
    let nextReport = 0;
    const task: Task<Result> = engine.run(request, (latest) => (update = latest), host.workers);
    while (wanted.has(id)) {
      const sliceEnd = host.now() + SLICE_MS;
      let step = task.next();
      while (!step.done && !step.value && host.now() < sliceEnd) step = task.next();
      if (step.done) return host.post({ type: 'result', id, result: step.value });
      if (update && host.now() >= nextReport) {
        host.post({ type: 'update', id, update });
        update = undefined;
        nextReport = host.now() + UPDATE_EVERY_MS;
      }
      await (step.value ?? host.yieldToEvents());
    }
    drop(task);
  }

  async function answer(id: number, request: Request): Promise<void> {
    try {
      await runToEnd(id, request).catch(async (error: unknown) => {
        if (!(error instanceof StillLoading)) throw error;
        await error.loaded;
        await answer(id, request);
      });
    } catch (error) {
      host.post({ type: 'failure', id, failure: failureOf(error) });
    }
    wanted.delete(id);
  }

  return (message) => {
    if (message.type === 'file') engine.giveFile(message.name, message.bytes);
    else if (message.type === 'cancel') wanted.delete(message.id);
    else {
      wanted.add(message.id);
      void answer(message.id, message.request);
    }
  };
}
