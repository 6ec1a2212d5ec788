import type { Task } from '../basics/task.ts';
import type { RootMoves } from './root-moves.ts';
import type { SearchNode } from './scanner.ts';
import { FULL_WIDTH, Pass } from './search.ts';
import type { Search } from './search.ts';
import type { BestSoFar } from './best-so-far.ts';

/** How many guesses each pass tries at the root, and at each node below it. */
const NARROW_PASSES = [
  { root: 1, inner: 1 },
  { root: 16, inner: 2 },
  { root: 32, inner: 5 },
  { root: 48, inner: 12 },
  { root: 128, inner: 32 },
];

/** Searches one guess, and enters it if it gets among the first `places` or improves on its own figure. */
function* consider(
  search: Search,
  node: SearchNode,
  guess: number,
  places: number,
  pass: Pass,
  bestSoFar: BestSoFar,
): Task<void> {
  const known = bestSoFar.find(guess);
  if (known?.exact) return;
  const isCandidate = known?.isCandidate ?? node.words.includes(guess);
  const beta = Math.min(known?.cost ?? Infinity, bestSoFar.betaFor(guess, isCandidate, places));
  const cutsBefore = pass.cuts;
  const cost = yield* search.costOfGuess(node, guess, beta, pass);
  const exact = pass.cuts === cutsBefore;
  if (cost < beta)
    bestSoFar.record({
      guess,
      isCandidate,
      cost,
      exact,
      worstCase: yield* search.worstCase(node, guess, pass),
    });
  else if (known && exact && cost >= known.cost) bestSoFar.record({ ...known, exact });
}

/** Returns whether nothing was cut off, which proves the first `places`. */
function* runPass(
  search: Search,
  moves: RootMoves,
  hints: readonly number[],
  places: number,
  rootWidth: number,
  pass: Pass,
  bestSoFar: BestSoFar,
): Task<boolean> {
  const tried = new Set([...bestSoFar.top.map(({ guess }) => guess), ...hints]);
  if (tried.size === 0) tried.add(moves.first);
  for (const guess of tried) yield* consider(search, moves.node, guess, places, pass, bestSoFar);

  const list = moves.below(bestSoFar.betaFor(-1, false, places));
  for (let move = list.next(), count = 1; move; move = list.next(), count++) {
    if (move.floor >= bestSoFar.betaFor(move.guess, move.isCandidate, places)) break;
    if (count > rootWidth) return false;
    if (!tried.has(move.guess)) yield* consider(search, moves.node, move.guess, places, pass, bestSoFar);
  }
  return moves.complete && pass.cuts === 0;
}

/** Fills `bestSoFar` with ever wider passes, and ends when it is proven. `hints` are tried first. */
export function* rankByWidening(
  search: Search,
  moves: RootMoves,
  hints: readonly number[],
  bestSoFar: BestSoFar,
  atOnce: boolean,
): Task<void> {
  const { size } = bestSoFar;
  for (const { root, inner } of atOnce ? [] : NARROW_PASSES) {
    if (yield* runPass(search, moves, hints, size, root + size - 1, new Pass(inner), bestSoFar))
      return bestSoFar.markProven();
  }
  // The best guess is proven first, since the others take longer and matter less.
  if (
    !bestSoFar.proven &&
    (yield* runPass(search, moves, hints, 1, Infinity, new Pass(FULL_WIDTH), bestSoFar))
  )
    bestSoFar.markProven();
  if (size > 1) yield* runPass(search, moves, hints, size, Infinity, new Pass(FULL_WIDTH), bestSoFar);
}

/** Rates one guess with ever wider passes, until its figure is exact. */
export function* rateByWidening(
  search: Search,
  node: SearchNode,
  guess: number,
  bestSoFar: BestSoFar,
): Task<void> {
  for (const width of [...NARROW_PASSES.map(({ inner }) => inner), FULL_WIDTH])
    yield* consider(search, node, guess, 1, new Pass(width), bestSoFar);
}
