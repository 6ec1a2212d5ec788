// The kernel's exports. They are called only from src/solver: by `Kernel` and by `Search`.
import { prepareNode, reserveBranches } from './branches';
import { reserveBuckets, split, weighBuckets } from './buckets';
import { effectiveLimit } from './cost';
import { attachPool, invalidateFeedbackCache, keepLegalGuesses, loadGuesses, reservePools, wholePool } from './guess-pool';
import { inheritConstraints } from './legality';
import { Ints, popTo, push, pushInts, reserve, reserveInts, reserveStack, stackStart, stackTop, UNSET } from './memory';
import { addMoves, listMoves, poolMoves, reserveMoves, sortByLosses, sortMoves, startMoves } from './moves';
import { Mode, Node, Problem, problem, setProblem } from './node';
import { reserveOverlaps } from './overlap';
import { reserveScans } from './scan';
import { costOfGuess, entryFor } from './search';
import { clearTable, hashOf, reserveTable } from './transposition-table';
import { bytesInBlocks, length, reserveWords, storeWords, toBlocks } from './words';

export { bucketCodes, bucketHeaviest, bucketOf, bucketTotals } from './buckets';
export { stackStart, stackTop } from './memory';
export { takeNodes } from './scan';

/** The host writes array arguments into these buffers before a call. */
export let input: Ints = UNSET, inputWeights: Ints = UNSET;
let answerBlocks: usize, answerWeights: Ints = UNSET, answerCount: i32;

export function setUp(words: i32, letters: i32, alphabetSize: i32, tableBytes: i32, rowBytes: i32, stackBytes: i32): void {
  input = reserveInts(8 * words);
  inputWeights = reserveInts(words);
  reserveWords(words, letters, alphabetSize);
  answerBlocks = reserve(bytesInBlocks(words));
  answerWeights = reserveInts(words);
  reserveBuckets(words);
  reserveOverlaps(words);
  reserveScans(words);
  reserveMoves(words);
  reserveBranches(words);
  reservePools(words, rowBytes);
  reserveTable(tableBytes, words + (stackBytes >> 2));
  reserveStack(stackBytes);
}

export function receiveWords(firstId: i32, count: i32): void {
  storeWords(firstId, count, changetype<usize>(input));
}

export function receiveGuesses(count: i32): void {
  loadGuesses(input, count);
}

// Splitting answers, for the host's own use.

export function receiveAnswers(count: i32): void {
  toBlocks(input, (answerCount = count), answerBlocks);
  memory.copy(changetype<usize>(answerWeights), changetype<usize>(inputWeights), count << 2);
}

export function splitAnswers(guess: i32): i32 {
  const buckets = split(guess, answerBlocks, answerCount);
  weighBuckets(buckets, answerWeights, answerCount);
  return buckets;
}

// Searching: the host loads a problem, lists its moves, and searches each move in short steps.

/** Clears the stack and the transposition table, so that no earlier search can change the result. */
export function loadProblem(searchId: i32, count: i32, left: i32, mode: Mode, poolHasCandidates: bool): void {
  popTo(stackStart);
  clearTable();
  setProblem(push(offsetof<Problem>()));
  problem.searchId = searchId;
  problem.mode = mode;
  problem.poolHasCandidates = poolHasCandidates;

  problem.winCode = 3 ** length - 1;
  problem.ids = pushInts(count);
  problem.weights = pushInts(count);
  const root = (problem.root = changetype<Node>(push(offsetof<Node>())));
  root.words = pushInts(count);
  root.total = 0;
  for (let i = 0; i < count; i++) {
    problem.ids[(root.words[i] = i)] = input[i];
    root.total += problem.weights[i] = inputWeights[i];
  }
  root.count = count;
  root.left = effectiveLimit(left, count + 1);
  root.constraintCount = root.correctPlaces = root.minOverlap = 0;
  root.pool = wholePool;
  root.hash = hashOf(root);
  prepareNode(root);
  problem.stackMark = stackTop;
}

/** Adds the hard-mode constraints of a row that was already played to the root. */
export function restrict(guess: i32, code: i32): void {
  problem.root.code = code;
  inheritConstraints(problem.root, problem.root, guess);
  problem.stackMark = stackTop;
}

/** Removes illegal guesses from the root's pool. This takes a pass over all guesses, so tiny searches skip it. */
export function dropIllegalGuesses(): void {
  keepLegalGuesses(problem.root);
  problem.root.constraintCount = 0;
  problem.stackMark = stackTop;
}

/** Continues a suspended search, after the host has copied its stack back into memory. */
export function resume(top: usize): void {
  popTo(top);
  setProblem(stackStart);
  invalidateFeedbackCache();
}

export function rootLowerBound(): f64 {
  return entryFor(problem.root, Infinity).lower;
}

/** The worst case of a play that achieves the root's lower bound, or 0 if no such play is known. */
export function depthAtLowerBound(): i32 {
  const entry = entryFor(problem.root, Infinity);
  return entry.upper == entry.lower ? entry.depth : 0;
}

export function mostPromising(): i32 {
  return entryFor(problem.root, Infinity).best;
}

/** Lists the moves whose lower bound is below `beta`. The list runs from the returned address to the top of the stack. */
export function movesBelow(beta: f64): usize {
  popTo(problem.stackMark);
  return listMoves(problem.root, beta);
}

/** Lists the moves for one range of the guesses, so that the host can pause in between. Returns true after the last. */
export function listPart(from: i32, to: i32): bool {
  if (from == 0) {
    popTo(problem.stackMark);
    startMoves(problem.root, false);
  }
  addMoves(problem.root, problem.stackMark, from, min(to, problem.root.pool.count), Infinity);
  return to >= problem.root.pool.count;
}

export function endList(): usize {
  sortMoves(problem.stackMark);
  return problem.stackMark;
}

/** Adds the losses that word families make certain to the full move list just made, and sorts it again. */
export function boundLosses(): usize {
  sortByLosses(problem.root, problem.stackMark);
  return problem.stackMark;
}

/** Turns on the root's feedback cache. `inOrderOfMoves` also sorts its guesses like the full move list just made. */
export function cacheFeedback(inOrderOfMoves: bool): void {
  const root = problem.root;
  if (inOrderOfMoves) poolMoves(root, problem.stackMark);
  else attachPool(root, root.pool.ids, root.pool.count, null, true);
  problem.stackMark = stackTop;
}

export function startGuess(guess: i32, beta: f64, width: i32, widthWhenLosing: i32): void {
  popTo(problem.stackMark);
  problem.root.guessSearch = null;
  problem.guess = guess;
  problem.beta = beta;
  problem.width = width;
  problem.widthWhenLosing = widthWhenLosing;
  problem.truncations = 0;
}

/** Searches for about a millisecond. Returns the cost (see the contract in search.ts), or −1 if it has not finished. */
export function step(): f64 {
  return costOfGuess(problem.root, problem.guess, problem.beta);
}

export function truncations(): i32 {
  return problem.truncations;
}

export function depth(): i32 {
  return problem.root.depth;
}
