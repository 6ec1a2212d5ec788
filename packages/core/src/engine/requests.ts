import type { Assessment, AssessQuestion } from '../analysis/assess.ts';
import type { BacktestQuestion } from '../analysis/backtest.ts';
import type { BookQuestion, SearchedBook } from '../analysis/book-search.ts';
import type { EvaluateQuestion, Progress } from '../analysis/evaluate.ts';
import type { Evaluation } from '../analysis/evaluation.ts';
import type { BehindQuestion, FindQuestion, FoundWords } from '../analysis/find.ts';
import type { MoveQuestion, PracticeMove } from '../analysis/practice.ts';
import type { OpenerQuestion, ProofPlan, RatedOpener } from '../analysis/proof.ts';
import type { RankQuestion } from '../analysis/rank.ts';
import type { Review, ReviewQuestion } from '../analysis/review.ts';
import type { SolvedGame, SolveQuestion } from '../analysis/solve.ts';
import type { Survey, SurveyQuestion } from '../analysis/survey.ts';
import type { DateOrder } from '../past-answers/dates.ts';
import type { PastSummary } from '../past-answers/record.ts';
import type { Setup } from '../setup/setup.ts';
import type { Ranking } from '../strategies/strategy.ts';

/** The game that a request is about. */
export interface About {
  readonly setup: Setup;
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

/** Each kind of request: what it asks, what it answers, and what it reports meanwhile. */
interface Protocol {
  /** Only loads the words, so that a bad file shows early. */
  load: [About, true, never];
  survey: [About & SurveyQuestion, Survey, never];
  rank: [About & RankQuestion, Ranking, Ranking];
  assess: [About & AssessQuestion, Assessment, Assessment];
  solve: [About & SolveQuestion, SolvedGame, never];
  evaluate: [About & EvaluateQuestion, Evaluation, Progress];
  /** `games` names a file of dated puzzles. */
  backtest: [About & BacktestQuestion & { games: string }, Evaluation, Progress];
  review: [About & ReviewQuestion, Review, never];
  find: [About & FindQuestion, FoundWords, never];
  behind: [About & BehindQuestion, readonly FoundWords[], never];
  move: [About & MoveQuestion, PracticeMove, never];
  planProof: [About, ProofPlan, never];
  rateOpener: [About & OpenerQuestion, RatedOpener, never];
  searchBook: [About & BookQuestion, SearchedBook, never];
  /** Reads a word file for a setup, and tells the length of most of its words. */
  inspectWords: [
    About & { file: string },
    { length: number; counts: Readonly<Record<number, number>>; notes: readonly string[] },
    never,
  ];
  /** Reads a file of past answers, and gives it back as a record. */
  inspectPast: [
    { file: string; dateOrder?: DateOrder },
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
