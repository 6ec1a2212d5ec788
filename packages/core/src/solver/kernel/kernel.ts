import { t, tooLarge } from '../../base/index.ts';
import { KERNEL_BASE64 } from './wasm.generated.ts';

/** The exports of assembly/index.ts, which documents them. Arrays are addresses, and booleans are 0 or 1. */
export interface KernelExports extends Record<
  ArrayName | 'stackStart' | 'stackTop',
  { readonly value: number }
> {
  readonly memory: WebAssembly.Memory;
  setUp(
    words: number,
    length: number,
    alphabetSize: number,
    tableBytes: number,
    rowBytes: number,
    stackBytes: number,
  ): void;
  receiveWords(firstId: number, count: number): void;
  receiveGuesses(count: number): void;

  receiveAnswers(count: number): void;
  splitAnswers(guess: number): number;

  loadProblem(searchId: number, count: number, left: number, mode: number, poolHasCandidates: number): void;
  restrict(guess: number, code: number): void;
  dropIllegalGuesses(): void;
  resume(top: number): void;
  rootLowerBound(): number;
  depthAtLowerBound(): number;
  mostPromising(): number;
  movesBelow(beta: number): number;
  listPart(from: number, to: number): number;
  endList(): number;
  boundLosses(): number;
  cacheFeedback(inOrderOfMoves: number): void;
  startGuess(guess: number, beta: number, width: number, widthWhenLosing: number): void;
  step(): number;
  truncations(): number;
  depth(): number;
  takeNodes(): number;
}

type ArrayName = 'input' | 'inputWeights' | 'bucketOf' | 'bucketCodes' | 'bucketTotals' | 'bucketHeaviest';

/** Words as letter numbers, `length` of them for each word id. */
interface EncodedWords {
  readonly length: number;
  readonly letters: Uint16Array;
  /** Every letter number is below this. */
  readonly letterCount: number;
}

/** Word ids. A set is never mutated, so the kernel can skip reloading one that it already has. */
export type WordSet = readonly number[];

/** The weight of each word id. */
export type Weights = Uint8Array;

/** A search that uses the kernel's stack. While another search runs, it holds a copy of its own stack. */
export interface StackOwner {
  savedStack?: Uint8Array;
}

const TABLE_SHARE = 0.4;
const MIN_STACK_BYTES = 24 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;

function instantiate(): KernelExports {
  if (!compiled) {
    const text = atob(KERNEL_BASE64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    compiled = new WebAssembly.Module(bytes);
  }
  const outOfMemory = (): never => {
    throw tooLarge(t('This search needs more memory than it may use.'));
  };
  return new WebAssembly.Instance(compiled, { memory: { outOfMemory } }).exports as unknown as KernelExports;
}

/**
 * The WebAssembly of assembly/, loaded with the words of one index. Its memory has a fixed size.
 * A feedback code has one base-3 digit a tile, first tile lowest: 0 absent, 1 present, 2 correct.
 */
export class Kernel {
  readonly wasm: KernelExports = instantiate();
  /** The results of `split`, valid until its next call: each answer's bucket, and each bucket's code and weights. */
  readonly bucketOf: Int32Array;
  readonly bucketCodes: Int32Array;
  readonly bucketTotals: Int32Array;
  readonly bucketHeaviest: Int32Array;
  private readonly input: Int32Array;
  private readonly inputWeights: Int32Array;
  private readonly isGuess: Uint8Array;
  private answers?: WordSet;
  private weights?: Weights;
  private guesses?: Int32Array;
  private owner?: StackOwner;
  private searches = 0;

  constructor(
    readonly spellings: EncodedWords,
    cacheBytes: number,
  ) {
    const { wasm } = this;
    const { length, letters, letterCount } = spellings;
    const count = letters.length / length;
    const tableBytes = Math.floor(cacheBytes * TABLE_SHARE);
    const stackBytes = Math.max(MIN_STACK_BYTES, 128 * count);
    wasm.setUp(count, length, letterCount, tableBytes, cacheBytes - tableBytes, stackBytes);
    const view = (name: ArrayName): Int32Array => new Int32Array(wasm.memory.buffer, wasm[name].value, count);
    this.bucketOf = view('bucketOf');
    this.bucketCodes = view('bucketCodes');
    this.bucketTotals = view('bucketTotals');
    this.bucketHeaviest = view('bucketHeaviest');
    this.input = view('input');
    this.isGuess = new Uint8Array(count);
    this.inputWeights = view('inputWeights');
    this.spell(0, letters);
  }

  /** Sets the letters of the words from this id on. */
  spell(firstId: number, letters: ArrayLike<number>): void {
    new Uint16Array(this.input.buffer, this.input.byteOffset, letters.length).set(letters);
    this.wasm.receiveWords(firstId, letters.length / this.spellings.length);
  }

  /** Splits the answers by feedback, and returns the number of buckets. They come in the order of their first answers. */
  split(guess: number, answers: WordSet, weights?: Weights): number {
    if (answers !== this.answers || (weights && weights !== this.weights)) {
      this.input.set(answers);
      if (weights) for (let i = 0; i < answers.length; i++) this.inputWeights[i] = weights[answers[i]];
      this.wasm.receiveAnswers(answers.length);
      this.answers = answers;
      this.weights = weights;
    }
    return this.wasm.splitAnswers(guess);
  }

  /** A copy of the stack from this address on. */
  stackFrom(address: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer.slice(address, this.wasm.stackTop.value));
  }

  /** Switches the stack to this search: saves the current owner's stack, and restores the new owner's. */
  claim(owner: StackOwner, guesses: Int32Array): void {
    const { wasm } = this;
    if (guesses !== this.guesses) {
      this.input.set((this.guesses = guesses));
      wasm.receiveGuesses(guesses.length);
      this.isGuess.fill(0);
      for (const id of guesses) this.isGuess[id] = 1;
    }
    if (owner === this.owner) return;
    if (this.owner) this.owner.savedStack = this.stackFrom(wasm.stackStart.value);
    this.owner = owner;
    if (!owner.savedStack) return;
    new Uint8Array(wasm.memory.buffer).set(owner.savedStack, wasm.stackStart.value);
    wasm.resume(wasm.stackStart.value + owner.savedStack.length);
  }

  /** Marks a search as finished, so that the next `claim` need not save its stack. */
  release(owner: StackOwner): void {
    if (owner === this.owner) this.owner = undefined;
  }

  /** Starts a search on the stack just claimed. */
  load(words: WordSet, weights: Int32Array, left: number, mode: number): void {
    this.input.set(words);
    this.inputWeights.set(weights);
    const poolHasCandidates = words.every((id) => this.isGuess[id]);
    this.wasm.loadProblem(++this.searches, words.length, left, mode, Number(poolHasCandidates));
  }
}
