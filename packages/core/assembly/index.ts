// All that the kernel offers. src/solver/kernel/kernel.ts is its only caller.
import { layOut, reserveBranches } from './branches';
import { reserveBuckets, split, weighBuckets } from './buckets';
import { effectiveLimit } from './cost';
import { inheritRule } from './legality';
import { Ints, popTo, push, pushInts, reserve, reserveInts, reserveStack, stackStart, stackTop, UNSET } from './memory';
import { addMoves, listMoves, poolMoves, reserveMoves, sortMoves, startMoves } from './moves';
import { Mode, Node, Problem, problem, setProblem } from './node';
import { reserveOverlaps } from './overlap';
import { adoptPool, forgetRows, loadGuesses, narrowPool, reservePools, wholePool } from './pool';
import { reserveScans } from './scan';
import { costOfGuess, entryFor } from './search';
import { clearTable, hashOf, reserveTable } from './table';
import { bytesInBlocks, length, reserveWords, storeWords, toBlocks } from './words';

export { bucketCodes, bucketFirsts, bucketOf, bucketTotals } from './buckets';
export { stackStart, stackTop } from './memory';
export { takeNodes } from './scan';

/** The host passes arrays through these. */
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

export function takeWords(firstId: i32, count: i32): void {
  storeWords(firstId, count, changetype<usize>(input));
}

export function takeGuesses(count: i32): void {
  loadGuesses(input, count);
}

// Splitting answers, for the host's own use.

export function takeAnswers(count: i32): void {
  toBlocks(input, (answerCount = count), answerBlocks);
  memory.copy(changetype<usize>(answerWeights), changetype<usize>(inputWeights), count << 2);
}

export function splitAnswers(guess: i32): i32 {
  const buckets = split(guess, answerBlocks, answerCount);
  weighBuckets(buckets, answerWeights, answerCount);
  return buckets;
}

// Searching: load a problem, list its moves, and rate them step by step.

/** Starts afresh, so that nothing asked before can change the result. */
export function loadProblem(serial: i32, count: i32, left: i32, mode: Mode): void {
  popTo(stackStart);
  clearTable();
  setProblem(push(offsetof<Problem>()));
  problem.serial = serial;
  problem.mode = mode;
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
  root.ruleLength = root.fixed = root.leastOverlap = 0;
  root.pool = wholePool;
  root.hash = hashOf(root);
  layOut(root);
  problem.mark = stackTop;
}

/** Tells the root of a row that was played. */
export function restrict(guess: i32, code: i32): void {
  problem.root.code = code;
  inheritRule(problem.root, problem.root, guess);
  problem.mark = stackTop;
}

/** Worth its cost where the root is not settled at a glance. */
export function narrowGuesses(): void {
  narrowPool(problem.root);
  problem.root.ruleLength = 0;
  problem.mark = stackTop;
}

/** The host has put a search's stack back. */
export function resume(top: usize): void {
  popTo(top);
  setProblem(stackStart);
  forgetRows();
}

/** No play costs less. */
export function rootFloor(): f64 {
  return entryFor(problem.root, Infinity).lower;
}

/** The worst case of a play that is known to meet the floor, or else 0. */
export function depthAtFloor(): i32 {
  const entry = entryFor(problem.root, Infinity);
  return entry.upper == entry.lower ? entry.depth : 0;
}

export function mostPromising(): i32 {
  return entryFor(problem.root, Infinity).best;
}

/** Lists the moves below `beta`, from the address returned to the top of the stack. */
export function movesBelow(beta: f64): usize {
  popTo(problem.mark);
  return listMoves(problem.root, beta);
}

/** Lists all moves a part of the guesses at a time, since that can take long. Tells whether that was the last. */
export function listPart(from: i32, to: i32): bool {
  if (from == 0) {
    popTo(problem.mark);
    startMoves(problem.root, false);
  }
  addMoves(problem.root, problem.mark, from, min(to, problem.root.pool.count), Infinity);
  return to >= problem.root.pool.count;
}

export function endList(): usize {
  sortMoves(problem.mark);
  return problem.mark;
}

/** Keeps rows for the scans below the root: in the order of the list of all moves just made, or else as given. */
export function keepRows(inOrderOfMoves: bool): void {
  const root = problem.root;
  if (inOrderOfMoves) poolMoves(root, problem.mark);
  else adoptPool(root, root.pool.ids, root.pool.count, null, true);
  problem.mark = stackTop;
}

export function startRating(guess: i32, beta: f64, width: i32): void {
  popTo(problem.mark);
  problem.root.trial = null;
  problem.guess = guess;
  problem.beta = beta;
  problem.width = width;
  problem.cuts = 0;
}

/** The cost, by the contract of search.ts, or −1 while there is more to do. */
export function step(): f64 {
  return costOfGuess(problem.root, problem.guess, problem.beta);
}

export function cuts(): i32 {
  return problem.cuts;
}

export function depth(): i32 {
  return problem.root.depth;
}
