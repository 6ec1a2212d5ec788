import type { EnginePort, FromEngine, Question, StartEngine } from '@wordle-solver/core';
import { errorOf, InputError } from '@wordle-solver/core/base';

export type StartWorker = (...listeners: Parameters<StartEngine>) => EnginePort & {
  /** Says whether the worker keeps Node's process from exiting. */
  keepAlive?(isBusy: boolean): void;
};

type Reply = Exclude<FromEngine, { type: 'update' }>;

interface Pending extends Question {
  readonly signal?: AbortSignal;
  resolve(reply: Reply): void;
  reject(reason: unknown): void;
}

const closedError = (): InputError => new InputError('unavailable', 'The solver has been closed.');

/** Sends requests to one worker, any number at a time. After a crash, the next request starts a new worker. */
export class Connection {
  private readonly pending = new Map<number, Pending>();
  private port?: ReturnType<StartWorker>;
  private lastId = 0;
  private isClosed = false;

  constructor(
    private readonly startWorker: StartWorker,
    private readonly files: ReadonlyMap<string, Uint8Array>,
  ) {}

  checkUsable(signal?: AbortSignal): void {
    signal?.throwIfAborted();
    if (this.isClosed) throw closedError();
  }

  send(question: Question, signal?: AbortSignal): Promise<Reply> {
    return new Promise((resolve, reject) => {
      this.checkUsable(signal);
      const port = (this.port ??= this.connect());
      port.post({ type: 'request', id: ++this.lastId, request: question.request });
      port.keepAlive?.(true);
      this.pending.set(this.lastId, { ...question, signal, resolve, reject });
      signal?.addEventListener('abort', this.cancelAborted);
    });
  }

  close(): void {
    this.isClosed = true;
    this.stop(closedError());
  }

  private connect(): ReturnType<StartWorker> {
    const port = this.startWorker(
      (message) => this.receive(message),
      (failure) => this.stop(errorOf(failure)),
    );
    port.keepAlive?.(false);
    for (const [name, bytes] of this.files) port.post({ type: 'file', name, bytes });
    return port;
  }

  private receive(message: FromEngine): void {
    if (message.type !== 'update') return this.take(message.id)?.resolve(message);
    try {
      this.pending.get(message.id)?.onUpdate?.(message.update);
    } catch (error) {
      this.cancel(message.id, error);
    }
  }

  /** One listener serves all requests, since Node warns of a leak if a signal has more than ten. */
  private readonly cancelAborted = (): void => {
    for (const [id, { signal }] of this.pending) if (signal?.aborted) this.cancel(id, signal.reason);
  };

  private cancel(id: number, reason: unknown): void {
    this.port?.post({ type: 'cancel', id });
    this.take(id)?.reject(reason);
  }

  private stop(reason: InputError): void {
    for (const id of this.pending.keys()) this.take(id)!.reject(reason);
    this.port?.close();
    this.port = undefined;
  }

  private take(id: number): Pending | undefined {
    const taken = this.pending.get(id);
    this.pending.delete(id);
    if (taken?.signal && ![...this.pending.values()].some(({ signal }) => signal === taken.signal))
      taken.signal.removeEventListener('abort', this.cancelAborted);
    this.port?.keepAlive?.(this.pending.size > 0);
    return taken;
  }
}
