import type { Budget, Task } from '../../base/task.ts';
import type { Position } from '../position/position.ts';
import { promisingFirst } from '../position/score-guesses.ts';
import type { MoveList } from './moves.ts';
import type { Problem } from './problem.ts';
import { Search, type Rating } from './search.ts';

/** In pairs of a guess and an answer: what is scanned without a pause, and what may not fit any budget. */
const PAIRS_AT_ONCE = 8_000_000;
const PAIRS_IN_FULL = 200_000_000;
const FEWEST_TO_SORT = 24;

/** A search with the guesses to choose from at its root. */
export interface Root {
  readonly search: Search;
  readonly first: number;
  /** The figures of the first guess, where its bound alone shows that it is best. */
  readonly obvious?: Rating;
  /** Whether every legal guess is accounted for. */
  readonly complete: boolean;
  /** At least the guesses with a floor below `beta`. */
  below(beta: number): MoveList;
}

/** Longer words take longer to compare. */
export const pairsIn = ({ game }: Position, candidates: number): number =>
  candidates * game.guesses.length * (game.list.index.length <= 5 ? 1 : game.list.index.length);

/** Whether a scan of this many candidates would keep the search from pausing for too long. */
export const isHugeScan = (position: Position, candidates: number): boolean =>
  pairsIn(position, candidates) > PAIRS_IN_FULL;

/** Bounds every guess or, when `share` of the budget runs out first, the most promising ones. */
export function* rootMoves(
  position: Position,
  problem: Problem,
  budget: Budget,
  share: number,
): Task<{ search: Search; moves: MoveList; complete: boolean }> {
  const { words } = problem;
  const isHuge = share < 1 && isHugeScan(position, words.length);
  const search = new Search(
    position.game.partitioner,
    isHuge ? { ...problem, guesses: promisingFirst(position, words) } : problem,
  );
  const parts = pairsIn(position, words.length) / PAIRS_AT_ONCE;
  if (parts <= 1) return { search, moves: search.movesBelow(Infinity), complete: true };
  const step = 16 * Math.ceil(search.problem.guesses.length / parts / 16);
  return { search, ...(yield* search.movesInParts(step, () => !isHuge || budget() < share)) };
}

export function* openRoot(position: Position, problem: Problem, budget: Budget, share: number): Task<Root> {
  if (problem.words.length < FEWEST_TO_SORT) {
    const search = new Search(position.game.partitioner, problem);
    const { guess, ...bound } = search.bound();
    return {
      search,
      first: guess,
      obvious: bound.exact ? bound : undefined,
      complete: true,
      below: (beta) => search.movesBelow(beta),
    };
  }
  const { search, moves, complete } = yield* rootMoves(position, problem, budget, share);
  search.cacheFeedback(complete);
  return { search, first: moves.guessAt(0), complete, below: () => moves };
}
