// Guess pools and their feedback cache. A row holds one answer's feedback for every guess in the pool.
import { feedbackBytes, feedbackOfBlock } from './feedback';
import { legalLanes } from './legality';
import { aligned, Ints, popTo, push, pushInts, reserve, reserveInts, UNSET } from './memory';
import { Node, Pool, problem } from './node';
import { feedback } from './overlap';
import { reserveSimilarNodes } from './similar-nodes';
import { blockBytes, bytesInBlocks, lanesBefore, toBlocks, wordAt } from './words';

/** The pool of all the game's guesses. It is unsorted and has no feedback cache. */
export let wholePool = changetype<Pool>(0);
let rowsLimit: usize;
let epoch = 0;
/** The words whose rows are being extended. */
let pendingWords: Ints = UNSET, pendingRows: Ints = UNSET;

export function reservePools(guesses: i32, rowBytes: i32): void {
  wholePool = changetype<Pool>(reserve(offsetof<Pool>()));
  pendingWords = reserveInts(guesses);
  pendingRows = reserveInts(guesses);
  wholePool.ids = reserveInts(guesses);
  wholePool.blocks = reserve(bytesInBlocks(guesses));

  wholePool.rowsEnd = reserve(rowBytes);
  rowsLimit = wholePool.rowsEnd + rowBytes;
}

export function loadGuesses(ids: Ints, count: i32): void {
  memory.copy(changetype<usize>(wholePool.ids), changetype<usize>(ids), count << 2);
  toBlocks(ids, (wholePool.count = count), wholePool.blocks);
}

export function invalidateFeedbackCache(): void {
  epoch++;
}

/**
 * Gives the node its own pool. Its cache goes after its parent's, unless that leaves too little room for deeper nodes.
 */
export function attachPool(node: Node, ids: Ints, count: i32, gains: Ints | null, cachesFeedback: bool): void {
  const pool = changetype<Pool>(push(offsetof<Pool>()));
  pool.ids = ids;
  pool.count = count;
  pool.gains = gains;
  toBlocks(ids, count, (pool.blocks = push(bytesInBlocks(count))));
  pool.rows = null;
  pool.rowsEnd = node.pool.rowsEnd;
  pool.epoch = epoch;
  const rowBytes = ((count + 15) >> 4) * feedbackBytes();
  if (cachesFeedback && <u64>node.count * rowBytes <= <u64>(rowsLimit - pool.rowsEnd) / 4 * 3) {
    const rows = (pool.rows = pushInts(problem.root.count));
    pool.filled = pushInts(problem.root.count);
    for (let i = 0; i < node.count; i++, pool.rowsEnd += rowBytes) {
      rows[node.words[i]] = <i32>pool.rowsEnd;
      pool.filled[node.words[i]] = 0;
    }
  }
  reserveSimilarNodes(pool, node);
  node.pool = pool;
}

/** Most scans stop early, so a row is filled only as far as it is read. */
export function fillRows(node: Node, from: i32, to: i32): void {
  const pool = node.pool, rows = pool.rows!;
  if (pool.epoch != epoch) memory.fill(changetype<usize>(pool.filled), 0, problem.root.count << 2);
  pool.epoch = epoch;
  let count = 0;
  for (let i = 0; i < node.count; i++) {
    const word = node.words[i];
    if (pool.filled[word] >= to) continue;
    pool.filled[word] = to;
    pendingWords[count] = <i32>wordAt(problem.ids[word]);
    pendingRows[count++] = rows[word];
  }
  for (let at = from; at < to && count > 0; at += 16) {
    feedbackOfBlock(pool.blocks + (at >> 4) * blockBytes, pendingWords, count, feedback);
    for (let plane = 0, stride = feedbackBytes(); plane < stride; plane += 16)
      for (let i = 0, inRow = (at >> 4) * stride + plane; i < count; i++) v128.store(pendingRows[i] + inRow, v128.load(feedback + i * stride + plane));
  }
}

/** Gives the node a pool of only its legal guesses, so that scans waste no SIMD lanes on illegal ones. */
export function keepLegalGuesses(node: Node): void {
  const wider = node.pool, ids = pushInts(wider.count);
  let count = 0;
  for (let first = 0; first < wider.count; first += 16) {
    let lanes = legalLanes(node, wider.blocks + (first >> 4) * blockBytes) & lanesBefore(wider.count - first);
    for (; lanes != 0; lanes &= lanes - 1) ids[count++] = wider.ids[first + ctz(lanes)];
  }
  popTo(changetype<usize>(ids) + aligned(count << 2));
  attachPool(node, ids, count, null, false);
}
