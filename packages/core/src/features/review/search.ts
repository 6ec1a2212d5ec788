// The searches behind a review. They are budgeted in nodes, so that a slow or busy machine finds the same.
import { UNLIMITED, type Budget, type Task } from '../../base/index.ts';
import { formatAttempt } from '../../game/notation/notations.ts';
import { fits } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position } from '../../solver/position/position.ts';
import { planOf } from '../../solver/search/plan.ts';
import { estimateGuesses } from '../../solver/strategies/boards.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';

/** The default effort. Seconds are turned into nodes at the rate below, and no clock is read. */
const SECONDS = 1;
const EXACT_SECONDS = 60;
const NODES_A_SECOND = 250_000;
/** However short the effort, a search gets enough nodes to try each known good guess once. */
const MIN_NODES_PER_WORD = 25;
const MIN_NODES = 2000;

const GUESSES_RANKED = 3;

/** A guess with its expected guesses. Where a heuristic gave them, as on several boards, there is no chance of winning. */
export type Searched = Suggestion & Required<Pick<Suggestion, 'expectedGuesses'>>;

interface Best {
  readonly top: readonly Searched[];
  readonly proven: boolean;
}

const hasFigures = (suggestion: Suggestion | undefined): suggestion is Searched =>
  suggestion?.expectedGuesses !== undefined;

export class ReviewSearch {
  /** Whether more effort might change what was found. */
  wasCutShort = false;
  private readonly known = new Map<string, Best>();

  constructor(
    readonly advisor: Advisor,
    private readonly effort: number | 'exact' = SECONDS,
  ) {}

  /** @param boards The open boards. The answer is kept, so that the solver's own game agrees with the rows. */
  *best(boards: readonly Position[]): Task<Best> {
    const key = boards.map(({ attempts }) => attempts.map(formatAttempt).join()).join(' ');
    if (!this.known.has(key)) this.known.set(key, yield* this.rank(boards));
    return this.known.get(key)!;
  }

  /** A word that leaves too many words to search is estimated, by how far the heuristic puts it behind the best. */
  *rate(boards: readonly Position[], word: string, best: Searched): Task<Searched> {
    const search = (budget: Budget): Task<Suggestion | undefined> =>
      this.advisor.rate(boards[0], word, budget);
    const rated = boards.length === 1 ? yield* this.searchUntil(hasFigures, boards[0], search) : undefined;
    if (hasFigures(rated)) return rated;
    const [own, other] = yield* this.estimate(boards, [word, best.word]);
    return { ...own, expectedGuesses: best.expectedGuesses + own.expectedGuesses - other.expectedGuesses };
  }

  private *rank(boards: readonly Position[]): Task<Best> {
    const isSearched = ({ suggestions }: Ranking): boolean =>
      boards.length === 1 && hasFigures(suggestions[0]);
    const ranking = yield* this.searchUntil<Ranking>(
      (found) => boards.length > 1 || isSearched(found),
      boards[0],
      (budget) => this.advisor.rank(boards, GUESSES_RANKED, budget, { refinesBook: true }),
    );
    const { suggestions, proven } = ranking;
    if (isSearched(ranking)) return { top: suggestions.filter(hasFigures), proven };
    const words = suggestions.map(({ word }) => word);
    const rated = yield* this.estimate(boards, words);
    // The solver looks further ahead than these estimates do, so a word that only they put first is dropped.
    return {
      top: rated.filter(({ expectedGuesses }) => expectedGuesses >= rated[0].expectedGuesses),
      proven,
    };
  }

  private *estimate(boards: readonly Position[], words: readonly string[]): Task<Searched[]> {
    return (yield* estimateGuesses(boards, words)).map((expectedGuesses, i) => ({
      word: words[i],
      isCandidate: boards.some(({ attempts }) => fits(words[i], attempts)),
      expectedGuesses,
      exact: false,
    }));
  }

  /** Tries a search that finds too little once more, with five times the nodes. */
  private *searchUntil<Found>(
    isEnough: (found: Found) => boolean,
    position: Position,
    search: (budget: Budget) => Task<Found>,
  ): Task<Found> {
    const row = position.attempts.length;
    // Proving an opener takes minutes, so even an exact review gives that row a limit.
    const seconds = this.effort === 'exact' ? (row === 0 ? EXACT_SECONDS : Infinity) : this.effort;
    const share = [0.4, 0.15].at(row) ?? 0.05;
    const least = MIN_NODES + MIN_NODES_PER_WORD * Math.min(planOf(position).words.length, 5000);
    const nodes = Math.max(least, share * seconds * NODES_A_SECOND);
    const first = yield* this.searchWith(nodes, search);
    return isEnough(first) ? first : yield* this.searchWith(5 * nodes, search);
  }

  private *searchWith<Found>(nodes: number, search: (budget: Budget) => Task<Found>): Task<Found> {
    const budget = nodes === Infinity ? UNLIMITED : this.advisor.game.nodeBudget(nodes);
    const found = yield* search(budget);
    this.wasCutShort ||= budget() >= 1;
    return found;
  }
}
