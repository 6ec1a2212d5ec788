// Bounds the guesses at a node, and lists them in the order to try.
import { guessFloor, LOSS, NO_LIMIT, overlapBelow } from './cost';
import { isFamily } from './legality';
import { rememberScan } from './likeness';
import { Ints, popTo, push, pushInts, reserveInts, stackTop, UNSET } from './memory';
import { NO_GUESS, Node } from './node';
import { adoptPool } from './pool';
import { answerIds, answerWeights, hitIds, hitOverlaps, scanCandidates, scanPool, takeInHand } from './scan';
import { Entry } from './table';

@unmanaged
export class Move {
  /** Twice the floor, and 1 more unless it is a candidate, since those come first among equals. */
  rank: u64;
  guess: i32;
  overlap: i32;

  @inline get floor(): f64 {
    return <f64>(this.rank >> 1);
  }
}

export const MOVE_BYTES = 16;

/** By id, from 1: where a word stands in the node in hand. It is all zero between uses. */
let placeOf: Ints = UNSET;
const digitStarts = changetype<Ints>(memory.data(1024, 16));

export function reserveMoves(count: i32): void {
  placeOf = reserveInts(count);
}

/** A guess that leaves all candidates together is never worth making. */
function usefulOverlap(node: Node, beta: f64): i32 {
  return <i32>max<f64>(-1, min<f64>(overlapBelow(beta, node.total, node.left), node.total - answerWeights[0] - 1));
}

/** The words of a family are tried one by one, heaviest first. */
function solveFamily(node: Node, entry: Entry): void {
  let cost: f64 = 0;
  for (let i = 0; i < node.count; i++) cost += answerWeights[i] * (<f64>(i + 1) + (i >= node.left && node.left != NO_LIMIT ? LOSS : 0));
  entry.lower = entry.upper = cost;
  entry.best = answerIds[0];
  entry.depth = node.count;
}

/** Enters the lowest floor of any guess, and that guess; or stops short on finding that the floor is at least `enough`. */
export function findFloor(node: Node, enough: f64, entry: Entry): void {
  takeInHand(node);
  if (isFamily(node)) return solveFamily(node, entry);
  scanCandidates(node);
  let floor = Infinity, guess = NO_GUESS, overlap = 0;
  for (let i = 0; i < node.count; i++) {
    const each = guessFloor(node.total, hitOverlaps[i], answerWeights[i], node.left);
    if (each >= floor) continue;
    floor = each;
    guess = answerIds[i];
    overlap = hitOverlaps[i];
  }
  const limit = usefulOverlap(node, min(floor, enough));
  if (limit >= node.leastOverlap) {
    const last = scanPool(node, 0, node.pool.count, limit, true) - 1;
    if (last >= 0) {
      guess = hitIds[last];
      overlap = hitOverlaps[last];
      floor = guessFloor(node.total, overlap, 0, node.left);
    }
    rememberScan(node, last >= 0 ? overlap : limit + 1);
  }
  // Too little overlap for any bucket to hold three words.
  const isExact = floor <= enough && overlap < 2 * answerWeights[node.count - 1];
  entry.lower = min(floor, enough);
  entry.upper = isExact ? floor : Infinity;
  entry.best = floor <= enough ? guess : NO_GUESS;
  entry.depth = overlap > 0 ? 3 : min(node.count, 2);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function setMove(at: usize, node: Node, guess: i32, overlap: i32, own: i32): void {
  const move = changetype<Move>(at);
  move.rank = (<u64>guessFloor(node.total, overlap, own, node.left) << 1) | u64(own == 0);
  move.guess = guess;
  move.overlap = overlap;
}

/** Starts a list of moves on the stack with a place for each candidate. Until scanned, those rank last. */
export function startMoves(node: Node, scansCandidates: bool): usize {
  takeInHand(node);
  if (scansCandidates) scanCandidates(node);
  const moves = push(node.count * MOVE_BYTES);
  for (let i = 0; i < node.count; i++) {
    if (scansCandidates) setMove(moves + i * MOVE_BYTES, node, answerIds[i], hitOverlaps[i], answerWeights[i]);
    else setMove(moves + i * MOVE_BYTES, node, answerIds[i], node.total, 0);
  }
  return moves;
}

/** Adds the guesses in part of the pool whose floor is below `beta` to the list, which ends the stack. */
export function addMoves(node: Node, moves: usize, from: i32, to: i32, beta: f64): void {
  takeInHand(node);
  const limit = usefulOverlap(node, beta);
  if (limit < 0) return;
  const found = scanPool(node, from, to, limit, false);
  for (let i = 0; i < node.count; i++) placeOf[answerIds[i]] = i + 1;
  for (let i = 0; i < found; i++) {
    const place = placeOf[hitIds[i]] - 1;
    if (place < 0) setMove(push(MOVE_BYTES), node, hitIds[i], hitOverlaps[i], 0);
    else setMove(moves + place * MOVE_BYTES, node, hitIds[i], hitOverlaps[i], answerWeights[place]);
  }
  for (let i = 0; i < node.count; i++) placeOf[answerIds[i]] = 0;
}

/** Sorts the list that ends the stack by rank, a byte at a time, which keeps the order of equals. */
export function sortMoves(moves: usize): void {
  const bytes = stackTop - moves;
  let differing: u64 = 0;
  for (let at = moves; at < moves + bytes; at += MOVE_BYTES) differing |= changetype<Move>(at).rank ^ changetype<Move>(moves).rank;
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
  popTo(moves + bytes);
}

/** Lists every candidate and every guess whose floor is below `beta`, lowest floor first, up to the top of the stack. */
export function listMoves(node: Node, beta: f64): usize {
  const moves = startMoves(node, true);
  addMoves(node, moves, 0, node.pool.count, beta);
  sortMoves(moves);
  return moves;
}

/** Makes the list of all its moves, which ends the stack, the node's pool. The scans below can then skip most of it. */
export function poolMoves(node: Node, moves: usize): void {
  const count = <i32>(stackTop - moves) / MOVE_BYTES;
  const ids = pushInts(count), gains = pushInts((count + 15) >> 4);
  for (let i = count - 1, gain = 0; i >= 0; i--) {
    const move = changetype<Move>(moves + i * MOVE_BYTES);
    ids[i] = move.guess;
    gains[i >> 4] = gain = max(gain, node.total - move.overlap);
  }
  adoptPool(node, ids, count, gains, true);
}
