import type { Task } from '../base/index.ts';
import { Files } from './files.ts';
import { HANDLERS, isTask, JOBS, type GameContext, type Handler, type Workspace } from './handlers.ts';
import type { Host } from './host.ts';
import { EnginePool } from './pool.ts';
import type { Request, RequestKind, Result, Update } from './protocol.ts';
import { Resolver } from './resolver.ts';
import { schedulerOf, type WorkerThreads } from './scheduler.ts';

const TABLE: { [K in RequestKind]: Handler<Request<K>, Result<K>, Update<K>> } = { ...HANDLERS, ...JOBS };

/** Answers each request with its handler, and owns the caches that make the next one quick. */
export class Engine {
  private readonly workspace: Workspace;

  constructor(private readonly host: Host) {
    const files = new Files(host);
    const resolver = new Resolver(files, host.cacheMegabytes, host.strategy);
    this.workspace = {
      files,
      readChat: host.readChat,
      advisorFor: (context) => resolver.resolve(context, host.openerStorage),
      repeatableAdvisorFor: (setup) => resolver.resolve({ setup }),
    };
  }

  /** Makes a user's file known by the name that setups and requests call it. */
  giveFile(name: string, bytes: Uint8Array): void {
    this.workspace.files.give(name, bytes);
  }

  /** @param workers With these, the caller must pause between the task's steps so that their messages get through. */
  *run<K extends RequestKind>(
    request: Request<K>,
    report?: (update: Update<K>) => void,
    workers?: WorkerThreads,
  ): Task<Result<K>> {
    // Workers start when a job first has parts for them, and last as long as the request.
    const pool = workers && new EnginePool(workers.start, workers.count, this.workspace.files.contents());
    try {
      const schedulerFor = pool && ((context: GameContext) => schedulerOf(pool, context));
      const answer = TABLE[request.kind]({ ...this.workspace, schedulerFor }, request, {
        now: this.host.now,
        report,
      });
      return isTask(answer) ? yield* answer : answer;
    } finally {
      pool?.close();
    }
  }
}
