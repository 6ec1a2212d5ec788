import { SINGLE_THREAD, type Scheduler, type Task } from '../../base/task.ts';
import type { Attempt } from '../../rules/feedback.ts';
import type { BestSoFar } from './best-so-far.ts';
import type { Root } from './root-moves.ts';
import { FULL_WIDTH, type Rating, type Search } from './search.ts';

/** How many guesses a pass tries at the root, and at each node below it. */
interface Pass {
  readonly root: number;
  readonly inner: number;
}

const NARROW_PASSES: readonly Pass[] = [
  { root: 1, inner: 1 },
  { root: 16, inner: 2 },
  { root: 32, inner: 5 },
  { root: 48, inner: 12 },
  { root: 128, inner: 32 },
];
/** Before a proof that nobody watches: a good guess to beat makes the others quick to refute. */
const SCOUTING_PASS: Pass = { root: 16, inner: 1 };
const FEWEST_TO_SCOUT = 50;
const FULL_PASS: Pass = { root: Infinity, inner: FULL_WIDTH };

/** A guess takes time by the square of the candidates. Another thread gets this much at once, or none of a small search. */
const SQUARES_PER_PART = 3_000_000;
const FEWEST_TO_SHARE = 80;

/** Some of a pass: guesses, each with the cost that it has to beat. */
export interface Trials {
  readonly attempts: readonly Attempt[];
  readonly trials: readonly { readonly guess: number; readonly beta: number }[];
  readonly width: number;
}

export function* runTrials(search: Search, { trials, width }: Trials): Task<Rating[]> {
  const ratings: Rating[] = [];
  for (const { guess, beta } of trials) ratings.push(yield* search.rate(guess, beta, width));
  return ratings;
}

export interface Widening {
  readonly root: Root;
  /** Guesses to try first. */
  readonly hints: readonly number[];
  readonly bestSoFar: BestSoFar;
  readonly scheduler: Scheduler;
}

/** Returns whether nothing was cut off, which proves the first `places`. */
function* runPass(
  { root, hints, bestSoFar, scheduler }: Widening,
  places: number,
  pass: Pass,
): Task<boolean> {
  const { search } = root;
  const { attempts, words } = search.problem;
  let isProof = root.complete;
  const tryAll = (nextGuess: () => number | undefined): Task<void> =>
    (words.length < FEWEST_TO_SHARE ? SINGLE_THREAD : scheduler)<Trials, Rating[]>({
      kind: 'rateGuesses',
      next(isRemote) {
        const wanted = isRemote ? SQUARES_PER_PART / words.length ** 2 : 1;
        const trials = [];
        while (trials.length < wanted) {
          const guess = nextGuess();
          if (guess === undefined) break;
          trials.push({ guess, beta: bestSoFar.betaFor(guess, places) });
        }
        return trials.length > 0 ? { attempts, trials, width: pass.inner } : undefined;
      },
      here: (part) => runTrials(search, part),
      take: (ratings, { trials }) =>
        ratings.forEach((rating, i) => {
          isProof &&= rating.exact;
          bestSoFar.enter(trials[i].guess, trials[i].beta, rating);
        }),
    });

  const tried = new Set([...bestSoFar.top.map(({ guess }) => guess), ...hints]);
  if (tried.size === 0) tried.add(root.first);
  const leaders = [...tried].filter((guess) => !bestSoFar.find(guess)?.exact);
  yield* tryAll(() => leaders.shift());

  const moves = root.below(bestSoFar.lastCost(places) + 1);
  let at = 0;
  yield* tryAll(() => {
    for (; at < moves.length && moves.lowerBoundAt(at) < bestSoFar.barFor(moves.guessAt(at), places); at++) {
      if (at >= pass.root + places - 1) {
        isProof = false;
        break;
      }
      if (!tried.has(moves.guessAt(at))) return moves.guessAt(at++);
    }
    return undefined;
  });
  return isProof;
}

/** Fills `bestSoFar` with ever wider passes, and ends when it is proven. */
export function* rankByWidening(widening: Widening, atOnce: boolean): Task<void> {
  const { bestSoFar } = widening;
  const scouting = widening.root.search.problem.words.length >= FEWEST_TO_SCOUT ? [SCOUTING_PASS] : [];
  for (const pass of atOnce ? scouting : NARROW_PASSES)
    if (yield* runPass(widening, bestSoFar.size, pass)) return bestSoFar.markProven();
  // The best guess is proven first, since the others take longer and matter less.
  if (yield* runPass(widening, 1, FULL_PASS)) bestSoFar.markProven();
  if (bestSoFar.size > 1) yield* runPass(widening, bestSoFar.size, FULL_PASS);
}

/** Rates one guess with ever wider passes, until its figure is exact. */
export function* rateByWidening(search: Search, guess: number, bestSoFar: BestSoFar): Task<void> {
  for (const { inner } of [...NARROW_PASSES, FULL_PASS]) {
    if (bestSoFar.find(guess)?.exact) return;
    const beta = bestSoFar.betaFor(guess, 1);
    bestSoFar.enter(guess, beta, yield* search.rate(guess, beta, inner));
  }
}
