import { comparePreference } from './moves.ts';

/** A guess with the cost of the best play found after it. */
export interface Rated {
  readonly guess: number;
  readonly isCandidate: boolean;
  readonly cost: number;
  /** Whether no play after this guess costs less. */
  readonly exact: boolean;
  readonly worstCase: number;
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

  constructor(
    readonly size: number,
    private readonly onChange?: (result: SearchResult) => void,
  ) {}

  find(guess: number): Rated | undefined {
    return this.top.find((rated) => rated.guess === guess);
  }

  /** A guess must cost less than this to get among the first `places`. */
  betaFor(guess: number, isCandidate: boolean, places: number): number {
    const last = this.top.at(places - 1);
    return last ? last.cost + Number(comparePreference({ guess, isCandidate }, last) < 0) : Infinity;
  }

  record(rated: Rated): void {
    this.top = [...this.top.filter(({ guess }) => guess !== rated.guess), rated]
      .sort((a, b) => a.cost - b.cost || comparePreference(a, b))
      .slice(0, this.size);
    this.onChange?.(this);
  }

  markProven(): void {
    this.proven = true;
    this.onChange?.(this);
  }
}
