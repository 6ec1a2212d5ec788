import {
  DEFAULT_EFFORT,
  DEFAULT_OPTIONS,
  Engine,
  feedbackFor,
  finish,
  formatFeedback,
  lengthOf,
  localDate,
  parseRows,
  parseWord,
  parseWords,
} from '@wordle-solver/core';
import type {
  Evaluation,
  FoundWords,
  GameOptions,
  ListName,
  Mode,
  Notation,
  Query,
  Review,
  StrategyName,
} from '@wordle-solver/core';
import { adviceOf } from './advice.ts';
import type { Advice } from './advice.ts';
import { nodeHost } from './platform/host.ts';

export { InputError } from '@wordle-solver/core';
export type {
  Candidate,
  Evaluation,
  FoundWords,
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

export interface SolverOptions {
  /** By default `nyt` at five letters and `common` at other lengths. */
  readonly list?: ListName;
  /** By default 5, or that of most words in `words`. */
  readonly length?: number;
  /** Your own answers, instead of a list. */
  readonly words?: FileContents;
  /** Your own legal guesses. */
  readonly allowed?: FileContents;
  /** Whether the counts in `words` are their chances. */
  readonly weighted?: boolean;
  readonly strategy?: StrategyName;
  readonly mode?: Mode;
  readonly maxGuesses?: number;
  readonly boards?: number;
  /** Past daily answers, of which those before `date` (YYYY-MM-DD, by default today) are used. */
  readonly past?: FileContents;
  readonly date?: string;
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
  const word = parseWord(guess);
  return formatFeedback(feedbackFor(word, parseWord(answer, lengthOf(word))));
}

/** A solver keeps what its searches have learned, so reuse it. */
export function createSolver(settings: SolverOptions = {}): Solver {
  const engine = new Engine({ ...nodeHost(), openerStorage: undefined });
  const give = (name: string, contents: FileContents | undefined): string | undefined => {
    if (contents === undefined) return undefined;
    engine.files.give(
      name,
      contents instanceof Uint8Array ? contents : new TextEncoder().encode([contents].flat().join('\n')),
    );
    return name;
  };
  const dict = give('words', settings.words);
  const options: GameOptions = {
    list: settings.list,
    length:
      settings.length ??
      (dict ? finish(engine.run({ kind: 'inspectWords', file: dict })).length : DEFAULT_OPTIONS.length),
    dict,
    allowed: give('allowed', settings.allowed),
    weighted: settings.weighted,
    strategy: settings.strategy ?? DEFAULT_OPTIONS.strategy,
    mode: settings.mode ?? DEFAULT_OPTIONS.mode,
    maxGuesses: settings.maxGuesses,
    boards: settings.boards ?? DEFAULT_OPTIONS.boards,
    past: give('past', settings.past),
    date: settings.date ?? localDate(new Date()),
  };
  engine.players.playerFor(options);
  const wordsIn = (words: string | readonly string[]): string[] =>
    parseWords([words].flat().join(' '), options.length);

  return {
    suggest(attempts = [], { count = 5, time = DEFAULT_EFFORT, notation } = {}) {
      const { rows } = parseRows([attempts].flat().join(' '), {
        length: options.length,
        boards: options.boards,
        notation,
      });
      const survey = finish(engine.run({ kind: 'survey', options, rows, shown: Infinity }));
      return adviceOf(survey, finish(engine.run({ kind: 'rank', options, rows, count, effort: time })));
    },
    solve: (answer) =>
      finish(engine.run({ kind: 'solve', options, answers: wordsIn(answer), guesses: [] })).rows.map(
        ({ guess }) => guess,
      ),
    evaluate: (how = {}) => finish(engine.run({ ...how, kind: 'evaluate', options, rows: [] })),
    review: (guesses, answer = guesses.at(-1) ?? '') =>
      finish(engine.run({ kind: 'review', options, guesses, answer })),
    find: (query) => finish(engine.run({ kind: 'find', options, query, shown: Infinity })),
  };
}
