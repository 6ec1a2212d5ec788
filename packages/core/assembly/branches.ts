// Starts the search of a guess: splits a node into one branch for each bucket, and sums their quick lower bounds.
import { bucketCodes, bucketHeaviest, bucketOf, bucketTotals, split } from './buckets';
import { effectiveLimit, guessLowerBound, LOSS, NO_LIMIT } from './cost';
import { inheritConstraints } from './legality';
import { Ints, push, pushInts, reserveInts, UNSET } from './memory';
import { GuessSearch, NO_GUESS, Node, problem } from './node';
import { answerIds, countNode, selectNode } from './scan';
import { Entry, findEntry, hashOf } from './transposition-table';
import { bytesInBlocks, toBlocks } from './words';

/** Counting sort: holds each bucket's size at first, and then the index at which its next word goes. */
let cursors: Ints = UNSET;

export function reserveBranches(count: i32): void {
  cursors = reserveInts(count);
}

/** Copies the node's words into SIMD blocks, so that guesses can be tried against them. */
export function prepareNode(node: Node): void {
  selectNode(node);
  toBlocks(answerIds, node.count, (node.blocks = push(bytesInBlocks(node.count))));
}

/** Updates a branch, and the guess's total cost, with what the transposition table knows about the branch. */
export function raiseLowerBound(guessSearch: GuessSearch, branch: Node, entry: Entry): void {
  guessSearch.cost += entry.lower - branch.lowerBound;
  branch.lowerBound = entry.lower;
  branch.isScanned = entry.best != NO_GUESS;
  branch.isExact = entry.lower == entry.upper;
  branch.depth = entry.depth;
}

function addBranch(guessSearch: GuessSearch, node: Node, bucket: i32, words: Ints, count: i32, lowerBound: f64): void {
  const branch = changetype<Node>(push(offsetof<Node>()));
  branch.words = words;
  branch.count = count;
  branch.total = bucketTotals[bucket];
  branch.left = node.left == NO_LIMIT ? NO_LIMIT : effectiveLimit(node.left - 1, count);
  branch.code = bucketCodes[bucket];
  branch.pool = node.pool;
  branch.lowerBound = lowerBound;
  branch.minOverlap = 0;
  branch.isScanned = branch.isExact = false;
  branch.nodeSearch = null;
  branch.guessSearch = null;
  let at = guessSearch.count++;
  for (; at > 0 && guessSearch.branches[at - 1].count < count; at--) guessSearch.branches[at] = guessSearch.branches[at - 1];
  guessSearch.branches[at] = branch;
}

/** The result is the first thing that this pushes on the stack, so popping to it frees its branches too. */
export function startGuessSearch(node: Node, guess: i32, beta: f64): GuessSearch {
  countNode(node.count);
  const buckets = split(guess, node.blocks, node.count);
  for (let bucket = 0; bucket < buckets; bucket++) cursors[bucket] = bucketTotals[bucket] = 0;
  for (let i = node.count - 1; i >= 0; i--) {
    const bucket = bucketOf[i];
    cursors[bucket]++;
    bucketTotals[bucket] += bucketHeaviest[bucket] = problem.weights[node.words[i]];
  }

  const guessSearch = changetype<GuessSearch>(push(offsetof<GuessSearch>()));
  guessSearch.branches = changetype<StaticArray<Node>>(pushInts(buckets));
  guessSearch.count = guessSearch.cheaplyBounded = guessSearch.scanned = 0;
  guessSearch.cost = node.total;
  guessSearch.depth = 1;
  const words = pushInts(node.count);
  for (let bucket = 0, start = 0; bucket < buckets; bucket++) {
    const count = cursors[bucket], total = bucketTotals[bucket];
    cursors[bucket] = start;
    start += count;
    if (bucketCodes[bucket] == problem.winCode) continue;
    const lowerBound = guessLowerBound(total, 0, bucketHeaviest[bucket], node.left == 2 ? 1 : NO_LIMIT);
    guessSearch.cost += lowerBound + (node.left == 1 ? LOSS * total : 0);
    if (count <= 2) guessSearch.depth = max(guessSearch.depth, 1 + count);
    else addBranch(guessSearch, node, bucket, changetype<Ints>(changetype<usize>(words) + 4 * cursors[bucket]), count, lowerBound);
  }
  for (let i = 0; i < node.count; i++) words[cursors[bucketOf[i]]++] = node.words[i];
  guessSearch.unsearched = guessSearch.count;

  for (let i = 0; i < guessSearch.count && guessSearch.cost < beta; i++) {
    const branch = guessSearch.branches[i];
    inheritConstraints(branch, node, guess);
    branch.hash = hashOf(branch);
    const entry = findEntry(branch);
    if (entry) raiseLowerBound(guessSearch, branch, entry);
  }
  return guessSearch;
}
