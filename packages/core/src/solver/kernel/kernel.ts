import { InputError } from '../../base/errors.ts';
import type { ArrayName, Exports } from './exports.ts';
import { KERNEL_BASE64 } from './wasm.generated.ts';

/** Words as letter numbers, `length` of them for each word id. */
export interface EncodedWords {
  readonly length: number;
  readonly letters: Uint16Array;
  /** Every letter number is below this. */
  readonly letterCount: number;
}

/** Word ids. A set is never changed once made, so the kernel may tell it by its identity. */
export type WordSet = readonly number[];

/** The weight of each word id. */
export type Weights = Uint8Array;

/** Whoever has a search on the kernel's stack, and keeps that while another needs the room. */
export interface StackOwner {
  putAside?: Uint8Array;
}

const TABLE_SHARE = 0.4;
const LEAST_STACK_BYTES = 24 * 2 ** 20;

let compiled: WebAssembly.Module | undefined;

function instantiate(): Exports {
  if (!compiled) {
    const text = atob(KERNEL_BASE64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    compiled = new WebAssembly.Module(bytes);
  }
  const outOfRoom = (): never => {
    throw new InputError('too-large', 'This search needs more memory than it may use.');
  };
  return new WebAssembly.Instance(compiled, { memory: { outOfRoom } }).exports as unknown as Exports;
}

/**
 * The WebAssembly of assembly/, loaded with the words of one index. Its memory has a fixed size.
 * A feedback code has one base-3 digit a tile, first tile lowest: 0 absent, 1 present, 2 correct.
 */
export class Kernel {
  readonly wasm: Exports = instantiate();
  /** Written by `split`, and valid until the next call: each answer's bucket, and each bucket's code and weights. */
  readonly bucketOf: Int32Array;
  readonly bucketCodes: Int32Array;
  readonly bucketTotals: Int32Array;
  readonly bucketFirsts: Int32Array;
  private readonly input: Int32Array;
  private readonly inputWeights: Int32Array;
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
    wasm.setUp(
      count,
      length,
      letterCount,
      tableBytes,
      cacheBytes - tableBytes,
      Math.max(LEAST_STACK_BYTES, 128 * count),
    );
    const view = (name: ArrayName): Int32Array => new Int32Array(wasm.memory.buffer, wasm[name].value, count);
    this.bucketOf = view('bucketOf');
    this.bucketCodes = view('bucketCodes');
    this.bucketTotals = view('bucketTotals');
    this.bucketFirsts = view('bucketFirsts');
    this.input = view('input');
    this.inputWeights = view('inputWeights');
    this.spell(0, letters);
  }

  /** Sets the letters of the words from this id on. */
  spell(firstId: number, letters: ArrayLike<number>): void {
    new Uint16Array(this.input.buffer, this.input.byteOffset, letters.length).set(letters);
    this.wasm.takeWords(firstId, letters.length / this.spellings.length);
  }

  /** Splits the answers by feedback, and returns the number of buckets. They come in the order of their first answers. */
  split(guess: number, answers: WordSet, weights?: Weights): number {
    if (answers !== this.answers || (weights && weights !== this.weights)) {
      this.input.set(answers);
      if (weights) for (let i = 0; i < answers.length; i++) this.inputWeights[i] = weights[answers[i]];
      this.wasm.takeAnswers(answers.length);
      this.answers = answers;
      this.weights = weights;
    }
    return this.wasm.splitAnswers(guess);
  }

  /** A copy of the stack from this address on. */
  stackFrom(address: number): Uint8Array {
    return new Uint8Array(this.wasm.memory.buffer.slice(address, this.wasm.stackTop.value));
  }

  /** Gives the stack to one of the searches that run side by side, as it left it. */
  claim(owner: StackOwner, guesses: Int32Array): void {
    const { wasm } = this;
    if (guesses !== this.guesses) {
      this.input.set((this.guesses = guesses));
      wasm.takeGuesses(guesses.length);
    }
    if (owner === this.owner) return;
    if (this.owner) this.owner.putAside = this.stackFrom(wasm.stackStart.value);
    this.owner = owner;
    if (!owner.putAside) return;
    new Uint8Array(wasm.memory.buffer).set(owner.putAside, wasm.stackStart.value);
    wasm.resume(wasm.stackStart.value + owner.putAside.length);
  }

  /** Spares the copy of a search that is over. */
  release(owner: StackOwner): void {
    if (owner === this.owner) this.owner = undefined;
  }

  /** Starts a search on the stack just claimed. */
  load(words: WordSet, weights: Int32Array, left: number, mode: number): void {
    this.input.set(words);
    this.inputWeights.set(weights);
    this.wasm.loadProblem(++this.searches, words.length, left, mode);
  }
}
