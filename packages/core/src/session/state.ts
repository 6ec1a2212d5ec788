import type { Effort, Failure, IsoDate } from '../base/index.ts';
import type { Request, RequestKind, Result, Update } from '../engine/protocol.ts';
import type { Notation } from '../game/notation/notations.ts';
import type { SharedGame } from '../game/notation/share.ts';
import type { SavedGames } from '../game/saved-games.ts';
import { withPuzzle, type Setup } from '../game/setup.ts';
import type { EnteredRow, Feedback, Row } from '../rules/index.ts';
import type { Suggestion } from '../solver/strategies/strategy.ts';

/** The row being entered. */
export interface Draft {
  /** A word, or whole rows in any notation. */
  readonly text: string;

  /** Feedback typed as text, which stands in for `tiles` while it is not empty. */
  readonly typed: string;
  /** The tiles of each board, once the player has changed one. */
  readonly tiles?: readonly Feedback[];
  /** The earlier row that this one will replace. */
  readonly editing?: number;
  /** The word was picked and not typed, and the player has not changed it since. */
  readonly isUntouched?: boolean;
}

/** Rows from any source: typed, tapped, pasted or shared. */
export interface Entry {
  readonly rows: readonly EnteredRow[];
  /** They take the place of the game on the board. */
  readonly isWholeGame?: boolean;
  /** They were read from text, which may be the game on the board with a correction. */
  readonly isText?: boolean;
  /** The shared result that they come from, whose heading may tell the day and the mode. */
  readonly shared?: SharedGame;
  readonly lost?: boolean;

  /** The notations that fit all rows typed so far, these included. */
  readonly notationsUsed?: readonly Notation[];
}

/** One round: its setup and all that has been entered. It is what undo restores, and what a link carries. */
export interface Snapshot {
  readonly setup: Setup;
  readonly rows: readonly Row[];
  readonly refused: readonly string[];
  /** Rows that still wait for their words, or for those of the rows above. */
  readonly awaiting: readonly EnteredRow[];
  /** The notations that fit all rows typed so far. */
  readonly notationsUsed?: readonly Notation[];
  readonly practice?: {
    readonly seed: number;
    /** The guess that the engine is colouring. */
    readonly asked?: string;
  };
  /** A shared result says that the game was lost, and only the player can tell the answer. */
  readonly loss?: { readonly answer?: string };
}

export interface Step extends Snapshot {
  /** The draft to bring back, if the action kept the draft or undo cleared it. */
  readonly draft?: Draft;
}

export interface Reply<K extends RequestKind = RequestKind> {
  readonly update?: Update<K>;
  readonly result?: Result<K>;
  readonly failure?: Failure;
}

export interface SessionSettings {
  /** Shows nothing but the hints that are asked for. */
  readonly spoilerFree: boolean;
  /** Shows the solver's own figures, in place of the simple wording. */
  readonly showsDetails: boolean;
  /** Keeps to everyday words on the built-in English lists, unless the player has chosen otherwise. */
  readonly prefersEveryday: boolean;
  readonly effort: Effort;
  readonly suggestionCount: number;
  readonly notation?: Notation;
}

export interface State extends Snapshot {
  readonly settings: SessionSettings;
  readonly savedGames: SavedGames;
  /** Today's date. A round's `startedOn` follows it until the first row is entered. */
  readonly today?: IsoDate;
  /** What has been typed into each page's form, which lasts for as long as the game stays the same. */
  readonly forms: Readonly<Record<string, object | undefined>>;
  readonly draft: Draft;
  /** The suggestion that the user picked, if not the first. */
  readonly selected?: Suggestion;
  readonly hintLevel: number;
  /** The word that the player asked a hint about, and how many hints had been given by then. */
  readonly checked?: { readonly word: string; readonly after: number };
  /** The letters of the word list. They are kept from row to row so that the keyboard does not flicker. */
  readonly letters?: readonly string[];
  readonly notice?: { readonly tone: 'error' | 'info' } & Omit<Failure, 'code'>;
  /** The stacks for undo and redo. */
  readonly earlier: readonly Step[];
  readonly later: readonly Step[];
  /** Other requests, such as a review or a search for words, by the name of the component that asked. */
  readonly asked: Readonly<Record<string, Request | undefined>>;
  /** The replies by `requestKey`, so a late reply to an old request is never taken for a current one. */
  readonly replies: Readonly<Record<string, Reply | undefined>>;
}

export const NEW_ROUND: Omit<Snapshot, 'setup'> = {
  rows: [],
  refused: [],
  awaiting: [],
  notationsUsed: undefined,
  practice: undefined,
  loss: undefined,
};

export const isBoardEmpty = ({ rows, awaiting }: Snapshot): boolean => rows.length + awaiting.length === 0;

export const EMPTY_DRAFT: Draft = { text: '', typed: '' };

export const DEFAULT_SESSION_SETTINGS: SessionSettings = {
  spoilerFree: false,
  showsDetails: true,
  prefersEveryday: false,
  effort: 'background',
  suggestionCount: 5,
};

/** What the site and the terminal's screen start with. */
export const SCREEN_SETTINGS: SessionSettings = {
  ...DEFAULT_SESSION_SETTINGS,
  showsDetails: false,
  prefersEveryday: true,
};

export function snapshotOf(round: Snapshot): Snapshot {
  const { setup, rows, refused, awaiting, notationsUsed, loss } = round;
  const practice = round.practice && { seed: round.practice.seed };
  return { setup, rows, refused, awaiting, notationsUsed, practice, loss };
}

export function initialState(setup: Setup, start: Partial<State> = {}): State {
  const state: State = {
    ...NEW_ROUND,
    settings: DEFAULT_SESSION_SETTINGS,
    savedGames: [setup],
    today: setup.puzzle.startedOn,
    forms: {},
    draft: EMPTY_DRAFT,
    hintLevel: 0,
    earlier: [],
    later: [],
    asked: {},
    replies: {},
    ...start,
    setup: withPuzzle(setup, { isPractice: start.practice && true }),
  };
  // A game that comes without a history is taken to have been entered row by row.
  const empty = { ...snapshotOf(state), awaiting: [], loss: undefined };
  const earlier = state.rows.map((_, row) => ({ ...empty, rows: state.rows.slice(0, row) }));
  return { ...state, earlier: start.earlier ?? earlier };
}

export const requestKey = (request: Pick<Request, 'kind'>): string => JSON.stringify(request);

export function replyTo<K extends RequestKind>(state: State, request: Request<K> | undefined): Reply<K> {
  return ((request && state.replies[requestKey(request)]) ?? {}) as Reply<K>;
}
