import { ANY_OVERLAP } from './kernel.ts';
import type { GuessPool, Kernel, Spellings, Weights, WordSet } from './kernel.ts';

/** The twin of the SIMD kernel, for alphabets that do not fit a byte and engines without SIMD. */
export class PortableKernel implements Kernel {
  readonly name = 'portable';
  readonly hits: Int32Array;
  private readonly codes: Int32Array;
  private readonly spareCopies: Uint8Array;

  constructor(readonly spellings: Spellings) {
    const wordCount = spellings.letters.length / spellings.length;
    this.hits = new Int32Array(2 * wordCount);
    this.codes = new Int32Array(wordCount);
    this.spareCopies = new Uint8Array(spellings.letterCount);
  }

  feedbackOf(guess: number, answers: WordSet | Int32Array): Int32Array {
    const { letters, length } = this.spellings;
    const { codes, spareCopies } = this;
    const guessAt = guess * length;
    for (let i = 0; i < answers.length; i++) {
      const answerAt = answers[i] * length;
      for (let p = 0; p < length; p++) {
        if (letters[guessAt + p] !== letters[answerAt + p]) spareCopies[letters[answerAt + p]]++;
      }
      let code = 0;
      for (let p = 0, digit = 1; p < length; p++, digit *= 3) {
        const letter = letters[guessAt + p];
        if (letter === letters[answerAt + p]) code += 2 * digit;
        else if (spareCopies[letter] > 0) {
          spareCopies[letter]--;
          code += digit;
        }
      }
      for (let p = 0; p < length; p++) spareCopies[letters[answerAt + p]] = 0;
      codes[i] = code;
    }
    return codes;
  }

  scan(
    pool: GuessPool,
    count: number,
    answers: WordSet,
    weights: Weights,
    limit: number,
    improvingOnly: boolean,
  ): number {
    return this.scanGuesses(pool.ids.subarray(0, count), answers, weights, limit, improvingOnly);
  }

  scanCandidates(answers: WordSet, weights: Weights): void {
    this.scanGuesses(answers, answers, weights, ANY_OVERLAP, false);
  }

  reload(): void {
    // Letters are read in place, so there is no copy to refresh.
  }

  private scanGuesses(
    guesses: ArrayLike<number>,
    answers: WordSet,
    weights: Weights,
    limit: number,
    improvingOnly: boolean,
  ): number {
    let found = 0;
    for (let index = 0; index < guesses.length && limit >= 0; index++) {
      const codes = this.feedbackOf(guesses[index], answers);
      const seen = new Set<number>();
      let overlap = 0;
      for (let i = 0; i < answers.length && overlap <= limit; i++) {
        if (seen.has(codes[i])) overlap += weights[answers[i]];
        else seen.add(codes[i]);
      }
      if (overlap > limit) continue;
      this.hits[2 * found] = index;
      this.hits[2 * found++ + 1] = overlap;
      if (improvingOnly) limit = overlap - 1;
    }
    return found;
  }
}
