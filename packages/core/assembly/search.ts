// Branch and bound, as two mutually recursive searches: `costOfNode` and `costOfGuess`.
//
// The contract of both searches: a result below `beta` is the cost of a real play, and any other is a lower bound.
// Either is proven if `problem.truncations` did not rise meanwhile, and otherwise holds only for the guesses tried.
// They may instead return PAUSED. All their state is on the stack, so the same call then goes on from there.
import { prepareNode, raiseLowerBound, startGuessSearch } from './branches';
import { guessLowerBound, LOSS, overlapBelow } from './cost';
import { popTo, push, stackTop } from './memory';
import { findLowerBound, listMoves, poolMoves, putSafestFirst, sortByLosses } from './moves';
import { GuessSearch, Move, MOVE_BYTES, NO_GUESS, Node, NodeSearch, problem } from './node';
import { nodes } from './scan';
import { minOverlap } from './similar-nodes';
import { addEntry, Entry, findEntry } from './transposition-table';

const PAUSED: f64 = -1;
/** About a millisecond's work. */
const NODES_PER_STEP = 256;
/** With more guesses than this still to try at a node, it pays to sort them all for the scans below. */
const SORT_ABOVE = 40;
/** A branch with more candidates than this is bounded without scanning them. */
const MAX_TO_SCAN_CANDIDATES = 32;

/** The node's table entry, with its lower bound. The scan for that may stop early once the bound reaches `enough`. */
export function entryFor(node: Node, enough: f64): Entry {
  const found = findEntry(node);
  const entry = found ? found : addEntry(node);
  if (entry.best == NO_GUESS) findLowerBound(node, enough, entry);
  return entry;
}

/** Raises a branch's bound from similar nodes, without a scan of the pool. It may stop once that reaches `enough`. */
function boundCheaply(guessSearch: GuessSearch, branch: Node, enough: f64): void {
  const heaviest = problem.weights[branch.words[0]];
  branch.minOverlap = minOverlap(branch, overlapBelow(enough, branch.total, branch.left) + 1 + heaviest);
  // Similar nodes bound the pool's guesses. A small branch's candidates are quick to scan, which gives a tighter bound.
  const boundsCandidates = problem.poolHasCandidates && branch.count > MAX_TO_SCAN_CANDIDATES;
  const bound = guessLowerBound(branch.total, branch.minOverlap, boundsCandidates ? heaviest : 0, branch.left);
  if (bound <= branch.lowerBound) return;
  if (!boundsCandidates) return raiseLowerBound(guessSearch, branch, entryFor(branch, bound));
  guessSearch.cost += bound - branch.lowerBound;
  branch.lowerBound = bound;
}

export function costOfGuess(node: Node, guess: i32, beta: f64): f64 {
  if (!node.guessSearch) {
    if (nodes >= NODES_PER_STEP) return PAUSED;
    node.guessSearch = startGuessSearch(node, guess, beta);
  }
  const guessSearch = node.guessSearch!;
  // Cheap bounds come first.
  for (; guessSearch.cheaplyBounded < guessSearch.count && guessSearch.cost < beta; guessSearch.cheaplyBounded++) {
    const branch = guessSearch.branches[guessSearch.cheaplyBounded];
    if (!branch.isScanned) boundCheaply(guessSearch, branch, branch.lowerBound + beta - guessSearch.cost);
  }
  // Large branches are scanned first, since they raise the cost most.
  for (; guessSearch.scanned < guessSearch.count && guessSearch.cost < beta; guessSearch.scanned++) {
    const branch = guessSearch.branches[guessSearch.scanned];
    if (branch.isScanned) continue;
    if (nodes >= NODES_PER_STEP) return PAUSED;
    raiseLowerBound(guessSearch, branch, entryFor(branch, branch.lowerBound + beta - guessSearch.cost));
  }
  // Small branches are searched first: they are quick, and their costs tighten the cutoff for the large ones.
  for (; guessSearch.unsearched > 0 && guessSearch.cost < beta; guessSearch.unsearched--) {
    const branch = guessSearch.branches[guessSearch.unsearched - 1];
    if (!branch.isExact) {
      const rest = guessSearch.cost - branch.lowerBound;
      const cost = costOfNode(branch, beta - rest);
      if (cost == PAUSED) return PAUSED;
      guessSearch.cost = rest + max(branch.lowerBound, cost);
    }
    guessSearch.depth = max(guessSearch.depth, 1 + branch.depth);
  }
  node.depth = guessSearch.depth;
  node.guessSearch = null;
  popTo(changetype<usize>(guessSearch));
  return guessSearch.cost;
}

function costOfNode(node: Node, beta: f64): f64 {
  if (!node.nodeSearch) {
    const entry = entryFor(node, Infinity);
    node.depth = entry.depth;
    if (entry.lower >= min(entry.upper, beta)) return entry.lower;
    if (entry.narrowWidth >= problem.width + problem.widthWhenLosing && entry.narrowLower >= min(entry.upper, beta)) {
      problem.truncations++;
      return min(entry.upper, entry.narrowLower);
    }
    node.nodeSearch = startNodeSearch(node, entry, beta);
  }
  const nodeSearch = node.nodeSearch!;
  for (; nodeSearch.guess != NO_GUESS; nodeSearch.guess = nextGuess(node, nodeSearch)) {
    const cost = costOfGuess(node, nodeSearch.guess, nodeSearch.cutoff);
    if (cost == PAUSED) return PAUSED;
    // The width starts enlarged, and returns to normal once a guess loses no more games than the lower bound does.
    nodeSearch.isLosing = nodeSearch.isLosing && cost >= nodeSearch.lowerBound + LOSS / 2;
    if (!nodeSearch.isLosing) nodeSearch.width = problem.width;
    nodeSearch.least = min(nodeSearch.least, cost);
    if (cost >= nodeSearch.cutoff) continue;
    nodeSearch.cutoff = nodeSearch.upper = cost;
    nodeSearch.best = nodeSearch.guess;
    nodeSearch.depth = node.depth;
  }
  const cost = storeResult(node, nodeSearch);
  node.nodeSearch = null;
  popTo(changetype<usize>(nodeSearch));
  return cost;
}

/** The guess with the smallest lower bound is tried first. It often achieves it, and then no move list is needed. */
function startNodeSearch(node: Node, entry: Entry, beta: f64): NodeSearch {
  const nodeSearch = changetype<NodeSearch>(push(offsetof<NodeSearch>()));
  nodeSearch.guess = nodeSearch.first = nodeSearch.best = entry.best;
  nodeSearch.tried = 1;
  nodeSearch.isLosing = true;
  nodeSearch.width = problem.widthWhenLosing;
  nodeSearch.lowerBound = entry.lower;
  nodeSearch.least = Infinity;
  nodeSearch.upper = entry.upper;
  nodeSearch.depth = entry.depth;
  nodeSearch.cutoff = min(entry.upper, beta);
  nodeSearch.truncationsBefore = problem.truncations;
  nodeSearch.end = 0;
  prepareNode(node);
  return nodeSearch;
}

/** If many moves may be tried, all are listed and become the node's pool, which speeds up the scans below it. */
function listNodeMoves(node: Node, nodeSearch: NodeSearch): void {
  const overlap = overlapBelow(nodeSearch.cutoff, node.total, node.left), listsEveryMove = overlap >= node.total;
  nodeSearch.next = listMoves(node, nodeSearch.cutoff);
  nodeSearch.end = stackTop;
  const others = <i32>(nodeSearch.end - nodeSearch.next) / MOVE_BYTES - node.count;
  if (min(others, nodeSearch.width) <= SORT_ABOVE) {
    // The moves that are not listed have an overlap greater than `overlap`.
    if (!listsEveryMove) nodeSearch.least = min(nodeSearch.least, guessLowerBound(node.total, <i32>max<f64>(0, overlap + 1), 0, node.left));
    return;
  }
  if (!listsEveryMove) nodeSearch.next = listMoves(node, Infinity);
  if (nodeSearch.isLosing) sortByLosses(node, nodeSearch.next);
  nodeSearch.end = stackTop;
  poolMoves(node, nodeSearch.next);
  // At a width of 1 the node takes the first win that it finds. With three guesses left, failed moves are cheap anyway.
  if (problem.width == 1 && node.left > 3) putSafestFirst(node, nodeSearch.next, nodeSearch.end, nodeSearch.cutoff);
}

/** The other guesses come in order of their lower bounds, until a bound reaches the cutoff or the width is used up. */
function nextGuess(node: Node, nodeSearch: NodeSearch): i32 {
  if (nodeSearch.cutoff <= nodeSearch.lowerBound) return NO_GUESS;
  if (nodeSearch.end == 0 && nodeSearch.width > 1) listNodeMoves(node, nodeSearch);
  while (nodeSearch.end != 0) {
    const move = changetype<Move>(nodeSearch.next);
    if (nodeSearch.next == nodeSearch.end) return NO_GUESS;
    if (move.lowerBound >= nodeSearch.cutoff) {
      nodeSearch.least = min(nodeSearch.least, move.lowerBound);
      return NO_GUESS;
    }
    nodeSearch.next += MOVE_BYTES;
    if (move.guess == nodeSearch.first) continue;
    if (++nodeSearch.tried > nodeSearch.width) break;
    return move.guess;
  }
  problem.truncations++;
  nodeSearch.least = nodeSearch.cutoff;
  return NO_GUESS;
}

/** Stores the result in the transposition table. The entry is looked up again, as the table may have been cleared. */
function storeResult(node: Node, nodeSearch: NodeSearch): f64 {
  const entry = entryFor(node, Infinity);
  if (nodeSearch.upper < entry.upper) {
    entry.upper = nodeSearch.upper;
    entry.best = nodeSearch.best;
    entry.depth = nodeSearch.depth;
  }
  const lowerBound = min(nodeSearch.least, entry.upper);
  if (problem.truncations == nodeSearch.truncationsBefore) entry.lower = max(entry.lower, lowerBound);
  else if (problem.width + problem.widthWhenLosing >= entry.narrowWidth) {
    entry.narrowWidth = problem.width + problem.widthWhenLosing;
    entry.narrowLower = lowerBound;
  }
  node.depth = entry.depth;
  return lowerBound;
}
