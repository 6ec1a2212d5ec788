import { SINGLE_THREAD, UNLIMITED, within, type Budget, type Scheduler, type Task } from '../../base/task.ts';
import type { Position } from '../position/position.ts';
import { promisingFirst } from '../position/score-guesses.ts';
import { BestSoFar, type Rated, type SearchResult } from './best-so-far.ts';
import type { Book } from './book.ts';
import { planOf } from './plan.ts';
import { isHugeScan, openRoot, rootMoves } from './root-moves.ts';
import { FULL_WIDTH, Search } from './search.ts';
import { rankByWidening, rateByWidening } from './widen.ts';

export interface SearchOptions {
  readonly book: Book;
  readonly budget: Budget;
  /** Not with a budget of nodes, since other threads would change what those achieve. */
  readonly scheduler?: Scheduler;
  /** Searches on from a reply that the book has not proven. An opener is beyond any budget's reach. */
  readonly goesOn?: boolean;
}

/** A result, and where it is short, further guesses that split well but have not been searched. */
export interface SearchReport extends SearchResult {
  readonly unrated: readonly number[];
}

/** A search inside the buckets of this guess must be able to pause now and then. */
function isSearchable(position: Position, guess: number, budget: Budget): boolean {
  const { words } = planOf(position);
  if (budget === UNLIMITED || !isHugeScan(position, words.length)) return true;
  return position.game.partitioner
    .partition(guess, words)
    .every((bucket) => !isHugeScan(position, bucket.words.length));
}

/** Of equally good plays, which is found depends on the threads. A search of its own gives each guess the same one. */
function* searchedAlone(position: Position, top: readonly Rated[]): Task<Rated[]> {
  const again: Rated[] = [];
  for (const rated of top) {
    const search = new Search(position.game.partitioner, planOf(position));
    again.push({ ...rated, ...(yield* search.rate(rated.guess, rated.cost + 1, FULL_WIDTH)) });
  }
  return again;
}

/** The `count` best guesses that the budget can find. */
export function* searchBest(
  position: Position,
  count: number,
  { book, budget, scheduler = SINGLE_THREAD, goesOn }: SearchOptions,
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
  const { attempts } = position;
  const wantsProof = budget === UNLIMITED || (goesOn && attempts.length > 0);
  if (known && known.top.length >= count && (known.proven || !wantsProof)) return reportOf(known);

  const plan = planOf(position);
  const bestSoFar = new BestSoFar(count, plan.words, onUpdate && ((result) => onUpdate(reportOf(result))));
  bestSoFar.top = known?.top.slice(0, count) ?? [];
  if (onUpdate && unrated.length === 0 && isHugeScan(position, plan.words.length))
    unrated = [promisingFirst(position, plan.words)[0]];
  if (unrated.length > 0 || known) onUpdate?.(reportOf(bestSoFar));

  const root = yield* openRoot(position, plan, budget, budget === UNLIMITED ? 1 : 0.4);
  if (count === 1 && root.obvious) {
    root.search.close();
    return {
      top: [{ ...root.obvious, guess: root.first, isCandidate: plan.words.includes(root.first) }],
      proven: true,
      unrated: [],
    };
  }
  if (hints.length === 0) unrated = [root.first];
  if (bestSoFar.top.length === 0) onUpdate?.(reportOf(bestSoFar));
  if (isSearchable(position, root.first, budget)) {
    const atOnce = budget === UNLIMITED && !onUpdate && attempts.length > 0;
    yield* within(budget, rankByWidening({ root, hints, bestSoFar, scheduler }, atOnce));
  }
  const isShort = bestSoFar.top.length < count && !bestSoFar.proven;
  unrated = isShort ? [...new Set([...hints, ...root.below(Infinity).firstGuesses(count)])] : [];
  root.search.close();
  if (budget === UNLIMITED && attempts.length === 0)
    bestSoFar.top = yield* searchedAlone(position, bestSoFar.top);
  if (bestSoFar.top.length > 0) book.remember?.(position, bestSoFar);
  return reportOf(bestSoFar);
}

/** The best that the budget can find of some of the guesses. Any word may follow it. */
export function* searchAmong(
  position: Position,
  isAllowed: (guess: number) => boolean,
  { book, budget }: SearchOptions,
): Task<Rated | undefined> {
  const known = book.find(position)?.top.find(({ guess }) => isAllowed(guess));
  if (known) return known;
  const plan = planOf(position);
  const { search, moves: all, complete } = yield* rootMoves(position, plan, budget, 0.4);
  search.cacheFeedback(complete);
  const moves = all.only(isAllowed);
  const bestSoFar = new BestSoFar(1, plan.words);
  if (moves.length > 0 && isSearchable(position, moves.guessAt(0), budget)) {
    const root = { search, first: moves.guessAt(0), complete, below: () => moves };
    yield* within(budget, rankByWidening({ root, hints: [], bestSoFar, scheduler: SINGLE_THREAD }, false));
  }
  search.close();
  return bestSoFar.top.at(0);
}

/** The best play that the budget can find after this guess. */
export function* searchGuess(
  position: Position,
  guess: number,
  { book, budget }: SearchOptions,
  onUpdate?: (rated: Rated) => void,
): Task<Rated | undefined> {
  const known = book.find(position)?.top.find((rated) => rated.guess === guess);
  if (known?.exact || !isSearchable(position, guess, budget)) return known;
  const plan = planOf(position);
  const bestSoFar = new BestSoFar(1, plan.words, onUpdate && (({ top }) => onUpdate(top[0])));
  if (known) onUpdate?.((bestSoFar.top = [known])[0]);
  yield* within(budget, rateByWidening(new Search(position.game.partitioner, plan), guess, bestSoFar));
  return bestSoFar.top.at(0);
}
