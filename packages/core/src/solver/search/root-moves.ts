import type { Budget, Task } from '../../base/index.ts';
import type { Position } from '../position/position.ts';
import { promisingFirst } from '../position/score-guesses.ts';
import { LOSS, type Problem } from './problem.ts';
import { Search, type MoveList, type Rating } from './search.ts';

/** Sizes of a scan in (guess, answer) pairs: the most to do without a pause, and the most that fits a usual budget. */
const PAIRS_PER_PAUSE = 8_000_000;
const HUGE_SCAN_PAIRS = 200_000_000;
const MIN_WORDS_TO_SORT = 24;
const MOVES_TO_REORDER = 2048;

/** A search with the guesses to choose from at its root. */
export interface Root {
  readonly search: Search;
  readonly first: number;
  /** The rating of the first guess, if its lower bound alone proves it best. */
  readonly provenByBound?: Rating;
  /** Whether every legal guess is accounted for. */
  readonly complete: boolean;
  /** Lists at least the guesses whose lower bound is below `beta`. */
  below(beta: number): MoveList;
}

/** The work of scanning this many candidates, in (guess, answer) pairs. Pairs of long words count extra. */
export const pairsIn = ({ game }: Position, candidates: number): number =>
  candidates * game.guesses.length * (game.list.index.length <= 5 ? 1 : game.list.index.length);

/** Whether a scan of this many candidates would keep the search from pausing for too long. */
export const isHugeScan = (position: Position, candidates: number): boolean =>
  pairsIn(position, candidates) > HUGE_SCAN_PAIRS;

/** Finds a lower bound for every guess. If `share` of the budget runs out first, only for the most promising ones. */
export function* rootMoves(
  position: Position,
  problem: Problem,
  budget: Budget,
  share: number,
): Task<{ search: Search; moves: MoveList; complete: boolean }> {
  const { words } = problem;
  const isHuge = share < 1 && isHugeScan(position, words.length);
  const guesses = isHuge ? promisingFirst(position, words) : problem.guesses;
  const search = new Search(position.game.partitioner, { ...problem, guesses });
  const parts = pairsIn(position, words.length) / PAIRS_PER_PAUSE;
  if (parts <= 1) return { search, moves: search.movesBelow(Infinity), complete: true };
  const step = 16 * Math.ceil(guesses.length / parts / 16);
  return { search, ...(yield* search.movesInParts(step, () => !isHuge || budget() < share)) };
}

export function* openRoot(position: Position, problem: Problem, budget: Budget, share: number): Task<Root> {
  if (problem.words.length < MIN_WORDS_TO_SORT) {
    const search = new Search(position.game.partitioner, problem);
    const { guess, ...bound } = search.bound();
    const below = (beta: number): MoveList => search.movesBelow(beta);
    return { search, first: guess, provenByBound: bound.exact ? bound : undefined, complete: true, below };
  }
  const { search, moves: listed, complete } = yield* rootMoves(position, problem, budget, share);
  // A proof's checkpoint depends on the order of the openers, so that order is left alone.
  const moves = complete && problem.attempts.length > 0 ? search.movesWithLosses() : listed;
  search.cacheFeedback(complete);
  return { search, first: moves.guessAt(0), complete, below: () => moves };
}

/**
 * The root guesses that may win every game, with those that avoid large buckets first. Below the root, `putSafestFirst`
 * in assembly/moves.ts uses the same order. The root has its own version because it must be able to pause.
 */
export function* safestFirst({ search: { partitioner, problem }, below }: Root): Task<number[]> {
  const moves = below(LOSS);
  const scored = [];
  for (let at = 0; at < Math.min(moves.length, MOVES_TO_REORDER) && moves.lowerBoundAt(at) < LOSS; at++) {
    const guess = moves.guessAt(at);
    const buckets = partitioner.partition(guess, problem.words);
    scored.push({ guess, risk: buckets.reduce((sum, { words }) => sum + words.length ** 3, 0) });
    if (partitioner.counter.isDue()) yield;
  }
  return scored.sort((a, b) => a.risk - b.risk).map(({ guess }) => guess);
}
