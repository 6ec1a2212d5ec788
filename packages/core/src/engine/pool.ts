import { errorOf, InputError } from '../basics/input-error.ts';
import type { EnginePort, StartEngine } from './port.ts';
import type { Request, RequestKind, Result } from './requests.ts';

interface Job {
  readonly request: Request;
  resolve(result: Result): void;
  reject(error: InputError): void;
}

/** Shares requests out among engines, one each at a time. An engine is started when there is work for it. */
export class EnginePool {
  private readonly engines = new Map<EnginePort, Job | undefined>();
  private readonly waiting: Job[] = [];
  private lastId = 0;

  constructor(
    private readonly startEngine: StartEngine,
    readonly size: number,
    private readonly files: ReadonlyMap<string, Uint8Array> = new Map(),
  ) {}

  ask<K extends RequestKind>(request: Request<K>): Promise<Result<K>>;
  ask(request: Request): Promise<Result> {
    return new Promise((resolve, reject) => {
      this.waiting.push({ request, resolve, reject });
      this.assign();
    });
  }

  /** Stops the engines. What is still unanswered fails. */
  close(): void {
    for (const job of [...this.waiting.splice(0), ...this.engines.values()])
      job?.reject(new InputError('unavailable', 'The solver was stopped.'));
    for (const port of this.engines.keys()) port.close();
    this.engines.clear();
  }

  private assign(): void {
    if (this.waiting.length === 0) return;
    const idle = [...this.engines].find(([, job]) => !job)?.[0];
    if (!idle && this.engines.size >= this.size) return;
    const [port, job] = [idle ?? this.connect(), this.waiting.shift()!];
    this.engines.set(port, job);
    port.post({ type: 'request', id: ++this.lastId, request: job.request });
  }

  private connect(): EnginePort {
    const port = this.startEngine(
      (message) => {
        const job = this.engines.get(port);
        if (!job || message.type === 'update') return;
        if (message.type === 'result') job.resolve(message.result);
        else job.reject(errorOf(message.failure));
        this.engines.set(port, undefined);
        this.assign();
      },
      (failure) => {
        this.engines.get(port)?.reject(errorOf(failure));
        this.engines.delete(port);
        port.close();
        this.assign();
      },
    );
    for (const [name, bytes] of this.files) port.post({ type: 'file', name, bytes });
    return port;
  }
}
