/** Words as letter numbers, `length` of them for each word id. */
export interface Spellings {
  readonly length: number;
  readonly letters: Uint16Array;
  /** Every letter number is below this. */
  readonly letterCount: number;
}

/** Word ids. A set is never changed once made, so kernels may cache by its identity. */
export type WordSet = readonly number[];

/** The weight of each word id. */
export type Weights = Uint8Array;

/** Guesses that are scanned together again and again. The other fields belong to the kernel. */
export class GuessPool {
  epoch = -1;
  blocks = 0;
  /** By answer: the address of its row, or minus the number of scans that have done without. */
  rows = new Map<number, number>();

  /** @param gains By word id, falling along `ids`: upper bounds on the weight that a guess tells apart. */
  constructor(
    readonly ids: Int32Array,
    readonly gains?: Int32Array,
  ) {}
}

/**
 * The inner loops of the solver. Results are scratch space, valid until the next call.
 *
 * A feedback code has one base-3 digit a tile, first tile lowest: 0 absent, 1 present, 2 correct.
 * The overlap of a guess on answers sorted by falling weight is their weight, less the heaviest answer of
 * each bucket: what the guess fails to tell apart.
 */
export interface Kernel {
  readonly name: 'simd' | 'portable';
  readonly spellings: Spellings;
  /** Pairs of an index into the guesses and its overlap, written by the scans. */
  readonly hits: Int32Array;
  feedbackOf(guess: number, answers: WordSet | Int32Array): Int32Array;
  /** Among the first `count` guesses, finds those with an overlap of at most `limit`, or each new best. */
  scan(
    pool: GuessPool,
    count: number,
    answers: WordSet,
    weights: Weights,
    limit: number,
    improvingOnly: boolean,
  ): number;
  /** Finds the overlap of every answer as a guess. */
  scanCandidates(answers: WordSet, weights: Weights): void;
  /** Takes note that the letters of a word id have changed. */
  reload(id: number): void;
}

export const ANY_OVERLAP = 2 ** 30;
