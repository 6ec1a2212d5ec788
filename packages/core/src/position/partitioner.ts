import type { WordIndex } from '../dictionary/word-index.ts';
import { createKernel } from '../kernel/create-kernel.ts';
import type { Kernel, WordSet } from '../kernel/kernel.ts';
import { lettersOf } from '../rules/word.ts';
import { Meter } from '../basics/task.ts';

/** The candidates that would give one feedback. */
export interface Bucket {
  readonly code: number;
  readonly words: number[];
}

const GUEST_SLOTS = 256;

/** Splits the words of one index by feedback. Guesses that are in no list borrow an id past its end. */
export class Partitioner {
  private loadedKernel?: Kernel;
  readonly meter = new Meter();
  readonly winCode: number;
  /** Maps a code to its bucket while a partition is built, and is all zero in between. */
  private readonly bucketOfCode: Int32Array;
  private readonly bucketCodes: Int32Array;
  private readonly guests: string[] = [];
  private guestsSeen = 0;

  constructor(
    readonly index: WordIndex,
    private readonly cacheBytes: number,
  ) {
    this.winCode = 3 ** index.length - 1;
    this.bucketOfCode = new Int32Array(3 ** index.length);
    this.bucketCodes = new Int32Array(index.size);
  }

  /** Loaded on first use, since an answer from the book needs none. */
  get kernel(): Kernel {
    return this.loadedKernel ?? this.loadKernel();
  }

  private loadKernel(): Kernel {
    const { length, size, data } = this.index;
    const letters = new Uint16Array((size + GUEST_SLOTS) * length);
    letters.set(data.letters);
    return (this.loadedKernel = createKernel(
      { length, letters, letterCount: data.letterNames.length + 1 },
      this.cacheBytes,
    ));
  }

  /** The work of comparing one guess with one answer. */
  get pairWork(): number {
    return (
      (this.kernel.name === 'portable' ? 20 : 1) * (this.index.length <= 5 ? 0.5 : this.index.length / 2.5)
    );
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
    this.kernel.reload(index.size + slot);
    return index.size + slot;
  }

  wordAt(id: number): string {
    return id < this.index.size ? this.index.wordAt(id) : this.guests[id - this.index.size];
  }

  /** Splits the answers by feedback, keeping their order within each bucket. */
  partition(guess: number, answers: WordSet): Bucket[] {
    const { bucketOfCode } = this;
    const codes = this.kernel.feedbackOf(guess, answers);
    const buckets: Bucket[] = [];
    for (let i = 0; i < answers.length; i++) {
      const code = codes[i];
      if (bucketOfCode[code] === 0) bucketOfCode[code] = buckets.push({ code, words: [answers[i]] });
      else buckets[bucketOfCode[code] - 1].words.push(answers[i]);
    }
    for (let i = 0; i < buckets.length; i++) bucketOfCode[buckets[i].code] = 0;
    this.meter.work += 500 + 40 * answers.length;
    return buckets;
  }

  /** Writes the total and the first weight of each bucket, without building any. Returns their number. */
  weighBuckets(
    guess: number,
    answers: WordSet,
    weights: Uint8Array,
    totals: Int32Array,
    firsts: Int32Array,
  ): number {
    const { bucketOfCode, bucketCodes } = this;
    const codes = this.kernel.feedbackOf(guess, answers);
    let count = 0;
    for (let i = 0; i < answers.length; i++) {
      const bucket = bucketOfCode[codes[i]];
      if (bucket !== 0) totals[bucket - 1] += weights[answers[i]];
      else {
        bucketCodes[count] = codes[i];
        totals[count] = firsts[count] = weights[answers[i]];
        bucketOfCode[codes[i]] = ++count;
      }
    }
    for (let i = 0; i < count; i++) bucketOfCode[bucketCodes[i]] = 0;
    this.meter.work += 60 + answers.length * (3 + this.pairWork);
    return count;
  }
}
