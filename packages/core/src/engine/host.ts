/** All that the engine needs from the world outside. */
export interface Host {
  /** A file of data/built. */
  readData(name: string): Uint8Array | Promise<Uint8Array>;
  /** In milliseconds. */
  now(): number;
  /** The cap on the search's caches. */
  readonly cacheMegabytes?: number;
  /** Keeps searched openers between runs. It may forget them. */
  readonly memo?: {
    get(key: string): unknown;
    set(key: string, value: unknown): void;
  };
}

/** Thrown by a task that needs a file which is still on its way. The task is started again once it is here. */
export class StillLoading extends Error {
  constructor(readonly loaded: Promise<unknown>) {
    super('A data file is still loading.');
  }
}
