import type { Position } from '../position/position.ts';
import { UNLIMITED, within } from '../basics/task.ts';
import type { Budget, Task } from '../basics/task.ts';
import type { Book } from './book.ts';
import { MAX_TOTAL_WEIGHT } from './cost.ts';
import { isLongScan, rootMoves } from './root-moves.ts';
import type { SearchMemory } from './memory.ts';
import { BestSoFar } from './best-so-far.ts';
import type { Rated, SearchResult } from './best-so-far.ts';
import { rankByWidening, rateByWidening } from './widen.ts';

export interface SearchOptions {
  readonly memory: SearchMemory;
  readonly book: Book;
  readonly budget: Budget;
}

/** A result, and where it is short, further guesses that split well but have not been searched. */
export interface SearchReport extends SearchResult {
  readonly unrated: readonly number[];
}

/** A search inside the buckets of this guess must be able to pause now and then. */
function isSearchable(position: Position, guess: number, budget: Budget): boolean {
  const { words, total } = position.covered;
  if (total > MAX_TOTAL_WEIGHT) return false;
  if (budget === UNLIMITED || !isLongScan(position, words.length, 2)) return true;
  return position.game.partitioner
    .partition(guess, words)
    .every((bucket) => !isLongScan(position, bucket.words.length, 2));
}

/** The `count` best guesses that the budget can find. */
export function* searchBest(
  position: Position,
  count: number,
  { memory, book, budget }: SearchOptions,
  onUpdate?: (report: SearchReport) => void,
): Task<SearchReport> {
  const known = book.find(position);
  let unrated = position.attempts.length === 0 ? book.openers : [];
  const hints = known ? [] : unrated;
  const reportOf = ({ top, proven }: SearchResult): SearchReport => ({
    top: top.slice(0, count),
    proven,
    unrated: unrated
      .filter((guess) => !top.some((rated) => rated.guess === guess))
      .slice(0, Math.max(0, count - top.length)),
  });
  if (known && known.top.length >= count && (known.proven || budget !== UNLIMITED)) return reportOf(known);

  const bestSoFar = new BestSoFar(count, onUpdate && ((result) => onUpdate(reportOf(result))));
  bestSoFar.top = known?.top.slice(0, count) ?? [];
  const root = memory.rootOf(position);
  if (onUpdate && unrated.length === 0 && isLongScan(position, root.node.words.length)) {
    unrated = [(yield* rootMoves(position, root, () => 1, 0)).first];
  }
  if (unrated.length > 0 || known) onUpdate?.(reportOf(bestSoFar));

  const moves = yield* rootMoves(position, root, budget, 0.4);
  if (hints.length === 0) unrated = [moves.first];
  if (bestSoFar.top.length === 0) onUpdate?.(reportOf(bestSoFar));
  if (isSearchable(position, moves.first, budget)) {
    const atOnce = budget === UNLIMITED && !onUpdate && position.attempts.length > 0;
    yield* within(budget, rankByWidening(root.search, moves, hints, bestSoFar, atOnce));
  }
  if (bestSoFar.top.length < count && !bestSoFar.proven) {
    const list = moves.below(Infinity);

    unrated = [
      ...new Set([...hints, ...Array.from({ length: count }, () => list.next()?.guess ?? moves.first)]),
    ];
  } else unrated = [];
  if (bestSoFar.top.length > 0) book.remember?.(position, bestSoFar);
  return reportOf(bestSoFar);
}

/** The best play that the budget can find after this guess. */
export function* searchGuess(
  position: Position,
  guess: number,
  { memory, book, budget }: SearchOptions,
  onUpdate?: (rated: Rated) => void,
): Task<Rated | undefined> {
  const known = book.find(position)?.top.find((rated) => rated.guess === guess);
  if (known?.exact || !isSearchable(position, guess, budget)) return known;
  const { search, node } = memory.rootOf(position);
  const bestSoFar = new BestSoFar(1, onUpdate && (({ top }) => onUpdate(top[0])));
  if (known) bestSoFar.record(known);
  yield* within(budget, rateByWidening(search, node, guess, bestSoFar));
  return bestSoFar.top.at(0);
}
