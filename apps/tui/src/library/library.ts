import {
  DEFAULT_EFFORT,
  Engine,
  feedbackFor,
  finish,
  formatFeedback,
  lengthOf,
  localDate,
  parseRows,
  parseWord,
  parseWords,
  PLAIN_ALPHABET,
  setupOf,
  shapeOf,
} from '@wordle-solver/core';
import type {
  Evaluation,
  FoundWords,
  Notation,
  Options,
  Query,
  Request,
  RequestKind,
  Result,
  Review,
} from '@wordle-solver/core';
import { nodeHost } from '../platform/host.ts';
import { adviceOf } from './advice.ts';
import type { Advice } from './advice.ts';

export { InputError } from '@wordle-solver/core';
export type {
  Candidate,
  ErrorDetails,
  Evaluation,
  FoundWords,
  GameName,
  ListName,
  Mode,
  Notation,
  Query,
  Review,
  StrategyName,
  Suggestion,
} from '@wordle-solver/core';
export type { Advice };

/** The text or bytes of a file in any form that the command line takes, or its lines. */
export type FileContents = string | Uint8Array | readonly string[];

/** The options of the command line, except that files are given by their contents. */
export interface SolverOptions extends Omit<Options, 'dict' | 'allowed' | 'past'> {
  /** Your own answers, instead of a list. */
  readonly words?: FileContents;
  /** Your own legal guesses. */
  readonly allowed?: FileContents;
  /** Past daily answers, of which those before `date` (YYYY-MM-DD, by default today) are used. */
  readonly past?: FileContents;
}

export interface SuggestOptions {
  readonly count?: number;
  /** Seconds to think, or `'exact'` to search until proven. */
  readonly time?: number | 'exact';
  readonly notation?: Notation;
}

/** Every method is synchronous, and throws an `InputError` for bad input. */
export interface Solver {
  /** The best next guesses after rows such as `'crane:--y-g'`. */
  suggest(attempts?: string | readonly string[], options?: SuggestOptions): Advice;
  /** The guesses that the solver plays against a known answer, or one answer for each board. */
  solve(answer: string | readonly string[]): string[];
  /** Plays every answer, or with several boards a seeded sample. */
  evaluate(options?: {
    opener?: string;
    exact?: boolean;
    sample?: { size: number; seed: number };
  }): Evaluation;
  /** Grades a game. The answer is the last word unless it is given. */
  review(guesses: readonly string[], answer?: string): Review;
  find(query: Query): FoundWords;
}

/** The feedback that the game gives, such as `'--y-g'`. */
export function feedback(guess: string, answer: string): string {
  const word = parseWord(guess, PLAIN_ALPHABET);
  return formatFeedback(feedbackFor(word, parseWord(answer, PLAIN_ALPHABET, lengthOf(word))));
}

/** A solver keeps what its searches have learned, so reuse it. */
export function createSolver(settings: SolverOptions = {}): Solver {
  const engine = new Engine({ ...nodeHost(), openerStorage: undefined });
  const give = (name: string, contents: FileContents | undefined): string | undefined => {
    if (contents === undefined) return undefined;
    engine.giveFile(
      name,
      contents instanceof Uint8Array ? contents : Buffer.from([contents].flat().join('\n')),
    );
    return name;
  };
  const dict = give('words', settings.words);
  const files = { dict, allowed: give('allowed', settings.allowed), past: give('past', settings.past) };
  const options = { ...settings, ...files, date: settings.date ?? localDate(new Date()) };
  const ask = <K extends RequestKind>(request: Request<K>): Result<K> => finish(engine.run(request));
  const usualLength = (): number | undefined =>
    dict ? ask({ kind: 'inspectWords', setup: setupOf(options), file: dict }).length : undefined;
  const setup = setupOf({ ...options, length: settings.length ?? usualLength() });
  const shape = shapeOf(setup);
  ask({ kind: 'load', setup });

  return {
    suggest(attempts = [], { count = 5, time = DEFAULT_EFFORT, notation } = {}) {
      const { rows } = parseRows([attempts].flat().join(' '), { ...shape, notation });
      const survey = ask({ kind: 'survey', setup, rows, shown: Infinity });
      return adviceOf(survey, ask({ kind: 'rank', setup, rows, count, effort: time }));
    },
    solve(answer) {
      const answers = parseWords([answer].flat().join(' '), shape.alphabet, shape.length);
      return ask({ kind: 'solve', setup, answers, guesses: [] }).rows.map(({ guess }) => guess);
    },
    evaluate: (how = {}) => ask({ ...how, kind: 'evaluate', setup, rows: [] }),
    review: (guesses, answer = guesses.at(-1) ?? '') => ask({ kind: 'review', setup, guesses, answer }),
    find: (query) => ask({ kind: 'find', setup, query, shown: Infinity }),
  };
}
