// Iterative widening: each pass tries more guesses per node, so a good answer comes early and a proof comes last.
import { SINGLE_THREAD, type Scheduler, type Task } from '../../base/index.ts';
import type { Attempt } from '../../rules/index.ts';
import type { BestSoFar } from './best-so-far.ts';
import { LOSS } from './problem.ts';
import { safestFirst, type Root } from './root-moves.ts';
import { FULL_WIDTH, type Rating, type Search } from './search.ts';

/** How many guesses a pass tries at the root, and at each node below it. */
interface Pass {
  readonly root: number;
  readonly inner: number;
  /** How many guesses a node tries instead of `inner` while every guess so far loses a game. */
  readonly whenLosing?: number;
  /** Only plays that cost less than this are looked for. */
  readonly cap?: number;
}

const FIRST_PASSES: readonly Pass[] = [
  { root: 1, inner: 1 },
  { root: 16, inner: 2 },
];
const LATER_PASSES: readonly Pass[] = [
  { root: 32, inner: 5 },
  { root: 48, inner: 12 },
  { root: 128, inner: 32 },
];
/** When only the proof matters, one greedy pass replaces the narrow ones. It provides a good initial cutoff. */
const GREEDY_PASS: Pass = { root: 16, inner: 1 };
const MIN_WORDS_FOR_GREEDY_PASS = 50;
const FULL_PASS: Pass = { root: Infinity, inner: FULL_WIDTH };

/**
 * These passes only ask whether every game can be won, and take the first win that they find at each node. They come
 * early, since a best play that loses gives a cutoff that prunes almost nothing.
 */
const WINNING_PASSES: readonly Pass[] = [
  { root: 32, inner: 1, whenLosing: 16, cap: LOSS },
  { root: 128, inner: 1, whenLosing: 64, cap: LOSS },
  { root: 512, inner: 1, whenLosing: 256, cap: LOSS },
];
const FULL_WINNING_PASS: Pass = { ...FULL_PASS, inner: 1, whenLosing: FULL_WIDTH, cap: LOSS };

/** A guess takes time in proportion to candidates². A worker gets this much work at once; small searches stay local. */
const WORK_PER_BATCH = 3_000_000;
const MIN_WORDS_FOR_WORKERS = 80;

/** A part of a pass that one thread can do: some guesses, each with its cutoff. */
export interface GuessBatch {
  readonly attempts: readonly Attempt[];
  readonly guesses: readonly { readonly guess: number; readonly beta: number }[];
  readonly width: number;
  readonly whenLosing?: number;
}

export function* searchBatch(search: Search, { guesses, width, whenLosing }: GuessBatch): Task<Rating[]> {
  const ratings: Rating[] = [];
  for (const { guess, beta } of guesses) ratings.push(yield* search.rate(guess, beta, width, whenLosing));
  return ratings;
}

interface Widening {
  readonly root: Root;
  /** Guesses to try first. */
  readonly hints: readonly number[];
  readonly bestSoFar: BestSoFar;
  readonly scheduler: Scheduler;
}

/** Searches guesses until `nextGuess` has no more. Returns whether every result is exact despite the pass's limits. */
function* tryAll(
  { root: { search }, bestSoFar, scheduler }: Widening,
  n: number,
  pass: Pass,
  nextGuess: () => number | undefined,
): Task<boolean> {
  const { attempts, words } = search.problem;
  const { inner: width, whenLosing, cap = Infinity } = pass;
  let isExact = true;
  yield* (words.length < MIN_WORDS_FOR_WORKERS ? SINGLE_THREAD : scheduler)<GuessBatch, Rating[]>({
    kind: 'rateGuesses',
    next(isRemote) {
      const wanted = isRemote ? WORK_PER_BATCH / words.length ** 2 : 1;
      const guesses = [];
      while (guesses.length < wanted) {
        const guess = nextGuess();
        if (guess === undefined) break;
        guesses.push({ guess, beta: Math.min(cap, bestSoFar.betaFor(guess, n)) });
      }
      return guesses.length > 0 ? { attempts, guesses, width, whenLosing } : undefined;
    },
    runLocally: (part) => searchBatch(search, part),
    take: (ratings, { guesses }) =>
      ratings.forEach((rating, i) => {
        isExact &&= rating.exact;
        bestSoFar.update(guesses[i].guess, guesses[i].beta, rating);
      }),
  });
  return isExact;
}

/** Returns whether the pass left no guess untried, which proves the top `n`. */
function* runPass(widening: Widening, n: number, pass: Pass): Task<boolean> {
  const { root, hints, bestSoFar } = widening;
  const tried = new Set([...bestSoFar.top.map(({ guess }) => guess), ...hints]);
  if (tried.size === 0) tried.add(root.first);
  const leaders = [...tried].filter((guess) => !bestSoFar.find(guess)?.exact);
  const areLeadersExact = yield* tryAll(widening, n, pass, () => leaders.shift());

  const moves = root.below(bestSoFar.costAt(n) + 1);
  let at = 0;
  const isPromising = (): boolean =>
    at < moves.length &&
    moves.lowerBoundAt(at) < Math.min(pass.cap ?? Infinity, bestSoFar.cutoffFor(moves.guessAt(at), n));
  let isCutShort = false;
  const areOthersExact = yield* tryAll(widening, n, pass, () => {
    for (; isPromising(); at++) {
      isCutShort ||= at >= pass.root + n - 1;
      if (isCutShort) break;
      if (!tried.has(moves.guessAt(at))) return moves.guessAt(at++);
    }
    return undefined;
  });
  return root.complete && areLeadersExact && areOthersExact && !isCutShort;
}

/** Tries the safest guesses with ever wider passes, until one of them wins every game or none is left that could. */
function* seekWin(widening: Widening): Task<void> {
  const { root, bestSoFar } = widening;
  const safest = bestSoFar.loses ? yield* safestFirst(root) : [];
  for (const pass of WINNING_PASSES) {
    const guesses = safest.slice(0, pass.root);
    const isExact = yield* tryAll(widening, 1, pass, () => (bestSoFar.loses ? guesses.shift() : undefined));
    if (isExact && safest.length <= pass.root) return;
  }
}

/** Fills `bestSoFar` with ever wider passes, and ends when it is proven. */
export function* rankByWidening(widening: Widening, isProofOnly: boolean): Task<void> {
  const { bestSoFar } = widening;
  const { attempts, words } = widening.root.search.problem;
  const isOpener = attempts.length === 0;
  /** Runs passes for the top `n` until one proves them. */
  function* run(passes: readonly Pass[], n: number): Task<boolean> {
    for (const pass of passes) {
      if (pass.cap && !bestSoFar.loses) continue;
      if (!(yield* runPass(widening, n, pass))) continue;
      // A capped pass that is complete may only have proven that some game is lost.
      if (pass.cap && bestSoFar.loses) return false;
      bestSoFar.markProven();
      return true;
    }
    return false;
  }

  const greedy = words.length < MIN_WORDS_FOR_GREEDY_PASS ? [] : [GREEDY_PASS];
  if (yield* run(isProofOnly ? greedy : FIRST_PASSES, bestSoFar.size)) return;
  yield* seekWin(widening);
  // An opener is seldom proven within a budget, so the narrow passes improve all of its suggestions together.
  if (isOpener && (yield* run(LATER_PASSES, bestSoFar.size))) return;
  // The best guess is proven first, since the others take longer and matter less.
  const narrow = isOpener || isProofOnly ? [] : LATER_PASSES;
  if (!bestSoFar.proven && !(yield* run(narrow, 1))) yield* run([FULL_WINNING_PASS], 1);
  if (!bestSoFar.proven) yield* run([FULL_PASS], 1);
  if (bestSoFar.size > 1) yield* run([...narrow, FULL_PASS], bestSoFar.size);
}

/** Searches one guess with ever wider passes, until its cost is exact. */
export function* rateByWidening(search: Search, guess: number, bestSoFar: BestSoFar): Task<void> {
  for (const { inner } of [...FIRST_PASSES, ...LATER_PASSES, FULL_PASS]) {
    if (bestSoFar.find(guess)?.exact) return;
    const beta = bestSoFar.betaFor(guess, 1);
    bestSoFar.update(guess, beta, yield* search.rate(guess, beta, inner));
  }
}
