import type { Budget, Scheduler, Task } from '../../base/index.ts';
import { SINGLE_THREAD, UNLIMITED, within } from '../../base/index.ts';
import type { Position } from '../position/position.ts';
import { promisingFirst } from '../position/score-guesses.ts';
import { BestSoFar, type RatedGuess, type SearchResult } from './best-so-far.ts';
import type { Book } from './book.ts';
import { planOf } from './plan.ts';
import { isHugeScan, openRoot, rootMoves } from './root-moves.ts';
import { FULL_WIDTH, Search } from './search.ts';
import { rankByWidening, rateByWidening } from './widening.ts';

export interface SearchOptions {
  readonly book: Book;
  readonly budget: Budget;
  /** Takes the place of `budget` for as long as the best play found loses a game. */
  readonly budgetWhenLosing?: Budget;
  /** Leave this out with a node budget: other threads would make the result depend on timing. */
  readonly scheduler?: Scheduler;
  /** Searches further if the book's reply is unproven. Openers are exempt, since no budget could prove one. */
  readonly refinesBook?: boolean;
}

/** A result, padded to the requested count with guesses that split well but have not been searched. */
export interface SearchReport extends SearchResult {
  readonly unsearched: readonly number[];
}

/** A scan cannot pause, so under a budget a guess is searched only if none of its buckets needs a huge scan. */
function isSearchable(position: Position, guess: number, budget: Budget): boolean {
  const { words } = planOf(position);
  if (budget === UNLIMITED || !isHugeScan(position, words.length)) return true;
  const buckets = position.game.partitioner.partition(guess, words);
  return buckets.every((bucket) => !isHugeScan(position, bucket.words.length));
}

/** Which of several equally good plays is found depends on thread timing. A fresh search makes it deterministic. */
function* searchAfresh(position: Position, top: readonly RatedGuess[]): Task<RatedGuess[]> {
  const again: RatedGuess[] = [];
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
  { book, budget, budgetWhenLosing = budget, scheduler = SINGLE_THREAD, refinesBook }: SearchOptions,
  onUpdate?: (report: SearchReport) => void,
): Task<SearchReport> {
  const known = book.find(position);
  let unsearched = position.attempts.length === 0 ? book.openers : [];
  const hints = known ? [] : unsearched;
  const reportOf = ({ top, proven }: SearchResult): SearchReport => ({
    top: top.slice(0, count),
    proven,
    unsearched: unsearched
      .filter((guess) => !top.some((rated) => rated.guess === guess))
      .slice(0, Math.max(0, count - top.length)),
  });
  const { attempts } = position;
  const wantsProof = budget === UNLIMITED || (refinesBook && attempts.length > 0);
  if (known && known.top.length >= count && (known.proven || !wantsProof)) return reportOf(known);

  const plan = planOf(position);
  const bestSoFar = new BestSoFar(count, plan.words, onUpdate && ((result) => onUpdate(reportOf(result))));
  bestSoFar.top = known?.top.slice(0, count) ?? [];
  if (onUpdate && unsearched.length === 0 && isHugeScan(position, plan.words.length))
    unsearched = [promisingFirst(position, plan.words)[0]];
  if (unsearched.length > 0 || known) onUpdate?.(reportOf(bestSoFar));

  const root = yield* openRoot(position, plan, budget, budget === UNLIMITED ? 1 : 0.4);
  if (count === 1 && root.provenByBound) {
    root.search.close();
    const best = { ...root.provenByBound, guess: root.first, isCandidate: plan.words.includes(root.first) };
    return { top: [best], proven: true, unsearched: [] };
  }
  if (hints.length === 0) unsearched = [root.first];
  if (bestSoFar.top.length === 0) onUpdate?.(reportOf(bestSoFar));
  if (isSearchable(position, root.first, budget)) {
    const isProofOnly = budget === UNLIMITED && !onUpdate && attempts.length > 0;
    const spent = (): number => (bestSoFar.loses ? budgetWhenLosing() : budget());
    yield* within(spent, rankByWidening({ root, hints, bestSoFar, scheduler }, isProofOnly));
  }
  const isShort = bestSoFar.top.length < count && !bestSoFar.proven;
  unsearched = isShort ? [...new Set([...hints, ...root.below(Infinity).firstGuesses(count)])] : [];
  root.search.close();
  if (budget === UNLIMITED && attempts.length === 0)
    bestSoFar.top = yield* searchAfresh(position, bestSoFar.top);
  if (bestSoFar.top.length > 0) book.remember?.(position, bestSoFar);
  return reportOf(bestSoFar);
}

/** The best of the allowed guesses that the budget can find. Only this guess is restricted, not the later ones. */
export function* searchAmong(
  position: Position,
  isAllowed: (guess: number) => boolean,
  { book, budget }: SearchOptions,
): Task<RatedGuess | undefined> {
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
  onUpdate?: (rated: RatedGuess) => void,
): Task<RatedGuess | undefined> {
  const known = book.find(position)?.top.find((rated) => rated.guess === guess);
  if (known?.exact || !isSearchable(position, guess, budget)) return known;
  const plan = planOf(position);
  const bestSoFar = new BestSoFar(1, plan.words, onUpdate && (({ top }) => onUpdate(top[0])));
  if (known) onUpdate?.((bestSoFar.top = [known])[0]);
  yield* within(budget, rateByWidening(new Search(position.game.partitioner, plan), guess, bestSoFar));
  return bestSoFar.top.at(0);
}
