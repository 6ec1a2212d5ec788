// The searches behind a review. They are budgeted in nodes, so that a slow or busy machine finds the same.
import { InputError } from '../basics/input-error.ts';
import { nodeBudget, UNLIMITED } from '../basics/task.ts';
import type { Budget, Task } from '../basics/task.ts';
import type { Position } from '../position/position.ts';
import { planOf } from '../search/plan.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';

/** About a second of work, which leaves room for loading within two. */
const SECONDS = 1;
const EXACT_SECONDS = 60;
const NODES_A_SECOND = 250_000;
/** However short the effort, there is enough to try every known good guess once. */
const LEAST_NODES_PER_WORD = 25;
const LEAST_NODES = 2000;

export type Searched = Suggestion & Required<Pick<Suggestion, 'expectedGuesses' | 'winChance'>>;

export class ReviewSearch {
  /** Whether more effort might change what was found. */
  wasCutShort = false;
  constructor(
    private readonly advisor: Advisor,
    private readonly effort: number | 'exact' = SECONDS,
  ) {}

  *best(position: Position): Task<Searched & { readonly proven: boolean }> {
    const { advisor } = this;
    return yield* this.insist(position, function* (budget) {
      const { suggestions, proven } = yield* advisor.rank([position], 1, budget, { goesOn: true });
      return { ...suggestions[0], proven };
    });
  }

  rate(position: Position, guess: string): Task<Searched> {
    return this.insist(position, (budget) => this.advisor.rate(position, guess, budget));
  }

  /** A search that comes back without figures gets more nodes, twice, before the list counts as too large. */
  private *insist<Found extends Suggestion>(
    position: Position,
    search: (budget: Budget) => Task<Found | undefined>,
  ): Task<Found & Searched> {
    const row = position.attempts.length;
    // Proving an opener takes minutes, so even an exact review gives that row a limit.
    const seconds = this.effort === 'exact' ? (row === 0 ? EXACT_SECONDS : Infinity) : this.effort;
    const share = [0.4, 0.15].at(row) ?? 0.05;
    const least = LEAST_NODES + LEAST_NODES_PER_WORD * Math.min(planOf(position).words.length, 5000);
    const nodes = Math.max(least, share * seconds * NODES_A_SECOND);
    for (const times of [1, 5, 25]) {
      const budget =
        nodes === Infinity ? UNLIMITED : nodeBudget(position.game.partitioner.meter, nodes * times);
      const found = yield* search(budget);
      this.wasCutShort ||= budget() >= 1;
      if (found?.expectedGuesses !== undefined) return found as Found & Searched;
    }
    throw new InputError('too-large', 'This list is too large to review in the time.', {
      reason: 'out-of-time',
    });
  }
}
