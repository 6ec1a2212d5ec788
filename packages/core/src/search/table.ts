import type { WordSet } from '../kernel/kernel.ts';

const BYTES_PER_ENTRY = 96;
const KEY_INTS_PER_ENTRY = 11;

/**
 * What is known about each set of candidates in each context. Whole keys are compared, so a proof never rests
 * on a hash. When full it starts afresh, so an entry is valid only until the next `add`.
 */
export class Table {
  /** No play costs less. */
  readonly lower: Float64Array;
  /** The cost of the best play found, which starts with `best`. Until there is one, `best` is the first to try. */
  readonly upper: Float64Array;
  readonly best: Int32Array;
  /** A search of `narrowWidth` guesses a node finds nothing below `narrowLower`. */
  readonly narrowLower: Float64Array;
  readonly narrowWidth: Int32Array;
  private readonly contexts: Float64Array;
  private readonly keyStarts: Int32Array;
  private readonly keys: Int32Array;
  private readonly nextInChain: Int32Array;
  private readonly chains: Int32Array;
  private size = 1;

  constructor(bytes: number, largestSet: number) {
    const capacity = Math.max(4, Math.floor(bytes / BYTES_PER_ENTRY));
    this.lower = new Float64Array(capacity);
    this.upper = new Float64Array(capacity);
    this.narrowLower = new Float64Array(capacity);
    this.contexts = new Float64Array(capacity);
    this.best = new Int32Array(capacity);
    this.narrowWidth = new Int32Array(capacity);
    this.nextInChain = new Int32Array(capacity);
    this.keyStarts = new Int32Array(capacity + 1);
    this.keys = new Int32Array(Math.max(capacity * KEY_INTS_PER_ENTRY, largestSet));
    this.chains = new Int32Array(2 ** Math.floor(Math.log2(capacity / 2)));
  }

  /** The entry for this key, or 0. */
  find(words: WordSet, context: number): number {
    const { keys, keyStarts } = this;
    for (
      let entry = this.chains[this.chainOf(words, context)];
      entry !== 0;
      entry = this.nextInChain[entry]
    ) {
      const start = keyStarts[entry];
      if (this.contexts[entry] !== context || keyStarts[entry + 1] - start !== words.length) continue;
      let i = 0;
      while (i < words.length && keys[start + i] === words[i]) i++;
      if (i === words.length) return entry;
    }
    return 0;
  }

  /** The caller fills in the bounds and the guess. */
  add(words: WordSet, context: number): number {
    if (this.size === this.lower.length || this.keyStarts[this.size] + words.length > this.keys.length) {
      this.size = 1;
      this.chains.fill(0);
    }
    const entry = this.size++;
    const start = this.keyStarts[entry];
    for (let i = 0; i < words.length; i++) this.keys[start + i] = words[i];
    this.keyStarts[entry + 1] = start + words.length;
    this.contexts[entry] = context;

    this.narrowWidth[entry] = 0;
    const chain = this.chainOf(words, context);
    this.nextInChain[entry] = this.chains[chain];
    this.chains[chain] = entry;
    return entry;
  }

  private chainOf(words: WordSet, context: number): number {
    let hash = context | 0;
    for (let i = 0; i < words.length; i++)
      hash = (Math.imul(hash ^ (hash >>> 15), 0x9e3779b1) + words[i]) | 0;
    return (Math.imul(hash ^ (hash >>> 15), 0x85ebca6b) >>> 8) & (this.chains.length - 1);
  }
}
