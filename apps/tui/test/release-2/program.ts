// Compiles only while a program written against release 2's types compiles against today's.
import * as now from '../../types/library.js';
import type * as then from './library.js';

export const functions: Omit<typeof then, 'InputError'> = now;
export const solver: then.Solver = now.createSolver();

/** Errors may gain codes and reasons, and keep those that they had. */
export const errorOf = ({ code, message, details }: then.InputError): Error =>
  new now.InputError(code, message, details);

/** What a program passes in must still be taken, and what it gets back must still have all that it had. */
type Fits<Narrower extends Wider, Wider> = Narrower;

/** Fits alone would miss the loss of an optional field. */
type Lost<Then, Now> = Then extends string | readonly unknown[] | undefined
  ? never
  : Exclude<keyof Then, keyof NonNullable<Now>>;

/** The names of the options that the methods have lost, and of the methods that take less than they did. */
type Narrowed = {
  [Name in keyof then.Solver]: Parameters<then.Solver[Name]> extends Parameters<now.Solver[Name]>
    ? {
        [Place in 0 | 1 | 2]: Lost<Parameters<then.Solver[Name]>[Place], Parameters<now.Solver[Name]>[Place]>;
      }[0 | 1 | 2]
    : Name;
}[keyof then.Solver];

export type Inputs = [
  Fits<Narrowed, never>,
  Fits<then.SolverOptions, now.SolverOptions>,
  Fits<Lost<then.SolverOptions, now.SolverOptions>, never>,
  Fits<then.SuggestOptions, now.SuggestOptions>,
  Fits<then.AlphabetName, now.AlphabetName>,
  Fits<then.Attempts, now.Attempts>,
  Fits<then.GameName, now.GameName>,
  Fits<then.ListName, now.ListName>,
  Fits<then.OwnStrategy, now.OwnStrategy>,
  Fits<then.Pixels, now.Pixels>,
];

export type Errors = [
  Fits<then.ErrorDetails, now.ErrorDetails>,
  Fits<then.InputError['code'], now.InputError['code']>,
  Fits<then.InputError['details'], now.InputError['details']>,
];

export type Results = [
  Fits<now.Assessment, then.Assessment>,
  Fits<now.Bucket, then.Bucket>,
  Fits<now.Hints, then.Hints>,
  Fits<now.PicturedRow, then.PicturedRow>,
  Fits<now.RatedOpener, then.RatedOpener>,
  Fits<now.RatedOpeners, then.RatedOpeners>,
  Fits<now.SharedResult, then.SharedResult>,
  Fits<now.Sheet, then.Sheet>,
];

export type OptionalFields = [
  Fits<Lost<then.Advice, now.Advice>, never>,
  Fits<Lost<then.Assessment, now.Assessment>, never>,
  Fits<Lost<then.Candidate, now.Candidate>, never>,
  Fits<Lost<then.Evaluation, now.Evaluation>, never>,
  Fits<Lost<then.FoundWords, now.FoundWords>, never>,
  // An opener's rough rank is not pinned.
  Fits<Lost<then.RatedOpener, now.RatedOpener>, 'rank' | 'rankIsEstimate'>,
  Fits<Lost<then.RatedOpeners, now.RatedOpeners>, never>,
  Fits<Lost<then.Review, now.Review>, never>,
  Fits<Lost<then.Review['rows'][number], now.Review['rows'][number]>, never>,
  Fits<Lost<then.SharedResult, now.SharedResult>, never>,
  Fits<Lost<then.Sheet, now.Sheet>, never>,
  Fits<Lost<then.Suggestion, now.Suggestion>, never>,
];
