import type { Result, Suggestion } from '@wordle-solver/core';

export type RankedSuggestion = Suggestion & { readonly rank: number };

/** The best guesses so far: `count` of them, and any that tie with the last. */
export class Leaders {
  private rated: Required<Result<'proveOpener'>>[] = [];

  /** @param ceiling No guess that costs more is wanted. */
  constructor(
    private readonly count: number,
    public ceiling = Infinity,
  ) {}

  get words(): string[] {
    return this.rated.map(({ suggestion }) => suggestion.word);
  }

  get ranked(): RankedSuggestion[] {
    return this.rated.map(({ suggestion, cost }) => ({
      ...suggestion,
      rank: 1 + this.rated.findIndex((each) => each.cost === cost),
    }));
  }

  /** Whether the guesses here confirm the ceiling. One from a damaged checkpoint may be too low. */
  get confirmsCeiling(): boolean {
    return this.ceiling === Infinity || this.rated.at(this.count - 1)?.cost === this.ceiling;
  }

  add({ cost, suggestion }: Result<'proveOpener'>): void {
    if (cost === undefined || !suggestion || this.words.includes(suggestion.word)) return;
    const all = [...this.rated, { cost, suggestion }].sort(
      (a, b) => a.cost - b.cost || (a.suggestion.word < b.suggestion.word ? -1 : 1),
    );
    this.ceiling = Math.min(this.ceiling, all.at(this.count - 1)?.cost ?? Infinity);
    this.rated = all.filter((each) => each.cost <= this.ceiling);
  }
}
