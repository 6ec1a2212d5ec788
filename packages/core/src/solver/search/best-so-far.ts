import type { WordSet } from '../kernel/kernel.ts';
import type { Rating } from './search.ts';

/** A guess with the best play found after it. */
export interface Rated extends Rating {
  readonly guess: number;
  readonly isCandidate: boolean;
}

export interface SearchResult {
  readonly top: readonly Rated[];
  /** Whether no play at all costs less than that of the first guess. */
  readonly proven: boolean;
}

/** Collects the best guesses of a search under way, in order. */
export class BestSoFar implements SearchResult {
  top: readonly Rated[] = [];
  proven = false;
  private readonly placeOf = new Map<number, number>();

  /** @param candidates Likeliest first. */
  constructor(
    readonly size: number,
    candidates: WordSet,
    private readonly onChange?: (result: SearchResult) => void,
  ) {
    candidates.forEach((id, place) => this.placeOf.set(id, place));
  }

  find(guess: number): Rated | undefined {
    return this.top.find((rated) => rated.guess === guess);
  }

  lastCost(places: number): number {
    return this.top.at(places - 1)?.cost ?? Infinity;
  }

  /** A guess must cost less than this to get among the first `places`. */
  barFor(guess: number, places: number): number {
    const last = this.top.at(places - 1);
    return last ? last.cost + Number(this.preference(guess) < this.preference(last.guess)) : Infinity;
  }

  /** And it must improve on its own figure. */
  betaFor(guess: number, places: number): number {
    return Math.min(this.find(guess)?.cost ?? Infinity, this.barFor(guess, places));
  }

  /** Takes in what a search against `beta` found: a better play, or the proof that there is none. */
  enter(guess: number, beta: number, rating: Rating): void {
    const known = this.find(guess);
    if (rating.cost < beta) this.record({ ...rating, guess, isCandidate: this.placeOf.has(guess) });
    else if (known && rating.exact && rating.cost >= known.cost) this.record({ ...known, exact: true });
  }

  markProven(): void {
    this.proven = true;
    this.onChange?.(this);
  }

  private record(rated: Rated): void {
    this.top = [...this.top.filter(({ guess }) => guess !== rated.guess), rated]
      .sort((a, b) => a.cost - b.cost || this.preference(a.guess) - this.preference(b.guess))
      .slice(0, this.size);
    this.onChange?.(this);
  }

  /** Among equals the candidates come first, the likeliest of them soonest, and then the more frequent word. */
  private preference(guess: number): number {
    return this.placeOf.get(guess) ?? this.placeOf.size + guess;
  }
}
