// The library's public interface.
import type { Evaluation, FoundWords, OwnStrategy, Query } from '@wordle-solver/core';
import type { Progress } from '@wordle-solver/core/base';
import type { InferredRow } from '@wordle-solver/core/features/group';
import type { Pixels } from '@wordle-solver/core/features/screenshot';
import type { Notation, Options, StrategyName } from '@wordle-solver/core/game';
import type {
  Advice,
  Assessment,
  BoardsReview,
  Chat,
  Hints,
  PicturedRow,
  RatedOpeners,
  RowReview,
  Sheet,
} from './results.ts';

/** The review of a game on one board, where the chances of winning are always known. */
export interface Review extends BoardsReview {
  readonly rows: readonly (RowReview & { readonly winChance: number; readonly bestWinChance: number })[];
}

/** The text or bytes of a file in any form that the command line takes, or its lines. */
export type FileContents = string | Uint8Array | readonly string[];

/** The options of the command line, except that files are given by their contents. */
export interface SolverOptions extends Omit<Options, 'dict' | 'allowed' | 'past' | 'puzzle' | 'strategy'> {
  /** One of ours by name, or a function of your own. */
  readonly strategy?: StrategyName | OwnStrategy;
  /** The number or date of a puzzle. It stands over `date`, and `past` may then tell a review its answer. */
  readonly puzzle?: number | string;
  /** Your own answers, instead of a list. */
  readonly words?: FileContents;
  /** Your own legal guesses. */
  readonly allowed?: FileContents;
  /** Past daily answers, of which those before `date` (YYYY-MM-DD, by default today) are used. */
  readonly past?: FileContents;
  /** The URL of a copy of the package's `data` folder, for a bundle that does not have it. */
  readonly dataUrl?: string | URL;
}

export interface SuggestOptions {
  readonly count?: number;
  /** Seconds to think, or `'exact'` to search until proven. */
  readonly time?: number | 'exact';
  readonly notation?: Notation;
  /** Words that the game would not take. */
  readonly refused?: readonly string[];
}

/** Rows such as `'crane:--y-g'`, in one text or several. */
export type Attempts = string | readonly string[];

export interface Bucket {
  readonly feedback: string;
  readonly count: number;
  readonly probability: number;
  /** Likeliest first. */
  readonly words: readonly string[];
}

export interface SharedResult {
  readonly puzzle?: number;
  readonly hard: boolean;
  readonly lost: boolean;
  /** Feedback is such as `'--y-g'`, or one for each board by commas. Words are there where the answer is given. */
  readonly rows: readonly ({ readonly feedback: string } & Partial<InferredRow>)[];
}

/** Every method is synchronous, and throws an `InputError` for bad input. */
export interface Solver {
  /** The best next guesses after rows such as `'crane:--y-g'`. */
  suggest(attempts?: Attempts, options?: SuggestOptions): Advice;
  /** How a word splits the candidates of a board, which are counted from 0. The likeliest bucket comes first. */
  buckets(word: string, attempts?: Attempts, options?: { board?: number }): Bucket[];
  /** What any word would do as the next guess. */
  rate(word: string, attempts?: Attempts, options?: Pick<SuggestOptions, 'time' | 'notation'>): Assessment;
  /** Help that stops short of the answer, at a level from 1 to 5. */
  hint(attempts?: Attempts, options?: { level?: number; idea?: string }): Hints;
  /** Plays each opening, such as `'crane'` or `'crane,moist'`, against every answer. */
  openers(openings: string | readonly string[], options?: { exact?: boolean; seed?: number }): RatedOpeners;
  /** The best openings that a search finds, by default ten of two words. */
  bestOpenings(options?: { words?: number; count?: number; seed?: number }): RatedOpeners;
  /** The top of the decision tree, by default down to the second guess. */
  cheatSheet(options?: { opener?: string; depth?: number; exact?: boolean }): Sheet;
  /** The guesses that the solver plays against a known answer, or one answer for each board. */
  solve(answer: string | readonly string[]): string[];
  /** Plays every answer, or with several boards a seeded sample. */
  evaluate(options?: {
    /** One word, or a few that are always played. */
    opener?: string;
    strategy?: SolverOptions['strategy'];
    exact?: boolean;
    sample?: { size: number; seed: number };
  }): Evaluation;
  /** Grades a game. Unless it is given, the answer is that of `puzzle`, or else the last word. */
  review(guesses: readonly string[], answer?: string): Review;
  /** With an answer for each board. */
  review(guesses: readonly string[], answers: readonly string[]): BoardsReview;
  /** That review as a text to share, which gives no word away. */
  share(guesses: readonly string[], answer?: string | readonly string[]): string;
  /** Reads a shared result. With the answer of one board, it lists the likeliest words behind each row. */
  readShare(text: string, answer?: string): SharedResult;
  /** Finds the results in a copied or exported group chat, and ranks the people who posted them. */
  readChat(chat: FileContents): Chat;
  find(query: Query): FoundWords;
  /** The played rows in a screenshot, of any length. The solver's words help to settle doubtful letters. */
  read(pixels: Pixels): { rows: PicturedRow[]; notes: readonly string[] };
}

export interface AsyncSolverOptions extends SolverOptions {
  /** A function cannot be sent to another thread, so only `createSolver` takes one. */
  readonly strategy?: StrategyName;
  /** How many threads a long call may use. The default is 1. */
  readonly threads?: number;
}

export interface CallOptions<Update = never> {
  /** Cancels the call, which then rejects with the signal's reason. */
  readonly signal?: AbortSignal;
  readonly onProgress?: (update: Update) => void;
}

/** The options of a method of `Solver`, together with those that every asynchronous call takes. */
type OptionsOf<Name extends keyof Solver, Position extends number, Update = never> = NonNullable<
  Parameters<Solver[Name]>[Position]
> &
  CallOptions<Update>;

/** The methods of `Solver`, run in a worker. They reject with an `InputError` for bad input. */
export interface AsyncSolver {
  suggest(attempts?: Attempts, options?: OptionsOf<'suggest', 1, Advice>): Promise<Advice>;
  buckets(word: string, attempts?: Attempts, options?: OptionsOf<'buckets', 2>): Promise<Bucket[]>;
  rate(word: string, attempts?: Attempts, options?: OptionsOf<'rate', 2, Assessment>): Promise<Assessment>;
  hint(attempts?: Attempts, options?: OptionsOf<'hint', 1>): Promise<Hints>;
  openers(
    openings: string | readonly string[],
    options?: OptionsOf<'openers', 1, Progress>,
  ): Promise<RatedOpeners>;
  bestOpenings(options?: OptionsOf<'bestOpenings', 0, Progress>): Promise<RatedOpeners>;
  cheatSheet(options?: OptionsOf<'cheatSheet', 0, Progress>): Promise<Sheet>;
  solve(answer: string | readonly string[], options?: CallOptions): Promise<string[]>;
  evaluate(options?: OptionsOf<'evaluate', 0, Progress> & { strategy?: StrategyName }): Promise<Evaluation>;
  review(guesses: readonly string[], answer?: string, options?: CallOptions): Promise<Review>;
  review(
    guesses: readonly string[],
    answers: readonly string[],
    options?: CallOptions,
  ): Promise<BoardsReview>;
  share(
    guesses: readonly string[],
    answer?: string | readonly string[],
    options?: CallOptions,
  ): Promise<string>;
  readShare(text: string, answer?: string, options?: CallOptions): Promise<SharedResult>;
  readChat(chat: FileContents, options?: CallOptions): Promise<Chat>;
  find(query: Query, options?: CallOptions): Promise<FoundWords>;
  read(pixels: Pixels, options?: CallOptions): Promise<ReturnType<Solver['read']>>;
  /** Stops the solver's threads and frees their memory. Pending and later calls reject. */
  close(): void;
}
