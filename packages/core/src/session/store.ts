import { Observable, type Failure } from '../base/index.ts';
import type { EnginePort, FromEngine, Request, StartEngine } from '../engine/protocol.ts';
import { keepsToEveryday, withEveryday } from '../game/setup.ts';
import type { Action } from './actions.ts';
import { reduce } from './reducer.ts';
import { isPending, rankRequest, requestsOf, summaryRequest } from './requests.ts';
import { draftWord } from './selectors.ts';
import { requestKey, type State } from './state.ts';

/** Work on the row being entered starts before Enter is pressed, so that its advice is ready. */
function requestsAhead(state: State): Request[] {
  if (draftWord(state) === undefined || state.practice) return [];
  const next = reduce(state, { type: 'commit' });
  return [rankRequest(next), summaryRequest(next)].filter((request) => request !== undefined);
}

/** The default of everyday words is filled in last, so that links and saved settings hold only the player's choices. */
function withDefaults({ settings }: State, request: Request): Request {
  return settings.prefersEveryday && 'setup' in request && keepsToEveryday(request.setup)
    ? { ...request, setup: withEveryday(request.setup, true) }
    : request;
}

/** Holds the state, and keeps the engine working on what that state asks. */
export class Store extends Observable<State> {
  private readonly running = new Map<number, Request>();
  private readonly files = new Map<string, Uint8Array>();
  private port?: EnginePort;
  private lastId = 0;

  constructor(
    state: State,
    private readonly startEngine: StartEngine,
    files: Iterable<[string, Uint8Array]> = [],
  ) {
    super(state);
    for (const [name, bytes] of files) this.files.set(name, bytes);
    this.sync();
  }

  readonly dispatch = (action: Action): void => {
    this.state = reduce(this.state, action);
    this.sync();
    this.setState(this.state);
  };

  /** Makes a user's file known by its name. Whatever was worked out from an older one is asked again. */
  giveFile(name: string, bytes: Uint8Array): void {
    const isReplacement = this.files.has(name);
    this.files.set(name, bytes);
    this.port?.post({ type: 'file', name, bytes });
    if (!isReplacement) return;
    this.cancel(() => true);
    this.state = { ...this.state, replies: {} };
    this.dispatch({ type: 'retry' });
  }

  close(): void {
    this.port?.close();
    this.port = undefined;
    this.running.clear();
  }

  private cancel(isUnwanted: (request: Request) => boolean): void {
    for (const [id, request] of this.running) {
      if (isUnwanted(request) && this.running.delete(id)) this.port?.post({ type: 'cancel', id });
    }
  }

  private sync(): void {
    const requests = [...requestsOf(this.state), ...requestsAhead(this.state)];
    const wanted = new Map(requests.map((request) => [requestKey(request), request]));
    this.cancel((request) => !wanted.has(requestKey(request)));
    const kept = Object.entries(this.state.replies).filter(([key]) => wanted.has(key));
    if (kept.length < Object.keys(this.state.replies).length)
      this.state = { ...this.state, replies: Object.fromEntries(kept) };

    const started = new Set([...this.running.values()].map(requestKey));
    for (const [key, request] of wanted) {
      if (started.has(key) || !isPending(this.state, request)) continue;
      this.running.set(++this.lastId, request);
      this.connect().post({ type: 'request', id: this.lastId, request: withDefaults(this.state, request) });
    }
  }

  private connect(): EnginePort {
    if (!this.port) {
      this.port = this.startEngine(
        (message) => this.receive(message),
        (failure) => this.crash(failure),
      );
      for (const [name, bytes] of this.files) this.port.post({ type: 'file', name, bytes });
    }
    return this.port;
  }

  private receive({ id, type, ...reply }: FromEngine): void {
    const request = this.running.get(id);
    if (!request) return;
    if (type !== 'update') this.running.delete(id);
    this.dispatch({ type: 'reply', request, reply });
  }

  /** The game is kept, and a retry starts a new engine. */
  private crash(failure: Failure): void {
    const lost = [...this.running.values()];
    this.close();
    for (const request of lost)
      this.state = reduce(this.state, { type: 'reply', request, reply: { failure } });
    this.setState(this.state);
  }
}
