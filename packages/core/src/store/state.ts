import type { Failure } from '../basics/input-error.ts';
import type { GameOptions } from '../engine/options.ts';
import { DEFAULT_EFFORT } from '../engine/requests.ts';
import type { Effort, Request, RequestKind, Result, Update } from '../engine/requests.ts';
import type { Notation } from '../notation/notations.ts';
import type { Feedback } from '../rules/feedback.ts';
import type { Row } from '../rules/row.ts';

/** The row being entered. */
export interface Draft {
  /** A word, or whole rows in any notation. */
  readonly text: string;
  /** The word is settled and its feedback is being entered. The terminal has this second step; the site does not. */
  readonly coloring: boolean;
  /** Feedback typed as text, which stands in for `tiles` while it is not empty. */
  readonly typed: string;
  /** By board, once a tile has been changed. */
  readonly tiles?: readonly Feedback[];
  /** The earlier row that this one will replace. */
  readonly editing?: number;
}

/** What undo restores. */
export interface Snapshot {
  readonly options: GameOptions;
  readonly rows: readonly Row[];
  readonly refused: readonly string[];
  /** Rows of a shared result that still wait for their words. */
  readonly awaiting: readonly { readonly feedback: Feedback; readonly guess?: string }[];
  /** The notations that fit all rows typed so far. */
  readonly habit?: readonly Notation[];
  readonly practice?: {
    readonly seed: number;
    /** The guess that the engine is colouring. */
    readonly asked?: string;
    readonly answers?: readonly string[];
  };
}

export interface Reply<K extends RequestKind = RequestKind> {
  readonly update?: Update<K>;
  readonly result?: Result<K>;
  readonly failure?: Failure;
}

export interface Preferences {
  /** Shows nothing but the hints that are asked for. */
  readonly spoilerFree: boolean;
  readonly effort: Effort;
  readonly suggestionCount: number;
  readonly notation?: Notation;
}

export interface State extends Snapshot {
  readonly preferences: Preferences;
  readonly draft: Draft;
  /** The suggestion that the user picked, if not the first. */
  readonly selected?: string;
  readonly hintLevel: number;
  readonly notice?: { readonly tone: 'error' | 'info' } & Omit<Failure, 'code'>;
  readonly earlier: readonly Snapshot[];
  /** Requests beside those about the game, such as a review or a search for words, by who asked. */
  readonly asked: Readonly<Record<string, Request | undefined>>;
  /** By `requestKey`, so a reply to an earlier question is never taken for the answer to this one. */
  readonly replies: Readonly<Record<string, Reply | undefined>>;
}

export const EMPTY_DRAFT: Draft = { text: '', coloring: false, typed: '' };

export const DEFAULT_PREFERENCES: Preferences = {
  spoilerFree: false,
  effort: DEFAULT_EFFORT,
  suggestionCount: 5,
};

export function initialState(options: GameOptions, start: Partial<State> = {}): State {
  return {
    options,
    rows: [],
    refused: [],
    awaiting: [],
    preferences: DEFAULT_PREFERENCES,
    draft: EMPTY_DRAFT,
    hintLevel: 0,
    earlier: [],
    asked: {},
    replies: {},
    ...start,
  };
}

export const requestKey = (request: Pick<Request, 'kind'>): string => JSON.stringify(request);

export function replyTo<K extends RequestKind>(state: State, request: Request<K> | undefined): Reply<K> {
  return ((request && state.replies[requestKey(request)]) ?? {}) as Reply<K>;
}
