// Move ordering: finds a lower bound for each guess at a node, and lists the guesses by that bound.
import { bucketOf, bucketTotals, split } from './buckets';
import { guessLowerBound, LOSS, NO_LIMIT, overlapBelow } from './cost';
import { addFamilyLosses } from './families';
import { attachPool } from './guess-pool';
import { hasOneOpenPlace } from './legality';
import { Ints, popTo, push, pushInts, reserveInts, stackTop, UNSET } from './memory';
import { Move, MOVE_BYTES, NO_GUESS, Node } from './node';
import { answerIds, answerWeights, countNode, hitIds, hitOverlaps, scanCandidates, scanPool, selectNode } from './scan';
import { rememberScan } from './similar-nodes';
import { Entry } from './transposition-table';

/** Scoring a move's safety takes a pass over the node's words, so only this many of the best moves are scored. */
const MOVES_TO_REORDER = 2048;

/** For each word id: its index in the selected node plus 1, or 0. It is all zero between uses. */
let indexInNode: Ints = UNSET;
const digitStarts = changetype<Ints>(memory.data(1024, 16));

export function reserveMoves(count: i32): void {
  indexInNode = reserveInts(count);
}

/** The largest overlap worth listing: the bound must be below `beta`, and the guess must split the candidates. */
function usefulOverlap(node: Node, beta: f64): i32 {
  return <i32>max<f64>(-1, min<f64>(overlapBelow(beta, node.total, node.left), node.total - answerWeights[0] - 1));
}

/** With one open place, the best play is to try the words one by one, heaviest first. */
function solveOneOpenPlace(node: Node, entry: Entry): void {
  let cost: f64 = 0;
  for (let i = 0; i < node.count; i++) cost += answerWeights[i] * (<f64>(i + 1) + (i >= node.left && node.left != NO_LIMIT ? LOSS : 0));
  entry.lower = entry.upper = cost;
  entry.best = answerIds[0];
  entry.depth = node.count;
}

/**
 * Stores the smallest lower bound of any guess, and that guess. Stops early once the bound is known to reach `enough`.
 */
export function findLowerBound(node: Node, enough: f64, entry: Entry): void {
  selectNode(node);
  if (hasOneOpenPlace(node)) return solveOneOpenPlace(node, entry);
  scanCandidates(node);
  let lowerBound = Infinity, guess = NO_GUESS, overlap = 0;
  for (let i = 0; i < node.count; i++) {
    const each = guessLowerBound(node.total, hitOverlaps[i], answerWeights[i], node.left);
    if (each >= lowerBound) continue;
    lowerBound = each;
    guess = answerIds[i];
    overlap = hitOverlaps[i];
  }
  const limit = usefulOverlap(node, min(lowerBound, enough));
  // No other guess has an overlap below this.
  let others = max(limit + 1, node.minOverlap);
  if (limit >= node.minOverlap) {
    const last = scanPool(node, 0, node.pool.count, limit, true) - 1;
    if (last >= 0) {
      guess = hitIds[last];
      others = overlap = hitOverlaps[last];
      lowerBound = guessLowerBound(node.total, overlap, 0, node.left);
    }
    rememberScan(node, others);
  }
  entry.lower = min(lowerBound, guessLowerBound(node.total, others, 0, node.left));
  const isLeast = entry.lower == lowerBound;
  // With so little overlap no bucket can hold three words, so the bound is the exact cost.
  entry.upper = isLeast && overlap < 2 * answerWeights[node.count - 1] ? lowerBound : Infinity;
  entry.best = isLeast ? guess : NO_GUESS;
  entry.depth = overlap > 0 ? 3 : min(node.count, 2);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function setMove(at: usize, node: Node, guess: i32, overlap: i32, own: i32): void {
  const move = changetype<Move>(at);
  move.sortKey = (<u64>guessLowerBound(node.total, overlap, own, node.left) << 1) | u64(own == 0);
  move.guess = guess;
  move.overlap = overlap;
}

/** Starts a move list on the stack with one slot per candidate. A candidate that is not scanned yet sorts last. */
export function startMoves(node: Node, scansCandidates: bool): usize {
  selectNode(node);
  if (scansCandidates) scanCandidates(node);
  const moves = push(node.count * MOVE_BYTES);
  for (let i = 0; i < node.count; i++) {
    if (scansCandidates) setMove(moves + i * MOVE_BYTES, node, answerIds[i], hitOverlaps[i], answerWeights[i]);
    else setMove(moves + i * MOVE_BYTES, node, answerIds[i], node.total, 0);
  }
  return moves;
}

/** Adds the guesses in a range of the pool whose bound is below `beta`. The list must be on top of the stack. */
export function addMoves(node: Node, moves: usize, from: i32, to: i32, beta: f64): void {
  selectNode(node);
  const limit = usefulOverlap(node, beta);
  if (limit < 0) return;
  const found = scanPool(node, from, to, limit, false);
  for (let i = 0; i < node.count; i++) indexInNode[answerIds[i]] = i + 1;
  for (let i = 0; i < found; i++) {
    const index = indexInNode[hitIds[i]] - 1;
    if (index < 0) setMove(push(MOVE_BYTES), node, hitIds[i], hitOverlaps[i], 0);
    else setMove(moves + index * MOVE_BYTES, node, hitIds[i], hitOverlaps[i], answerWeights[index]);
  }
  for (let i = 0; i < node.count; i++) indexInNode[answerIds[i]] = 0;
}

/** Sorts moves by `sortKey`, with a stable radix sort. By default they reach to the top of the stack. */
export function sortMoves(moves: usize, end: usize = stackTop): void {
  const bytes = end - moves, top = stackTop;
  let differing: u64 = 0;
  for (let at = moves; at < moves + bytes; at += MOVE_BYTES) differing |= changetype<Move>(at).sortKey ^ changetype<Move>(moves).sortKey;
  let from = moves, to = push(bytes);
  for (let digit = 0; differing != 0; digit++, differing >>= 8) {
    if (<u8>differing == 0) continue;
    memory.fill(changetype<usize>(digitStarts), 0, 1024);
    for (let at = from; at < from + bytes; at += MOVE_BYTES) digitStarts[load<u8>(at + digit)] += MOVE_BYTES;
    for (let value = 0, start = 0; value < 256; value++) {
      const size = digitStarts[value];
      digitStarts[value] = start;
      start += size;
    }
    for (let at = from; at < from + bytes; at += MOVE_BYTES) {
      const value = <i32>load<u8>(at + digit);
      v128.store(to + digitStarts[value], v128.load(at));
      digitStarts[value] += MOVE_BYTES;
    }
    const sorted = to;
    to = from;
    from = sorted;
  }
  if (from != moves) memory.copy(moves, from, bytes);
  popTo(top);
}

/** Pushes a sorted list of every candidate, and of every other guess whose lower bound is below `beta`. */
export function listMoves(node: Node, beta: f64): usize {
  const moves = startMoves(node, true);
  addMoves(node, moves, 0, node.pool.count, beta);
  sortMoves(moves);
  return moves;
}

/** Sorts the full move list on top of the stack again, if word families show that some moves lose. */
export function sortByLosses(node: Node, moves: usize): void {
  if (addFamilyLosses(node, moves)) sortMoves(moves);
}

/** Makes the full move list on top of the stack the node's pool. It is sorted, so deeper scans can stop early. */
export function poolMoves(node: Node, moves: usize): void {
  const count = <i32>(stackTop - moves) / MOVE_BYTES;
  const ids = pushInts(count), gains = pushInts((count + 15) >> 4);
  for (let i = count - 1, gain = 0; i >= 0; i--) {
    const move = changetype<Move>(moves + i * MOVE_BYTES);
    ids[i] = move.guess;
    gains[i >> 4] = gain = max(gain, node.total - move.overlap);
  }
  attachPool(node, ids, count, gains, true);
}

/**
 * Reorders the first moves whose bounds are below `beta`, for a search that only wants a win. Games are lost in large
 * buckets, so the moves go by the sum of the cubes of their buckets' sizes. They all get the lowest of their bounds,
 * which holds for each of them and keeps the list sorted.
 */
export function putSafestFirst(node: Node, moves: usize, end: usize, beta: f64): void {
  const lowest = changetype<Move>(moves).sortKey;
  let last = moves;
  for (; last < min(end, moves + MOVES_TO_REORDER * MOVE_BYTES) && changetype<Move>(last).lowerBound < beta; last += MOVE_BYTES)
    changetype<Move>(last).sortKey = sumOfCubes(node, changetype<Move>(last).guess);
  countNode(<i64>(last - moves) * node.count);
  sortMoves(moves, last);
  for (let at = moves; at < last; at += MOVE_BYTES) changetype<Move>(at).sortKey = lowest;
}

function sumOfCubes(node: Node, guess: i32): u64 {
  const buckets = split(guess, node.blocks, node.count), sizes = bucketTotals;
  memory.fill(changetype<usize>(sizes), 0, buckets << 2);
  for (let i = 0; i < node.count; i++) sizes[bucketOf[i]]++;
  let sum: u64 = 0;
  for (let bucket = 0; bucket < buckets; bucket++) sum += <u64>sizes[bucket] * sizes[bucket] * sizes[bucket];
  return sum;
}
