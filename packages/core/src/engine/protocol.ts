import type { Failure, Runner, Task } from '../base/index.ts';
import type { HANDLERS, JOBS, Workspace } from './handlers.ts';

type Tables = typeof HANDLERS & typeof JOBS;

/** For each kind of request: what it asks, what it answers, and what it reports meanwhile. */
type Protocol = {
  [Kind in keyof Tables]: Tables[Kind] extends (
    workspace: Workspace,
    question: infer Q,
    runner: Runner<infer U>,
  ) => infer R
    ? [question: Q, answer: R extends Task<infer Finished> ? Finished : R, update: U]
    : never;
};

export type RequestKind = keyof Protocol;
export type Request<K extends RequestKind = RequestKind> = {
  [Kind in K]: { readonly kind: Kind } & Readonly<Protocol[Kind][0]>;
}[K];
export type Result<K extends RequestKind = RequestKind> = Protocol[K][1];
export type Update<K extends RequestKind = RequestKind> = Protocol[K][2];

export type ToEngine =
  | { readonly type: 'request'; readonly id: number; readonly request: Request }
  | { readonly type: 'cancel'; readonly id: number }
  | { readonly type: 'file'; readonly name: string; readonly bytes: Uint8Array };

export type FromEngine =
  | { readonly type: 'update'; readonly id: number; readonly update: Update }
  | { readonly type: 'result'; readonly id: number; readonly result: Result }
  | { readonly type: 'failure'; readonly id: number; readonly failure: Failure };

export interface EnginePort {
  post(message: ToEngine): void;
  close(): void;
}

/** Starts an engine on a thread of the host's, where `serveEngine` answers. */
export type StartEngine = (
  onMessage: (message: FromEngine) => void,
  onCrash: (failure: Failure) => void,
) => EnginePort;
