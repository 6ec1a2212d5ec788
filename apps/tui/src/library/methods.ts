// The methods of both kinds of solver, as sequences of requests to an engine.
import { ask, type RequestSequence, type Result } from '@wordle-solver/core';
import { badOption, DEFAULT_EFFORT, type Effort } from '@wordle-solver/core/base';
import { gridRequest } from '@wordle-solver/core/features/group';
import { shareSummary } from '@wordle-solver/core/features/review';
import { describeCut } from '@wordle-solver/core/features/screenshot';
import {
  formatFeedback,
  formatFeedbackOf,
  gridOf,
  parseRows,
  parseShare,
  parseWords,
  readValue,
  setupOf,
  shapeOf,
  withEveryday,
  type Notation,
  type Options,
  type ValueName,
  type Values,
} from '@wordle-solver/core/game';
import { withSpellings, type Row } from '@wordle-solver/core/rules';
import { askHints, spellingsRequest } from '@wordle-solver/core/session';
import { contentsOf, fieldsOf, linesOf, pixelsOf, textOf } from './checks.ts';
import {
  publicAdvice,
  publicAssessment,
  publicChat,
  publicHints,
  publicOpeners,
  publicReview,
  publicRow,
  publicSheet,
} from './results.ts';
import type { AsyncSolver, Attempts, Solver, SuggestOptions } from './solver.ts';

export type MethodName = keyof Solver;

export type Methods = {
  [Name in MethodName]: (
    ...args: Parameters<AsyncSolver[Name]>
  ) => RequestSequence<Awaited<ReturnType<AsyncSolver[Name]>>>;
};

/** For each method, the position of the argument that holds its options, and their names. */
export const METHOD_OPTIONS: Readonly<Record<MethodName, [position: number, ...names: string[]]>> = {
  suggest: [1, 'count', 'time', 'notation', 'refused'],
  buckets: [2, 'board'],
  rate: [2, 'time', 'notation'],
  hint: [1, 'level', 'idea'],
  openers: [1, 'exact', 'seed'],
  bestOpenings: [0, 'words', 'count', 'seed'],
  cheatSheet: [0, 'opener', 'depth', 'exact'],
  solve: [1],
  evaluate: [0, 'opener', 'strategy', 'exact', 'sample'],
  review: [2],
  share: [2],
  readShare: [2],
  readChat: [1],
  find: [1],
  read: [1],
};

/** An object with every method of a solver, each of which passes its name and arguments to `call`. */
export const methodsCalling = (call: (name: MethodName, args: unknown[]) => unknown): object =>
  Object.fromEntries(
    Object.keys(METHOD_OPTIONS).map((name) => [name, (...args: unknown[]) => call(name as MethodName, args)]),
  );

const ifGiven = <Name extends ValueName>(name: Name, value: unknown): Values[Name] | undefined =>
  value === undefined ? undefined : readValue(name, value);

const effortOf = (time: SuggestOptions['time'] = DEFAULT_EFFORT): Effort =>
  time === 'exact' ? time : readValue('seconds', time);

/** Loads the words, and returns the methods that work on them. */
export function* loadMethods(options: Options): RequestSequence<Methods> {
  const { dict: file } = options;
  const length =
    options.length ??
    (file ? (yield* ask({ kind: 'inspectWords', setup: setupOf(options), file })).length : undefined);
  const setup = setupOf({ ...options, length });
  yield* ask({ kind: 'load', setup });
  const shape = shapeOf(setup.game);
  const request = spellingsRequest(setup.game);
  const spellings = request ? (yield* ask(request)).of : {};
  const alphabet = withSpellings(shape.alphabet, () => spellings);

  const rowsOf = (attempts?: Attempts, notation?: Notation): readonly Row[] =>
    parseRows(linesOf(attempts ?? [], 'the attempts').join(' '), {
      ...shape,
      notation: notation && readValue('notation', notation),
    }).rows;
  const wordsOf = (words: unknown, what: string): string[] =>
    parseWords(linesOf(words, what).join(' '), alphabet, shape.length);
  const openerOf = (opener = setup.preferences.opener): string | undefined =>
    opener ? textOf(opener, 'the opener') : undefined;
  const review = (guesses: unknown, answer: unknown): RequestSequence<Result<'review'>> =>
    ask({
      kind: 'review',
      setup,
      guesses: linesOf(guesses, 'the guesses'),
      answers: (answer ?? undefined) === undefined ? undefined : wordsOf(answer, 'the answer'),
    });

  return {
    *suggest(attempts, { count = 5, time, notation, refused, onProgress } = {}) {
      const rows = rowsOf(attempts, notation);
      const game = { setup, rows, refused: wordsOf(refused ?? [], 'the refused words') };
      const search = { count: readValue('count', count), effort: effortOf(time) };
      const summary = yield* ask({ kind: 'summary', ...game, shown: Infinity });
      const ranking = yield* ask({ kind: 'rank', ...game, ...search }, (update) =>
        onProgress?.(publicAdvice(summary, update, alphabet)),
      );
      return publicAdvice(summary, ranking, alphabet);
    },
    *buckets(word, attempts, { board = 0 } = {}) {
      const question = { setup, rows: rowsOf(attempts), word: textOf(word, 'the word') };
      const split = (yield* ask({ kind: 'buckets', ...question })).boards[board];
      if (!Array.isArray(split)) throw badOption(`The boards are 0 to ${shape.boards - 1}.`);
      return split.map(({ feedback, examples, ...sizes }) => ({
        feedback: formatFeedback(feedback),
        ...sizes,
        words: examples,
      }));
    },
    *rate(word, attempts, { time, notation, onProgress } = {}) {
      const rows = rowsOf(attempts, notation);
      const question = { setup, rows, word: textOf(word, 'the word'), effort: effortOf(time) };
      const assessment = yield* ask({ kind: 'assess', ...question }, (update) =>
        onProgress?.(publicAssessment(update, alphabet)),
      );
      return publicAssessment(assessment, alphabet);
    },
    *hint(attempts, { level, idea } = {}) {
      const game = {
        setup: options.everyday === false ? setup : withEveryday(setup, true),
        rows: rowsOf(attempts),
      };
      const word = idea && textOf(idea, 'the idea');
      const asked = { level: ifGiven('hintLevel', level), idea: word, effort: DEFAULT_EFFORT };
      return publicHints((yield* askHints(game, asked, alphabet)).levels);
    },
    *openers(openings, { exact, seed, onProgress } = {}) {
      const question = { openers: linesOf(openings, 'the openings'), exact, seed: ifGiven('seed', seed) };
      return publicOpeners(yield* ask({ kind: 'rateOpeners', setup, ...question }, onProgress), alphabet);
    },
    *bestOpenings({ words = 2, count = 10, seed, onProgress } = {}) {
      const sizes = { words: readValue('openingWords', words), count: readValue('count', count) };
      const question = { setup, ...sizes, seed: ifGiven('seed', seed) };
      return publicOpeners(yield* ask({ kind: 'bestOpenings', ...question }, onProgress), alphabet);
    },
    *cheatSheet({ opener, depth = 2, exact, onProgress } = {}) {
      const question = { rows: [], opener: openerOf(opener), depth: readValue('depth', depth), exact };
      return publicSheet(yield* ask({ kind: 'cheatSheet', setup, ...question }, onProgress));
    },
    *solve(answer) {
      const game = { answers: wordsOf(answer, 'the answer'), guesses: [], opener: openerOf() };
      return (yield* ask({ kind: 'solve', setup, ...game })).rows.map(({ guess }) => guess);
    },
    *evaluate({ opener, strategy = options.strategy, exact, sample, onProgress } = {}) {
      const { size, seed = 0 } = sample ? fieldsOf(sample, ['size', 'seed'], 'the sample') : {};
      const drawn = sample && { size: readValue('sampleSize', size), seed: readValue('seed', seed) };
      const game = { setup: setupOf({ ...options, length, strategy }), rows: [], opener: openerOf(opener) };
      return yield* ask({ kind: 'evaluate', ...game, exact, sample: drawn }, onProgress);
    },
    *review(guesses, answer) {
      return publicReview(yield* review(guesses, answer), alphabet);
    },
    *share(guesses, answer) {
      return shareSummary(yield* review(guesses, answer), setup);
    },
    *readShare(text, answer) {
      const shared = parseShare(textOf(text, 'the result'), alphabet);
      const word = answer === undefined ? undefined : textOf(answer, 'the answer');
      const inferred =
        word === undefined ? undefined : yield* ask(gridRequest(setup, [gridOf(shared)], word));
      const { puzzle, hard, lost, rows } = shared;
      const read = rows.map((row, i) => ({ feedback: formatFeedbackOf(row), ...inferred?.grids[0][i] }));
      return { puzzle, hard, lost, rows: read };
    },
    *readChat(chat) {
      return publicChat(yield* ask({ kind: 'readChat', setup, chat: contentsOf(chat, 'the chat') }));
    },
    *find(query) {
      fieldsOf(query, ['pattern', 'has', 'not', 'notAt'], 'the query');
      for (const [name, text] of Object.entries(query)) textOf(text ?? '', name);
      return yield* ask({ kind: 'find', setup, query, shown: Infinity });
    },
    *read(pixels) {
      const reading = yield* ask({ kind: 'inspectPicture', setup, pixels: pixelsOf(pixels) });
      return { rows: reading.rows.map(publicRow), notes: describeCut(reading) };
    },
  };
}
