// Branch and bound.
//
// The contract of both searches: a result below `beta` is the cost of a real play, and any other is a lower bound.
// Either is proven if `problem.cuts` did not rise meanwhile, and otherwise holds only for the guesses tried.
// They may instead return PAUSED. All their state is on the stack, so the same call then goes on from there.
import { layOut, raiseFloor, startTrial } from './branches';
import { guessFloor, LOSS } from './cost';
import { leastOverlap } from './likeness';
import { popTo, push, stackTop } from './memory';
import { findFloor, listMoves, Move, MOVE_BYTES, poolMoves } from './moves';
import { Choice, NO_GUESS, Node, problem } from './node';
import { nodes } from './scan';
import { addEntry, Entry, findEntry } from './table';

const PAUSED: f64 = -1;
/** About a millisecond's work. */
const NODES_PER_STEP = 256;
/** With more guesses than this still to try at a node, it pays to sort them all for the scans below. */
const SORT_ABOVE = 40;
const WIDER_WHEN_LOSING = 8;

/** The node's entry, scanned in full unless a floor of `enough` can be had for less. */
export function entryFor(node: Node, enough: f64): Entry {
  const found = findEntry(node);
  const entry = found ? found : addEntry(node);
  if (entry.best == NO_GUESS) findFloor(node, enough, entry);
  return entry;
}

export function costOfGuess(node: Node, guess: i32, beta: f64): f64 {
  if (!node.trial) {
    if (nodes >= NODES_PER_STEP) return PAUSED;
    node.trial = startTrial(node, guess, beta);
  }
  const trial = node.trial!;
  // Its candidates and the nodes like it raise the floor of many a branch, for much less than a scan.
  for (; trial.glanced < trial.count && trial.cost < beta; trial.glanced++) {
    const branch = trial.branches[trial.glanced];
    if (branch.isScanned) continue;
    const enough = guessFloor(branch.total, (branch.leastOverlap = leastOverlap(branch)), 0, branch.left);
    if (branch.floor < enough) raiseFloor(trial, branch, entryFor(branch, enough));
  }
  // Large branches are scanned first, since they raise the cost most.
  for (; trial.scanned < trial.count && trial.cost < beta; trial.scanned++) {
    const branch = trial.branches[trial.scanned];
    if (branch.isScanned) continue;
    if (nodes >= NODES_PER_STEP) return PAUSED;
    raiseFloor(trial, branch, entryFor(branch, branch.floor + beta - trial.cost));
  }
  // Small ones are searched first: they are quick, and what they add leaves the large ones less room.
  for (; trial.unsearched > 0 && trial.cost < beta; trial.unsearched--) {
    const branch = trial.branches[trial.unsearched - 1];
    if (!branch.isExact) {
      const rest = trial.cost - branch.floor;
      const cost = costOfNode(branch, beta - rest);
      if (cost == PAUSED) return PAUSED;
      trial.cost = rest + max(branch.floor, cost);
    }
    trial.depth = max(trial.depth, 1 + branch.depth);
  }
  node.depth = trial.depth;
  node.trial = null;
  popTo(changetype<usize>(trial));
  return trial.cost;
}

function costOfNode(node: Node, beta: f64): f64 {
  if (!node.choice) {
    const entry = entryFor(node, Infinity);
    node.depth = entry.depth;
    if (entry.lower >= min(entry.upper, beta)) return entry.lower;
    if (entry.narrowWidth >= problem.width && entry.narrowLower >= min(entry.upper, beta)) {
      problem.cuts++;
      return min(entry.upper, entry.narrowLower);
    }
    node.choice = startChoice(node, entry, beta);
  }
  const choice = node.choice!;
  for (; choice.guess != NO_GUESS; choice.guess = nextGuess(node, choice)) {
    const cost = costOfGuess(node, choice.guess, choice.bar);
    if (cost == PAUSED) return PAUSED;
    // While every guess so far loses a game that might be won, a narrow search looks further.
    if (cost < choice.floor + LOSS / 2) choice.width = problem.width;
    if (cost >= choice.bar) continue;
    choice.bar = choice.upper = cost;
    choice.best = choice.guess;
    choice.depth = node.depth;
  }
  const cost = record(node, choice);
  node.choice = null;
  popTo(changetype<usize>(choice));
  return cost;
}

/** The most promising guess comes first. Often it meets the floor, and no other needs a look. */
function startChoice(node: Node, entry: Entry, beta: f64): Choice {
  const choice = changetype<Choice>(push(offsetof<Choice>()));
  choice.guess = choice.first = choice.best = entry.best;
  choice.tried = 1;
  choice.width = max(problem.width, min(problem.width, 1 << 16) * WIDER_WHEN_LOSING);
  choice.floor = entry.lower;
  choice.upper = entry.upper;
  choice.depth = entry.depth;
  choice.bar = min(entry.upper, beta);
  choice.cutsBefore = problem.cuts;
  choice.end = 0;
  layOut(node);
  return choice;
}

/** The others come in order of their floors, up to the first that cannot beat the best. */
function nextGuess(node: Node, choice: Choice): i32 {
  if (choice.bar <= choice.floor) return NO_GUESS;
  if (choice.end == 0 && problem.width > 1) {
    choice.next = listMoves(node, choice.bar);
    choice.end = stackTop;
    const others = <i32>(choice.end - choice.next) / MOVE_BYTES - node.count;
    if (min(others, problem.width) > SORT_ABOVE) poolMoves(node, listMoves(node, Infinity));
  }
  while (choice.end != 0) {
    const move = changetype<Move>(choice.next);
    if (choice.next == choice.end || move.floor >= choice.bar) return NO_GUESS;
    choice.next += MOVE_BYTES;
    if (move.guess == choice.first) continue;
    if (++choice.tried > choice.width) break;
    return move.guess;
  }
  problem.cuts++;
  return NO_GUESS;
}

/** Records that nothing is below the bar. The table may have started afresh meanwhile. */
function record(node: Node, choice: Choice): f64 {
  const entry = entryFor(node, Infinity);
  if (choice.upper < entry.upper) {
    entry.upper = choice.upper;
    entry.best = choice.best;
    entry.depth = choice.depth;
  }
  const floor = min(choice.bar, entry.upper);
  if (problem.cuts == choice.cutsBefore) entry.lower = max(entry.lower, floor);
  else if (problem.width >= entry.narrowWidth) {
    entry.narrowWidth = problem.width;
    entry.narrowLower = floor;
  }
  node.depth = entry.depth;
  return floor;
}
