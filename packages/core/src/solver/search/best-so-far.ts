import type { WordSet } from '../kernel/kernel.ts';
import { LOSS } from './problem.ts';
import type { Rating } from './search.ts';

/** A guess with the best play found after it. */
export interface RatedGuess extends Rating {
  readonly guess: number;
  readonly isCandidate: boolean;
}

export interface SearchResult {
  readonly top: readonly RatedGuess[];
  /** Whether the first guess is proven optimal. */
  readonly proven: boolean;
}

/** Collects the best guesses of a search under way, in order. */
export class BestSoFar implements SearchResult {
  top: readonly RatedGuess[] = [];
  proven = false;
  private readonly candidateIndex = new Map<number, number>();

  /** @param candidates Likeliest first. */
  constructor(
    readonly size: number,
    candidates: WordSet,
    private readonly onChange?: (result: SearchResult) => void,
  ) {
    candidates.forEach((id, i) => this.candidateIndex.set(id, i));
  }

  find(guess: number): RatedGuess | undefined {
    return this.top.find((rated) => rated.guess === guess);
  }

  /** Whether the best play found loses some game. */
  get loses(): boolean {
    return this.top.length > 0 && this.top[0].cost >= LOSS;
  }

  /** The cost of the nth best guess. */
  costAt(n: number): number {
    return this.top.at(n - 1)?.cost ?? Infinity;
  }

  /** A guess must cost less than this to enter the top n. It is 1 higher for a guess that would win the tie. */
  cutoffFor(guess: number, n: number): number {
    const last = this.top.at(n - 1);
    return last ? last.cost + Number(this.tieBreak(guess) < this.tieBreak(last.guess)) : Infinity;
  }

  /** The cutoff to search a guess with: it must enter the top n, and improve on its own best play so far. */
  betaFor(guess: number, n: number): number {
    return Math.min(this.find(guess)?.cost ?? Infinity, this.cutoffFor(guess, n));
  }

  /** Records what a search with cutoff `beta` found: a better play, or the proof that there is none. */
  update(guess: number, beta: number, rating: Rating): void {
    const known = this.find(guess);
    if (rating.cost < beta) this.record({ ...rating, guess, isCandidate: this.candidateIndex.has(guess) });
    else if (known && rating.exact && rating.cost >= known.cost) this.record({ ...known, exact: true });
  }

  markProven(): void {
    this.proven = true;
    this.onChange?.(this);
  }

  private record(rated: RatedGuess): void {
    this.top = [...this.top.filter(({ guess }) => guess !== rated.guess), rated]
      .sort((a, b) => a.cost - b.cost || this.tieBreak(a.guess) - this.tieBreak(b.guess))
      .slice(0, this.size);
    this.onChange?.(this);
  }

  /** Lower wins a tie: candidates first, from the likeliest down, and then other words by frequency. */
  private tieBreak(guess: number): number {
    return this.candidateIndex.get(guess) ?? this.candidateIndex.size + guess;
  }
}
