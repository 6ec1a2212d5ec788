import { NodeCounter } from '../../base/index.ts';
import { lettersOf } from '../../rules/index.ts';
import type { WordIndex } from '../../words/word-index.ts';
import { Kernel, type Weights, type WordSet } from '../kernel/kernel.ts';

/** The candidates that would give one feedback. */
export interface Bucket {
  readonly code: number;
  readonly words: number[];
}

/** Scoring a split builds no buckets, so it counts as one node only for every 1,024 answers. */
const ANSWERS_PER_NODE = 1024;

/** Scores a partition, higher being better, from its number of buckets and each one's total and heaviest weight. */
export type Measure = (count: number, totals: Int32Array, heaviest: Int32Array) => number;

const UNLISTED_SLOTS = 256;

/** Splits the words of one index by feedback. A guess that is not in the index gets a temporary id past its end. */
export class Partitioner {
  private loadedKernel?: Kernel;
  readonly counter = new NodeCounter();
  readonly winCode: number;
  private readonly unlistedWords: string[] = [];
  private unlistedSeen = 0;

  constructor(
    readonly index: WordIndex,
    private readonly cacheBytes: number,
  ) {
    this.winCode = 3 ** index.length - 1;
  }

  /** Loaded on first use, since an answer from the book needs none. */
  get kernel(): Kernel {
    if (this.loadedKernel) return this.loadedKernel;
    const { length, size, data } = this.index;
    const letters = new Uint16Array((size + UNLISTED_SLOTS) * length);
    letters.set(data.letters);
    const letterCount = data.letterNames.length + 1;
    return (this.loadedKernel = new Kernel({ length, letters, letterCount }, this.cacheBytes));
  }

  idOf(word: string): number {
    const { index } = this;
    const id = index.idOf(word);
    if (id !== undefined) return id;
    if (this.unlistedWords.includes(word)) return index.size + this.unlistedWords.indexOf(word);
    const slot = this.unlistedSeen++ % UNLISTED_SLOTS;
    this.unlistedWords[slot] = word;
    // Letters that the index lacks can share one number, since they match no answer.
    const unknownLetter = index.data.letterNames.length;
    const letters = lettersOf(word).map((letter) => index.letterNumber(letter) ?? unknownLetter);
    this.kernel.spellings.letters.set(letters, (index.size + slot) * index.length);
    this.kernel.spell(index.size + slot, letters);
    return index.size + slot;
  }

  wordAt(id: number): string {
    return id < this.index.size ? this.index.wordAt(id) : this.unlistedWords[id - this.index.size];
  }

  /** Splits the answers by feedback, keeping their order within each bucket. */
  partition(guess: number, answers: WordSet): Bucket[] {
    const { bucketCodes, bucketOf } = this.kernel;
    const buckets: Bucket[] = [];
    for (let i = 0, count = this.kernel.split(guess, answers); i < count; i++)
      buckets.push({ code: bucketCodes[i], words: [] });
    for (let i = 0; i < answers.length; i++) buckets[bucketOf[i]].words.push(answers[i]);
    this.counter.nodes++;
    return buckets;
  }

  /** The answers that give the same feedback to a guess as the first of them does. */
  likeFirst(guess: number, answers: WordSet): number[] {
    const { kernel } = this;
    kernel.split(guess, answers);
    const { bucketOf } = kernel;
    return answers.filter((_, i) => bucketOf[i] === bucketOf[0]);
  }

  /** Scores a guess by the weights of its buckets, without building the buckets. */
  measure(guess: number, answers: WordSet, weights: Weights, measure: Measure): number {
    const { kernel } = this;
    this.counter.nodes += answers.length / ANSWERS_PER_NODE;
    return measure(kernel.split(guess, answers, weights), kernel.bucketTotals, kernel.bucketHeaviest);
  }
}
