// Drops guesses that cannot beat another one, on these candidates or on any subset of them.
//
// Blank out the tiles of a guess that every candidate colours alike, and a pattern such as `s.o..` is left.
// Guesses with the same pattern split alike. In normal mode `s.o.n` also splits at least as finely as `s.o..`;
// in hard mode it may reveal more and so forbid later guesses, and only letters in no candidate are blanked.
import type { Spellings, WordSet } from '../kernel/kernel.ts';
import type { Mode } from '../rules/mode.ts';

const MAX_LENGTH = 6;
const MAX_GUESSES = 32_768;
const LETTER_BITS = 5;
const SLOT_BITS = 17;

export interface Reduction {
  readonly kept: Int32Array;
  /** For each guess given, the kept guess that is at least as good. */
  readonly standIns: Int32Array;
}

export class RedundancyFilter {
  private readonly patterns = new Int32Array(2 ** SLOT_BITS);
  private readonly owners = new Int32Array(2 ** SLOT_BITS);
  private used = 0;

  constructor(private readonly spellings: Spellings) {}

  covers(guessCount: number, mode: Mode): boolean {
    const { length, letterCount } = this.spellings;
    return (
      mode !== 'strict' && length <= MAX_LENGTH && letterCount < 2 ** LETTER_BITS && guessCount <= MAX_GUESSES
    );
  }

  reduce(guesses: Int32Array, words: WordSet, mode: Mode): Reduction {
    const { length } = this.spellings;
    const tiles = new Uint8Array(guesses.length);
    const patterns = this.patternsOf(guesses, this.harmlessCopies(words, mode), tiles);
    const standIns = new Int32Array(guesses.length);
    this.patterns.fill(-1);
    this.used = 0;
    for (let size = length; size >= 0; size--)
      this.claimAll(guesses, patterns, tiles, size, mode === 'normal', standIns);
    let count = 0;
    for (let i = 0; i < guesses.length; i++) if (standIns[i] === guesses[i]) patterns[count++] = guesses[i];
    return { kept: patterns.slice(0, count), standIns };
  }

  private claimAll(
    guesses: Int32Array,
    patterns: Int32Array,
    tiles: Uint8Array,
    size: number,
    withParts: boolean,
    standIns: Int32Array,
  ): void {
    for (let i = tiles.indexOf(size); i >= 0; i = tiles.indexOf(size, i + 1))
      standIns[i] = this.claim(patterns[i], guesses[i], withParts);
  }

  /** The owner of the pattern. A free one goes to `guess`, and with it all that it contains. */
  private claim(pattern: number, guess: number, withParts: boolean): number {
    const { patterns, owners } = this;
    let slot = Math.imul(pattern, 0x9e3779b1) >>> (32 - SLOT_BITS);
    for (; patterns[slot] !== -1; slot = (slot + 1) & (patterns.length - 1))
      if (patterns[slot] === pattern) return owners[slot];
    if (this.used++ > patterns.length * 0.75) return guess;
    patterns[slot] = pattern;
    owners[slot] = guess;
    if (withParts) {
      for (let shift = 0; pattern >>> shift !== 0 && shift < 30; shift += LETTER_BITS) {
        if (pattern & (31 << shift)) this.claim(pattern & ~(31 << shift), guess, true);
      }
    }
    return guess;
  }

  /** For each letter and place: a tile there says nothing if the guess has at most this many of the letter. */
  private harmlessCopies(words: WordSet, mode: Mode): Uint8Array {
    const { letters, length, letterCount } = this.spellings;
    const atPlace = new Int32Array(letterCount * length);
    const fewest = new Uint8Array(letterCount).fill(length);
    const most = new Uint8Array(letterCount);
    const copies = new Uint8Array(letterCount);
    for (const id of words) {
      for (let p = 0; p < length; p++) {
        atPlace[letters[id * length + p] * length + p]++;
        copies[letters[id * length + p]]++;
      }
      for (let letter = 0; letter < letterCount; letter++) {
        fewest[letter] = Math.min(fewest[letter], copies[letter]);
        most[letter] = Math.max(most[letter], copies[letter]);
        copies[letter] = 0;
      }
    }
    return Uint8Array.from(atPlace, (count, at) => {
      const letter = Math.floor(at / length);
      if (mode === 'normal' ? count !== 0 && count !== words.length : most[letter] > 0) return 0;
      return fewest[letter] === most[letter] ? length : fewest[letter];
    });
  }

  private patternsOf(guesses: Int32Array, harmless: Uint8Array, tiles: Uint8Array): Int32Array {
    const { letters, length } = this.spellings;
    const patterns = new Int32Array(guesses.length);
    for (let i = 0; i < guesses.length; i++) {
      const start = guesses[i] * length;
      let pattern = 0;
      let size = 0;
      for (let p = 0; p < length; p++) {
        const letter = letters[start + p];
        const allowed = harmless[letter * length + p];
        let copies = 1;
        if (allowed > 0 && allowed < length)
          for (let q = 0; q < length; q++) copies += +(q !== p && letters[start + q] === letter);
        const speaks = +(copies > allowed);
        pattern = (pattern << LETTER_BITS) | (speaks * (letter + 1));
        size += speaks;
      }
      patterns[i] = pattern;
      tiles[i] = size;
    }
    return patterns;
  }
}
