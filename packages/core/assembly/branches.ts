// Splits a node by a guess, and adds up the bounds that need no scan.
import { bucketCodes, bucketFirsts, bucketOf, bucketTotals, split } from './buckets';
import { effectiveLimit, guessFloor, LOSS, NO_LIMIT } from './cost';
import { inheritRule } from './legality';
import { Ints, push, pushInts, reserveInts, UNSET } from './memory';
import { NO_GUESS, Node, problem, Trial } from './node';
import { answerIds, countNode, takeInHand } from './scan';
import { Entry, findEntry, hashOf } from './table';
import { bytesInBlocks, toBlocks } from './words';

/** For each bucket: its size, and then where its next word goes. */
let places: Ints = UNSET;

export function reserveBranches(count: i32): void {
  places = reserveInts(count);
}

/** Readies a node for its guesses to be tried. */
export function layOut(node: Node): void {
  takeInHand(node);
  toBlocks(answerIds, node.count, (node.blocks = push(bytesInBlocks(node.count))));
}

export function raiseFloor(trial: Trial, branch: Node, entry: Entry): void {
  trial.cost += entry.lower - branch.floor;
  branch.floor = entry.lower;
  branch.isScanned = entry.best != NO_GUESS;
  branch.isExact = entry.lower == entry.upper;
  branch.depth = entry.depth;
}

function addBranch(trial: Trial, node: Node, bucket: i32, words: Ints, count: i32, floor: f64): void {
  const branch = changetype<Node>(push(offsetof<Node>()));
  branch.words = words;
  branch.count = count;
  branch.total = bucketTotals[bucket];
  branch.left = node.left == NO_LIMIT ? NO_LIMIT : effectiveLimit(node.left - 1, count);
  branch.code = bucketCodes[bucket];
  branch.pool = node.pool;
  branch.floor = floor;
  branch.leastOverlap = 0;
  branch.isScanned = branch.isExact = false;
  branch.choice = null;
  branch.trial = null;
  let at = trial.count++;
  for (; at > 0 && trial.branches[at - 1].count < count; at--) trial.branches[at] = trial.branches[at - 1];
  trial.branches[at] = branch;
}

/** The trial is the first thing that this puts on the stack. */
export function startTrial(node: Node, guess: i32, beta: f64): Trial {
  countNode(node.count);
  const buckets = split(guess, node.blocks, node.count);
  for (let bucket = 0; bucket < buckets; bucket++) places[bucket] = bucketTotals[bucket] = 0;
  for (let i = node.count - 1; i >= 0; i--) {
    const bucket = bucketOf[i];
    places[bucket]++;
    bucketTotals[bucket] += bucketFirsts[bucket] = problem.weights[node.words[i]];
  }

  const trial = changetype<Trial>(push(offsetof<Trial>()));
  trial.branches = changetype<StaticArray<Node>>(pushInts(buckets));
  trial.count = trial.glanced = trial.scanned = 0;
  trial.cost = node.total;
  trial.depth = 1;
  const words = pushInts(node.count);
  for (let bucket = 0, start = 0; bucket < buckets; bucket++) {
    const count = places[bucket], total = bucketTotals[bucket];
    places[bucket] = start;
    start += count;
    if (bucketCodes[bucket] == problem.winCode) continue;
    const floor = guessFloor(total, 0, bucketFirsts[bucket], node.left == 2 ? 1 : NO_LIMIT);
    trial.cost += floor + (node.left == 1 ? LOSS * total : 0);
    if (count <= 2) trial.depth = max(trial.depth, 1 + count);
    else addBranch(trial, node, bucket, changetype<Ints>(changetype<usize>(words) + 4 * places[bucket]), count, floor);
  }
  for (let i = 0; i < node.count; i++) words[places[bucketOf[i]]++] = node.words[i];
  trial.unsearched = trial.count;

  for (let i = 0; i < trial.count && trial.cost < beta; i++) {
    const branch = trial.branches[i];
    inheritRule(branch, node, guess);
    branch.hash = hashOf(branch);
    const entry = findEntry(branch);
    if (entry) raiseFloor(trial, branch, entry);
  }
  return trial;
}
