import type { IsoDate } from '../base/calendar.ts';
import type { Failure } from '../base/errors.ts';
import type { DateOrder } from '../base/read-date.ts';
import type { Progress, Runner, Task } from '../base/task.ts';
import type { BacktestQuestion, MonthQuestion } from '../features/evaluate/backtest.ts';
import type { Evaluation } from '../features/evaluate/evaluation.ts';
import type { Pixels } from '../features/screenshot/pixels.ts';
import type { Reading } from '../features/screenshot/read-screenshot.ts';
import type { WordSource } from '../game/options.ts';
import type { Setup } from '../game/setup.ts';
import type { Spellings } from '../rules/alphabet.ts';
import type { Advisor } from '../solver/advisor.ts';
import type { PlayedGame } from '../solver/play-game.ts';
import type { PastAnswers } from '../words/past-answers/record.ts';
import type { ANALYSES } from './handlers.ts';

/** The game that a request is about. */
export interface GameContext {
  readonly setup: Setup;
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

type ProtocolOf<Analysis> = Analysis extends (
  advisor: Advisor,
  question: infer Q,
  runner: Runner<infer U>,
) => infer R
  ? [GameContext & Q, R extends Task<infer Finished> ? Finished : R, U]
  : never;

type WordsNamed = Pick<WordSource, 'list' | 'dict' | 'alphabet' | 'allowed'>;

type Inspection<Findings> = Findings & { readonly notes: readonly string[] };

/** Each kind of request: what it asks, what it answers, and what it reports meanwhile. */
type Protocol = { [Kind in keyof typeof ANALYSES]: ProtocolOf<(typeof ANALYSES)[Kind]> } & {
  /** `games` names a file of dated puzzles. */
  backtest: [GameContext & BacktestQuestion & { games: string }, Evaluation, Progress];
  replayMonth: [GameContext & MonthQuestion, PlayedGame[], never];
  /** Of the words of these lengths. */
  spellings: [{ source: WordsNamed; lengths: readonly number[] }, { of: Spellings }, never];
  /** Tells the length of most of a file's words, and how many have it. */
  inspectWords: [
    GameContext & { file: string },
    Inspection<{ length: number; count: number; hasCounts: boolean; lengths: readonly number[] }>,
    never,
  ];
  /** Gives the rows in a screenshot, of any length. The setup's words only help with doubtful letters. */
  inspectPicture: [GameContext & { pixels: Pixels }, Reading, never];
  inspectGames: [GameContext & { file: string }, { isDated: boolean }, never];
  /** Gives the answers in a file, up to today. */
  inspectPast: [
    { file: string; today: IsoDate; dateOrder?: DateOrder },
    Inspection<{ past: PastAnswers }>,
    never,
  ];
};

export type RequestKind = keyof Protocol;
export type Request<K extends RequestKind = RequestKind> = {
  [Kind in K]: { readonly kind: Kind } & Readonly<Protocol[Kind][0]>;
}[K];
export type Result<K extends RequestKind = RequestKind> = Protocol[K][1];
export type Update<K extends RequestKind = RequestKind> = Protocol[K][2];

/** An engine in the same thread. */
export type Ask = <K extends RequestKind>(request: Request<K>) => Result<K>;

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
