import type { Advisor } from '../analysis/advisor.ts';
import type { ANALYSES } from '../analysis/analyses.ts';
import type { BacktestQuestion, MonthQuestion } from '../analysis/backtest.ts';

import type { Evaluation, PlayedGame } from '../analysis/evaluation.ts';
import type { IsoDate } from '../basics/calendar.ts';
import type { Progress, Runner, Task } from '../basics/task.ts';
import type { DateOrder } from '../past-answers/dates.ts';
import type { PastAnswers } from '../past-answers/record.ts';
import type { Spellings } from '../rules/alphabet.ts';
import type { Pixels } from '../screenshot/pixels.ts';
import type { Reading } from '../screenshot/read-screenshot.ts';
import type { WordSource } from '../setup/options.ts';
import type { Setup } from '../setup/setup.ts';

/** The game that a request is about. */
export interface About {
  readonly setup: Setup;
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

type ProtocolOf<Analysis> = Analysis extends (
  advisor: Advisor,
  question: infer Q,
  runner: Runner<infer U>,
) => infer R
  ? [About & Q, R extends Task<infer Finished> ? Finished : R, U]
  : never;

type WordsNamed = Pick<WordSource, 'list' | 'dict' | 'alphabet' | 'allowed'>;

type Inspection<Findings> = Findings & { readonly notes: readonly string[] };

/** Each kind of request: what it asks, what it answers, and what it reports meanwhile. */
type Protocol = { [Kind in keyof typeof ANALYSES]: ProtocolOf<(typeof ANALYSES)[Kind]> } & {
  /** `games` names a file of dated puzzles. */
  backtest: [About & BacktestQuestion & { games: string }, Evaluation, Progress];
  replayMonth: [About & MonthQuestion, PlayedGame[], never];
  /** Of the words of these lengths. */
  spellings: [{ source: WordsNamed; lengths: readonly number[] }, { of: Spellings }, never];
  /** Tells the length of most of a file's words, and how many have it. */
  inspectWords: [
    About & { file: string },
    Inspection<{ length: number; count: number; hasCounts: boolean; lengths: readonly number[] }>,
    never,
  ];
  /** Gives the rows in a screenshot, of any length. The setup's words only help with doubtful letters. */
  inspectPicture: [About & { pixels: Pixels }, Reading, never];
  inspectGames: [About & { file: string }, { isDated: boolean }, never];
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
