import { errorOf, InputError, t } from '../base/index.ts';
import type { EnginePort, Request, RequestKind, Result, StartEngine } from './protocol.ts';

interface PendingRequest {
  readonly request: Request;
  resolve(result: Result): void;
  reject(error: InputError): void;
}

/** Distributes requests among engines, one request per engine at a time. Engines are started on demand. */
export class EnginePool {
  private readonly engines = new Map<EnginePort, PendingRequest | undefined>();
  private readonly waiting: PendingRequest[] = [];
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

  /** Stops the engines, and rejects every unanswered request. */
  close(): void {
    for (const pending of [...this.waiting.splice(0), ...this.engines.values()])
      pending?.reject(new InputError('unavailable', t('The solver was stopped.')));
    for (const port of this.engines.keys()) port.close();
    this.engines.clear();
  }

  private assign(): void {
    if (this.waiting.length === 0) return;
    const idle = [...this.engines].find(([, pending]) => !pending)?.[0];
    if (!idle && this.engines.size >= this.size) return;
    const [port, pending] = [idle ?? this.connect(), this.waiting.shift()!];
    this.engines.set(port, pending);
    port.post({ type: 'request', id: ++this.lastId, request: pending.request });
  }

  private connect(): EnginePort {
    const port = this.startEngine(
      (message) => {
        const pending = this.engines.get(port);
        if (!pending || message.type === 'update') return;
        if (message.type === 'result') pending.resolve(message.result);
        else pending.reject(errorOf(message.failure));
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
