import { ANY_OVERLAP } from './kernel.ts';
import type { GuessPool, Kernel, Spellings, Weights, WordSet } from './kernel.ts';
import { KERNEL_BASE64 } from './wasm.generated.ts';

interface Exports {
  configure(length: number, ...addresses: number[]): void;
  toBlocks(ids: number, count: number, blocks: number): void;
  feedbackOf(guess: number, blocks: number, count: number, out: number): void;
  clearRow(row: number): void;
  scan(
    blocks: number,
    guesses: number,
    answers: number,
    hasRows: number,
    limit: number,
    improvingOnly: number,
  ): number;
}

const PAGE = 65536;
const WORD_BYTES = 16;
const ROW_HEADER = 16;
const SCANS_WITHOUT_ROWS = 2;
/** Below this many guesses, computing feedback is quicker than looking up rows. */
const FEWEST_FOR_ROWS = 49;

const binary = (): Uint8Array<ArrayBuffer> =>
  Uint8Array.from(atob(KERNEL_BASE64), (char) => char.charCodeAt(0));
const padded = (count: number): number => (count + 15) & ~15;

/** The kernel keeps 255 as a letter that matches nothing. */
export function simdCovers({ length, letterCount }: Spellings): boolean {
  return (
    length <= 15 && letterCount <= 255 && typeof WebAssembly === 'object' && WebAssembly.validate(binary())
  );
}

/** Owns the memory of the WebAssembly kernel: fixed scratch areas, then a cache of pools and their rows. */
export class SimdKernel implements Kernel {
  readonly name = 'simd';
  readonly hits: Int32Array;
  private readonly wasm: Exports;
  private readonly words: Uint8Array;
  private readonly ids: Int32Array;
  private readonly weights: Uint8Array;
  private readonly rows: Int32Array;
  private readonly codes: Int32Array;
  private readonly candidateBlocks: number;
  private readonly answerBlocks: number;
  private readonly cacheStart: number;
  private readonly cacheEnd: number;
  private cacheTop: number;
  private epoch = 0;
  private answersInBlocks: unknown;

  constructor(
    readonly spellings: Spellings,
    cacheBytes: number,
  ) {
    const count = spellings.letters.length / spellings.length;
    let top = PAGE;
    const reserve = (bytesPerWord: number): number => {
      const start = top;
      top += padded(count) * bytesPerWord;
      return start;
    };
    const [words, ids, weights, rows, feedback, slots, hits, codes] = [WORD_BYTES, 4, 1, 4, 48, 16, 8, 4].map(
      reserve,
    );
    this.candidateBlocks = reserve(spellings.length);
    this.answerBlocks = reserve(spellings.length);
    this.cacheTop = this.cacheStart = top;
    reserve(spellings.length);
    // Only feedback of one byte is cached, so longer words need room for their pools alone.
    this.cacheEnd = top + (spellings.length <= 5 ? cacheBytes : cacheBytes >> 3);

    const memory = new WebAssembly.Memory({ initial: Math.ceil(this.cacheEnd / PAGE) });
    const instance = new WebAssembly.Instance(new WebAssembly.Module(binary()), { env: { memory } });
    this.wasm = instance.exports as unknown as Exports;
    this.wasm.configure(spellings.length, words, ids, weights, rows, feedback, slots, hits);
    this.words = new Uint8Array(memory.buffer, words, count * WORD_BYTES);
    this.ids = new Int32Array(memory.buffer, ids, count);
    this.weights = new Uint8Array(memory.buffer, weights, count);
    this.rows = new Int32Array(memory.buffer, rows, count);
    this.hits = new Int32Array(memory.buffer, hits, 2 * count);
    this.codes = new Int32Array(memory.buffer, codes, count);
    for (let id = 0; id < count; id++) this.reload(id);
  }

  reload(id: number): void {
    const { letters, length } = this.spellings;
    for (let p = 0; p < length; p++) this.words[id * WORD_BYTES + p] = letters[id * length + p];
  }

  feedbackOf(guess: number, answers: WordSet | Int32Array): Int32Array {
    if (answers !== this.answersInBlocks) {
      this.ids.set(answers);
      this.wasm.toBlocks(this.ids.byteOffset, answers.length, this.answerBlocks);
      this.answersInBlocks = answers;
    }
    this.wasm.feedbackOf(guess, this.answerBlocks, answers.length, this.codes.byteOffset);
    return this.codes;
  }

  scan(
    pool: GuessPool,
    count: number,
    answers: WordSet,
    weights: Weights,
    limit: number,
    improvingOnly: boolean,
  ): number {
    const rowBytes = (ROW_HEADER + padded(pool.ids.length)) * answers.length;
    const blockBytes = padded(pool.ids.length) * this.spellings.length;
    const fitsRows =
      this.spellings.length <= 5 &&
      pool.ids.length >= FEWEST_FOR_ROWS &&
      this.cacheStart + blockBytes + rowBytes <= this.cacheEnd;
    if (this.cacheTop + blockBytes + (fitsRows ? rowBytes : 0) > this.cacheEnd) {
      this.epoch++;
      this.cacheTop = this.cacheStart;
    }
    if (pool.epoch !== this.epoch) this.loadPool(pool, blockBytes);
    const hasRows = fitsRows && (pool.gains !== undefined || this.isRescan(pool, answers[0]));
    if (hasRows) this.loadRows(pool, answers);
    this.loadAnswers(answers, weights);
    return this.wasm.scan(pool.blocks, count, answers.length, hasRows ? 1 : 0, limit, improvingOnly ? 1 : 0);
  }

  scanCandidates(answers: WordSet, weights: Weights): void {
    this.loadAnswers(answers, weights);
    this.wasm.toBlocks(this.ids.byteOffset, answers.length, this.candidateBlocks);
    this.wasm.scan(this.candidateBlocks, answers.length, answers.length, 0, ANY_OVERLAP, 0);
  }

  private allocate(bytes: number): number {
    this.cacheTop += bytes;
    return this.cacheTop - bytes;
  }

  private loadPool(pool: GuessPool, bytes: number): void {
    pool.epoch = this.epoch;
    pool.blocks = this.allocate(bytes);
    pool.rows.clear();
    this.ids.set(pool.ids);
    this.wasm.toBlocks(this.ids.byteOffset, pool.ids.length, pool.blocks);
  }

  /** Writing a row costs more than computing it once, so it waits until an answer keeps coming back. */
  private isRescan(pool: GuessPool, answer: number): boolean {
    const row = pool.rows.get(answer) ?? 0;
    if (row > 0 || row <= -SCANS_WITHOUT_ROWS) return true;
    pool.rows.set(answer, row - 1);
    return false;
  }

  private loadRows(pool: GuessPool, answers: WordSet): void {
    for (let i = 0; i < answers.length; i++) {
      let row = pool.rows.get(answers[i]) ?? 0;
      if (row <= 0) {
        row = this.allocate(ROW_HEADER + padded(pool.ids.length)) + ROW_HEADER;
        this.wasm.clearRow(row);
        pool.rows.set(answers[i], row);
      }
      this.rows[i] = row;
    }
  }

  private loadAnswers(answers: WordSet, weights: Weights): void {
    for (let i = 0; i < answers.length; i++) {
      this.ids[i] = answers[i];
      this.weights[i] = weights[answers[i]];
    }
  }
}
