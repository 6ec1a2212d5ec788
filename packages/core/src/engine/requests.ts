import type { Assessment } from '../analysis/assess.ts';
import type { Evaluation } from '../analysis/evaluation.ts';
import type { FoundWords } from '../analysis/find.ts';
import type { PracticeMove } from '../analysis/practice.ts';
import type { Review } from '../analysis/review.ts';
import type { BoardSurvey } from '../analysis/survey.ts';
import type { IsoDate } from '../basics/calendar.ts';
import type { Failure } from '../basics/input-error.ts';
import type { Query } from '../notation/query.ts';
import type { PastSummary } from '../past-answers/record.ts';
import type { Feedback } from '../rules/feedback.ts';
import type { Row } from '../rules/row.ts';
import type { Ranking } from '../strategies/strategy.ts';
import type { GameOptions } from './options.ts';

/** Seconds to think, or as long as a proof takes. */
export type Effort = number | 'exact';

export const DEFAULT_EFFORT = 1;

export interface GameSoFar {
  readonly options: GameOptions;
  readonly rows: readonly Row[];
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

export interface Survey {
  readonly boards: readonly BoardSurvey[];
  /** Whether some answers are likelier than others. */
  readonly weighted: boolean;
  readonly alphabet: readonly string[];
  /** Remarks on the rows, such as a guess that is in no list, and on the files in use. */
  readonly notes: readonly string[];
  readonly fileNotes: readonly string[];
  /** The score of each word played, where the strategy has one. */
  readonly rowScores?: readonly number[];
  readonly past?: PastSummary;
}

export interface SolvedGame {
  readonly answers: readonly string[];
  readonly rows: readonly Row[];
  /** After each row, on each board. */
  readonly candidatesLeft: readonly (readonly number[])[];
  readonly won: boolean;
  readonly notes: readonly string[];
}

export interface Progress {
  readonly done: number;
  readonly total: number;
}

/** Each kind of request: what it asks, what it answers, and what it reports meanwhile. */
interface Protocol {
  survey: [GameSoFar & { shown: number }, Survey, never];
  rank: [GameSoFar & { count: number; effort: Effort }, Ranking, Ranking];
  assess: [GameSoFar & { word: string; effort?: Effort }, Assessment, Assessment];
  /** Without answers, plays against Absurdle. */
  solve: [
    { options: GameOptions; answers: readonly string[]; guesses: readonly string[]; exact?: boolean },
    SolvedGame,
    never,
  ];
  evaluate: [
    GameSoFar & {
      opener?: string;
      exact?: boolean;
      sample?: { size: number; seed: number };
      games?: string;
      from?: IsoDate;
    },
    Evaluation,
    Progress,
  ];
  review: [
    { options: GameOptions; guesses: readonly string[]; answer: string; effort?: Effort },
    Review,
    never,
  ];
  find: [{ options: GameOptions; query: Query; shown: number }, FoundWords, never];
  behind: [
    { options: GameOptions; grid: readonly Feedback[]; answer: string; shown: number },
    readonly FoundWords[],
    never,
  ];
  move: [GameSoFar & { guess: string; seed: number }, PracticeMove, never];
  /** Reads a word file, and tells the length of most of its words. */
  inspectWords: [
    { file: string },
    { length: number; counts: Readonly<Record<number, number>>; notes: readonly string[] },
    never,
  ];
  /** Reads a file of past answers, and gives it back as a record. */
  inspectPast: [
    { file: string; dateOrder?: GameOptions['dateOrder'] },
    PastSummary & { record: string; notes: readonly string[] },
    never,
  ];
}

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
