// A scan finds the overlaps of many guesses at one node. Its results are valid only until the next scan.
import { feedbackBytes, feedbackOfBlock } from './feedback';
import { fillRows } from './guess-pool';
import { legalLanes } from './legality';
import { Ints, reserve, reserveInts, UNSET } from './memory';
import { Node, problem } from './node';
import { feedback, findOverlaps, overlaps, setAnswers, setLimit } from './overlap';
import { lanesAbleToMake, setUpPrefilter } from './prefilter';
import { blockBytes, bytesInBlocks, lanesBefore, toBlocks, wordAt } from './words';

const ROW_STEP = 256;

/** The guesses found, and their overlaps. */
export let hitIds: Ints = UNSET, hitOverlaps: Ints = UNSET;
/** The candidates of the node last passed to `selectNode`. */
export let answerIds: Ints = UNSET, answerWeights: Ints = UNSET;
let answerWords: Ints = UNSET, answerRows: Ints = UNSET, answerBlocks: usize;

/** The work counter. A guess tried or a scan counts as one node, plus one for every 4,096 pairs of words compared. */
export let nodes = 0;

export function countNode(pairs: i64): void {
  nodes += 1 + <i32>(pairs >> 12);
}

/** Returns the node count and resets it. */
export function takeNodes(): i32 {
  const taken = nodes;
  nodes = 0;
  return taken;
}

export function reserveScans(count: i32): void {
  hitIds = reserveInts(count);
  hitOverlaps = reserveInts(count);
  answerIds = reserveInts(count);
  answerWeights = reserveInts(count);
  answerWords = reserveInts(count);
  answerRows = reserveInts(count);
  answerBlocks = reserve(bytesInBlocks(count));
}

/** Makes this the node that the following scans work on. */
export function selectNode(node: Node): void {
  for (let i = 0; i < node.count; i++) {
    answerWords[i] = <i32>wordAt((answerIds[i] = problem.ids[node.words[i]]));
    answerWeights[i] = problem.weights[node.words[i]];
  }
  setAnswers(answerWeights, node.count, node.total);
}

function gatherFeedback(first: i32, count: i32): void {
  for (let plane = 0, stride = feedbackBytes(), rows = answerRows; plane < stride; plane += 16) {
    const inRow = (first >> 4) * stride + plane;
    for (let i = 0, out = feedback + plane; i < count; i++, out += stride) v128.store(out, v128.load(rows[i] + inRow));
  }
}

/** The fewest buckets that can keep the overlap within the limit. */
function bucketsNeeded(node: Node, limit: i32): i32 {
  let buckets = 0;
  for (let overlap = node.total; overlap > limit && buckets < node.count; buckets++) overlap -= answerWeights[buckets];
  return buckets;
}

/** Finds the overlap of each candidate as a guess. */
export function scanCandidates(node: Node): void {
  const count = node.count;
  toBlocks(answerIds, count, answerBlocks);
  setLimit(node.total);
  for (let first = 0; first < count; first += 16) {
    feedbackOfBlock(answerBlocks + (first >> 4) * blockBytes, answerWords, count, feedback);
    findOverlaps(lanesBefore(count - first));
    for (let i = first; i < min(count, first + 16); i++) hitOverlaps[i] = overlaps[i - first];
  }
  countNode(<i64>count * count);
}

/**
 * Lists the legal guesses in part of the node's pool whose overlap is at most `limit`, and returns their number.
 * With `improvingOnly` each hit lowers the limit, so that the last is the best.
 */
export function scanPool(node: Node, from: i32, to: i32, limit: i32, improvingOnly: bool): i32 {
  const pool = node.pool, rows = pool.rows, gains = pool.gains, count = node.count;
  if (rows) for (let i = 0; i < count; i++) answerRows[i] = rows[node.words[i]];
  setLimit(limit);
  const usesPrefilter = setUpPrefilter(answerWords, count);
  let buckets = bucketsNeeded(node, limit);
  let found = 0, first = from;
  for (; first < to && limit >= 0; first += 16) {
    // A guess gains no more on a subset than on the whole set, so no later guess can be within the limit.
    if (gains && gains[first >> 4] < node.total - limit) break;
    const block = pool.blocks + (first >> 4) * blockBytes;
    if (rows && first % ROW_STEP == 0) fillRows(node, first, min(pool.count, first + ROW_STEP));
    let lanes = lanesBefore(to - first);
    if (node.constraintCount > 0) lanes &= legalLanes(node, block);
    if (usesPrefilter && lanes != 0) lanes &= lanesAbleToMake(buckets, block);
    if (lanes == 0) continue;
    if (rows) gatherFeedback(first, count);
    else feedbackOfBlock(block, answerWords, count, feedback);

    for (lanes = findOverlaps(lanes); lanes != 0; lanes &= lanes - 1) {
      const overlap = overlaps[ctz(lanes)];
      if (overlap > limit) continue;
      hitIds[found] = pool.ids[first + ctz(lanes)];
      hitOverlaps[found++] = overlap;
      if (!improvingOnly) continue;
      setLimit((limit = overlap - 1));
      buckets = bucketsNeeded(node, limit);
    }
  }
  countNode(<i64>count * (first - from));
  return found;
}
