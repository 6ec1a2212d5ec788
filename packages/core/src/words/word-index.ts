import { lettersOf } from '../rules/index.ts';

export interface IndexEntry {
  readonly word: string;
  /** With the accents that folding has taken off. */
  readonly spelling?: string;
  readonly frequency: number;
  /** The names of the sets that it is in. */
  readonly sets: readonly string[];
  /** How much the word resembles a daily answer, from 1 to 65,535, for the lists that weigh words. */
  readonly plausibility?: number;
}

const bitsOf = (sets: readonly string[], all: readonly string[]): number =>
  sets.reduce((bits, set) => bits | (1 << all.indexOf(set)), 0);

/** A set of words, with one bit for each word id. */
export type Mask = Uint32Array;

/** @param slot A place for a position mask, or the word length plus a number of copies for a letter mask. */
const maskKey = (letterNumber: number, slot: number): number => letterNumber * 32 + slot;

interface IndexData {
  readonly length: number;
  /** Maps a letter number to its letter. `letters` holds the numbers of each word in turn. */
  readonly letterNames: readonly string[];
  readonly letters: Uint16Array;
  readonly frequencies: readonly number[];
  /** For each word, a bit for each set that it is in. */
  readonly membership: Uint8Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
  readonly plausibility: Uint16Array<ArrayBuffer>;
  readonly masks: Map<number, Mask>;
  /** The accented spellings, for only those words that have one. */
  readonly spellings: readonly string[];
}

/**
 * The words of one length. Ids run from the most frequent word, then alphabetically, so a lower id wins ties.
 * The built indexes come with their masks. Any that an index lacks is computed when it is first needed.
 */
export class WordIndex {
  readonly size: number;
  readonly length: number;
  private readonly letterNumbers: ReadonlyMap<string, number>;
  private readonly foundIds = new Map<string, number>();

  /** @param sets The names of the bits of `membership`, lowest first. */
  constructor(
    readonly data: IndexData,
    private readonly sets: readonly string[],
  ) {
    this.size = data.membership.length;
    this.length = data.length;
    this.letterNumbers = new Map(data.letterNames.map((letter, number) => [letter, number]));
  }

  /** Returns a test of whether a word is in any of these sets. */
  memberOf(sets: readonly string[]): (id: number) => boolean {
    const bits = bitsOf(sets, this.sets);
    return (id) => (this.data.membership[id] & bits) !== 0;
  }

  letterNumber(letter: string): number | undefined {
    return this.letterNumbers.get(letter);
  }

  wordAt(id: number): string {
    let word = '';
    for (let p = 0; p < this.length; p++)
      word += this.data.letterNames[this.data.letters[id * this.length + p]];
    return word;
  }

  idOf(word: string): number | undefined {
    const id = this.foundIds.get(word) ?? this.findId(word);
    if (id !== undefined) this.foundIds.set(word, id);
    return id;
  }

  private findId(word: string): number | undefined {
    const masks = lettersOf(word).map((letter, place) => this.withLetterAt(letter, place));
    if (masks.length !== this.length) return undefined;
    for (let i = 0; i < masks[0].length; i++) {
      let bits = -1;
      for (let p = 0; p < masks.length && bits !== 0; p++) bits &= masks[p][i];
      if (bits !== 0) return i * 32 + 31 - Math.clz32(bits);
    }
    return undefined;
  }

  /** The position mask: words with this letter at this place. */
  withLetterAt(letter: string, place: number): Mask {
    const { letters, length } = this.data;
    return this.maskFor(letter, place, (id, number) => letters[id * length + place] === number);
  }

  /** The letter mask: words with at least this many copies of the letter. */
  withCopies(letter: string, copies: number): Mask {
    const { letters, length } = this.data;
    return this.maskFor(letter, length + Math.min(copies, length + 1), (id, number) => {
      let count = 0;
      for (let p = 0; p < length; p++) if (letters[id * length + p] === number) count++;
      return count >= copies;
    });
  }

  /** Computes every mask that has a word in it, for storing. */
  precomputeMasks(): void {
    const { letterNames, masks } = this.data;
    masks.clear();
    for (const letter of letterNames) {
      for (let place = 0; place < this.length; place++) this.withLetterAt(letter, place);
      for (let copies = 1; copies <= this.length; copies++) this.withCopies(letter, copies);
    }
    for (const [key, mask] of masks) if (!mask.some(Boolean)) masks.delete(key);
  }

  private maskFor(letter: string, slot: number, holds: (id: number, letterNumber: number) => boolean): Mask {
    const number = this.letterNumber(letter) ?? this.data.letterNames.length;
    const key = maskKey(number, slot);
    let mask = this.data.masks.get(key);
    if (!mask) {
      mask = new Uint32Array(Math.ceil(this.size / 32));
      for (let id = 0; id < this.size; id++) if (holds(id, number)) mask[id >> 5] |= 1 << id;
      this.data.masks.set(key, mask);
    }
    return mask;
  }
}

/** Indexes distinct words of one length, in up to 32 sets. */
export function buildIndex(
  length: number,
  sets: readonly string[],
  entries: readonly IndexEntry[],
): WordIndex {
  const sorted = entries.toSorted((a, b) => b.frequency - a.frequency || (a.word < b.word ? -1 : 1));
  const seen = new Set<string>();
  for (const { word } of sorted) for (const letter of word) seen.add(letter);
  const letterNames = [...seen].sort();
  const numbers = new Map(letterNames.map((letter, number) => [letter, number]));
  const letters = new Uint16Array(sorted.length * length);
  let at = 0;
  for (const { word } of sorted) for (const letter of word) letters[at++] = numbers.get(letter)!;
  const Membership = sets.length > 8 ? Uint32Array : Uint8Array;
  const hasPlausibility = sorted.some((entry) => entry.plausibility);
  const data: IndexData = {
    length,
    letterNames,
    letters,
    frequencies: sorted.map((entry) => entry.frequency),
    membership: new Membership(sorted.map((entry) => bitsOf(entry.sets, sets))),
    plausibility: new Uint16Array(hasPlausibility ? sorted.map((entry) => entry.plausibility ?? 0) : []),
    masks: new Map(),
    spellings: sorted.flatMap(({ word, spelling = word }) => (spelling === word ? [] : spelling)),
  };
  return new WordIndex(data, sets);
}
