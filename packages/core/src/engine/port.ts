import type { Failure } from '../basics/input-error.ts';
import type { Request, Result, Update } from './requests.ts';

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
