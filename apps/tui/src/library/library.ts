import {
  alphabetOf,
  ALPHABETS,
  DEFAULT_EFFORT,
  Engine,
  feedbackFor,
  finish,
  formatFeedback,
  lengthOf,
  localDate,
  openingOf,
  OPTION_NAMES,
  parseRows,
  parseWord,
  parseWords,
  readValue,
  requireOrdinary,
  setupOf,
  shapeOf,
  spellingsRequest,
  withSpellings,
} from '@wordle-solver/core';
import type {
  Evaluation,
  FoundWords,
  Notation,
  Options,
  Pixels,
  Query,
  Request,
  RequestKind,
  Result,
  Review as AnyReview,
  ReviewRow,
} from '@wordle-solver/core';
import { nodeHost } from '../platform/host.ts';
import { adviceOf } from './advice.ts';
import type { Advice } from './advice.ts';
import { fieldsOf, linesOf, pixelsOf, textOf } from './checks.ts';
import { picturedRowOf } from './pictured.ts';
import type { PicturedRow } from './pictured.ts';

export { InputError } from '@wordle-solver/core';
export type {
  AlphabetName,
  Candidate,
  ErrorDetails,
  Evaluation,
  FoundWords,
  GameName,
  ListName,
  Mode,
  Notation,
  Pixels,
  Query,
  StrategyName,
  Suggestion,
} from '@wordle-solver/core';
export type { Advice, PicturedRow };

/** Of one board, where the chances of winning are known. */
export interface Review extends AnyReview {
  readonly rows: readonly (ReviewRow & { readonly winChance: number; readonly bestWinChance: number })[];
}

/** The text or bytes of a file in any form that the command line takes, or its lines. */
export type FileContents = string | Uint8Array | readonly string[];

/** The options of the command line, except that files are given by their contents. */
export interface SolverOptions extends Omit<Options, 'dict' | 'allowed' | 'past' | 'puzzle'> {
  /** The number or date of a puzzle. It stands over `date`, and `past` may then tell a review its answer. */
  readonly puzzle?: number | string;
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
  /** Grades a game. Unless it is given, the answer is that of `puzzle`, or else the last word. */
  review(guesses: readonly string[], answer?: string): Review;
  find(query: Query): FoundWords;
  /** The played rows in a screenshot, of any length. The solver's words help to settle doubtful letters. */
  read(pixels: Pixels): { rows: PicturedRow[]; notes: readonly string[] };
}

/** The feedback that the game gives, such as `'--y-g'`. A game or an alphabet says which letters count as the same. */
export function feedback(
  guess: string,
  answer: string,
  options?: Pick<Options, 'game' | 'list' | 'alphabet'>,
): string {
  const alphabet = options?.alphabet
    ? ALPHABETS[readValue('alphabet', options.alphabet)!]
    : alphabetOf(setupOf({ game: options?.game, list: options?.list }));
  const word = parseWord(textOf(guess, 'the guess'), alphabet);
  return formatFeedback(feedbackFor(word, parseWord(textOf(answer, 'the answer'), alphabet, lengthOf(word))));
}

const SOLVER_OPTIONS = [...OPTION_NAMES.filter((name) => name !== 'dict'), 'words'];

/** A solver keeps what its searches have learned, so reuse it. */
export function createSolver(settings: SolverOptions = {}): Solver {
  fieldsOf(settings, SOLVER_OPTIONS, 'the options');
  const engine = new Engine(nodeHost());
  const give = (name: string, contents: FileContents | undefined): string | undefined => {
    if (contents === undefined || contents === null) return undefined;
    engine.giveFile(
      name,
      contents instanceof Uint8Array ? contents : Buffer.from(linesOf(contents, name).join('\n')),
    );
    return name;
  };
  const dict = give('words', settings.words);
  const files = { dict, allowed: give('allowed', settings.allowed), past: give('past', settings.past) };
  const options = {
    ...settings,
    ...files,
    date: settings.date ?? localDate(new Date()),
    puzzle: settings.puzzle?.toString(),
  };
  const ask = <K extends RequestKind>(request: Request<K>): Result<K> => finish(engine.run(request));
  const usualLength = (): number | undefined =>
    dict ? ask({ kind: 'inspectWords', setup: setupOf(options), file: dict }).length : undefined;
  const setup = setupOf({ ...options, length: settings.length ?? usualLength() });
  const shape = shapeOf(setup);
  const request = spellingsRequest(setup);
  const spellings = request ? ask(request).of : {};
  const spelling = withSpellings(shape.alphabet, () => spellings);
  ask({ kind: 'load', setup });

  return {
    suggest(attempts = [], how = {}) {
      const {
        count = 5,
        time = DEFAULT_EFFORT,
        notation,
      } = fieldsOf(how, ['count', 'time', 'notation'], 'the options');
      const effort = time === 'exact' ? time : readValue('seconds', time);
      const { rows } = parseRows(linesOf(attempts ?? [], 'the attempts').join(' '), {
        ...shape,
        notation: notation && readValue('notation', notation),
      });
      const ranking = ask({ kind: 'rank', setup, rows, count: readValue('count', count), effort });
      return adviceOf(ask({ kind: 'survey', setup, rows, shown: Infinity }), ranking, spelling);
    },
    solve(answer) {
      const answers = parseWords(linesOf(answer, 'the answer').join(' '), shape.alphabet, shape.length);
      return ask({ kind: 'solve', setup, answers, guesses: openingOf(setup) }).rows.map(({ guess }) => guess);
    },
    evaluate(how = {}) {
      const {
        opener = setup.solver.opener,
        exact,
        sample,
      } = fieldsOf(how, ['opener', 'exact', 'sample'], 'the options');
      const { size, seed = 0 } = sample ? fieldsOf(sample, ['size', 'seed'], 'the sample') : {};
      const drawn = sample && { size: readValue('sampleSize', size), seed: readValue('seed', seed) };
      return ask({
        kind: 'evaluate',
        setup,
        rows: [],
        opener: opener && textOf(opener, 'the opener'),
        exact,
        sample: drawn,
      });
    },
    review(played, answer) {
      requireOrdinary(setup.rules, 'A review');
      const guesses = linesOf(played, 'the guesses');
      return ask({
        kind: 'review',
        setup,
        guesses,
        answers: (answer ?? undefined) === undefined ? undefined : [textOf(answer, 'the answer')],
      }) as Review;
    },
    find(query) {
      for (const [name, text] of Object.entries(
        fieldsOf(query, ['pattern', 'has', 'not', 'notAt'], 'the query'),
      ))
        textOf(text ?? '', name);
      return ask({ kind: 'find', setup, query, shown: Infinity });
    },
    read(pixels) {
      const { rows, notes } = ask({ kind: 'inspectPicture', setup, pixels: pixelsOf(pixels) });
      return { rows: rows.map(picturedRowOf), notes };
    },
  };
}
