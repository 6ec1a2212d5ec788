import type { Clock } from '../base/index.ts';
import type { readChat } from '../features/group/chat-file.ts';
import type { Strategy } from '../solver/strategies/strategy.ts';

/** All that the engine needs from the world outside. */
export interface Host {
  /** A file of data/built. */
  readData(name: string): Uint8Array | Promise<Uint8Array>;
  readonly now: Clock;
  /** The cap on the search's caches. */
  readonly cacheMegabytes?: number;
  readonly openerStorage?: OpenerStorage;
  /** Plays in place of the strategy that a setup names. */
  readonly strategy?: Strategy;
  /** Only hosts that are asked to read chats pass this, which keeps the parser out of the site's worker. */
  readonly readChat?: typeof readChat;
}

/** Keeps one value from run to run, and may forget it. Either method may throw an `InputError`. */
export interface OpenerStorage {
  read(): unknown;
  write(value: object): void;
}

/** Thrown by a task that needs a file which is still on its way. The task is started again once it is here. */
export class StillLoading extends Error {
  constructor(readonly loaded: Promise<unknown>) {
    super('A data file is still loading.');
  }
}
