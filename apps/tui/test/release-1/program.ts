// Compiles only while a program written against release 1's types compiles against today's.
import * as now from '../../types/library.js';
import type * as then from './library.js';

export const functions: typeof then = now;
export const solver: then.Solver = now.createSolver();

/** What a program passes in must still be taken, and what it gets back must still have all that it had. */
type Fits<Narrower extends Wider, Wider> = Narrower;

export type Inputs = [
  Fits<then.SolverOptions, now.SolverOptions>,
  Fits<keyof then.SolverOptions, keyof now.SolverOptions>,
  Fits<then.SuggestOptions, now.SuggestOptions>,
  Fits<keyof then.SuggestOptions, keyof now.SuggestOptions>,
  Fits<then.Query, now.Query>,
  Fits<keyof then.Query, keyof now.Query>,
  Fits<then.FileContents, now.FileContents>,
  Fits<then.ListName, now.ListName>,
  Fits<then.Mode, now.Mode>,
  Fits<then.Notation, now.Notation>,
  Fits<then.StrategyName, now.StrategyName>,
];

export type Results = [
  Fits<now.Advice, then.Advice>,
  Fits<now.Candidate, then.Candidate>,
  Fits<keyof then.Candidate, keyof now.Candidate>,
  Fits<now.Evaluation, then.Evaluation>,
  Fits<keyof then.Evaluation, keyof now.Evaluation>,
  Fits<now.FoundWords, then.FoundWords>,
  Fits<now.Review, then.Review>,
  Fits<now.Solver, then.Solver>,
  Fits<now.Suggestion, then.Suggestion>,
  Fits<keyof then.Suggestion, keyof now.Suggestion>,
];
