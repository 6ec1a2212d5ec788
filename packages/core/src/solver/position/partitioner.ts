import { NodeCounter } from '../../base/task.ts';
import { lettersOf } from '../../rules/word.ts';
import type { WordIndex } from '../../words/word-index.ts';
import { Kernel, type Weights, type WordSet } from '../kernel/kernel.ts';

/** The candidates that would give one feedback. */
export interface Bucket {
  readonly code: number;
  readonly words: number[];
}

/** A split that builds no buckets is far less work than a node. */
const ANSWERS_PER_NODE = 1024;

/** Rates a partition by the total and the heaviest weight of its buckets. */
export type Measure = (count: number, totals: Int32Array, heaviest: Int32Array) => number;

const GUEST_SLOTS = 256;

/** Splits the words of one index by feedback. Guesses that are in no list borrow an id past its end. */
export class Partitioner {
  private loadedKernel?: Kernel;
  readonly counter = new NodeCounter();
  readonly winCode: number;
  private readonly guests: string[] = [];
  private guestsSeen = 0;

  constructor(
    readonly index: WordIndex,
    private readonly cacheBytes: number,
  ) {
    this.winCode = 3 ** index.length - 1;
  }

  /** Loaded on first use, since an answer from the book needs none. */
  get kernel(): Kernel {
    return this.loadedKernel ?? this.loadKernel();
  }

  private loadKernel(): Kernel {
    const { length, size, data } = this.index;
    const letters = new Uint16Array((size + GUEST_SLOTS) * length);
    letters.set(data.letters);
    return (this.loadedKernel = new Kernel(
      { length, letters, letterCount: data.letterNames.length + 1 },
      this.cacheBytes,
    ));
  }

  idOf(word: string): number {
    const { index } = this;
    const known =
      index.idOf(word) ?? (this.guests.includes(word) ? index.size + this.guests.indexOf(word) : undefined);
    if (known !== undefined) return known;
    const slot = this.guestsSeen++ % GUEST_SLOTS;
    this.guests[slot] = word;
    // Letters that no answer has are all alike.
    const letters = lettersOf(word).map(
      (letter) => index.letterNumber(letter) ?? index.data.letterNames.length,
    );
    this.kernel.spellings.letters.set(letters, (index.size + slot) * index.length);
    this.kernel.spell(index.size + slot, letters);
    return index.size + slot;
  }

  wordAt(id: number): string {
    return id < this.index.size ? this.index.wordAt(id) : this.guests[id - this.index.size];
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

  /** Rates a split by the weights of its buckets, without building any. */
  measure(guess: number, answers: WordSet, weights: Weights, measure: Measure): number {
    const { kernel } = this;
    this.counter.nodes += answers.length / ANSWERS_PER_NODE;
    return measure(kernel.split(guess, answers, weights), kernel.bucketTotals, kernel.bucketHeaviest);
  }
}
