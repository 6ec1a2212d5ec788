// Pools of guesses, and their rows: feedback that the scans below a node would otherwise work out again and again.
import { feedbackBytes, feedbackOfBlock } from './feedback';
import { legalLanes } from './legality';
import { keepLikenesses } from './likeness';
import { aligned, Ints, popTo, push, pushInts, reserve, reserveInts, UNSET } from './memory';
import { Node, Pool, problem } from './node';
import { feedback } from './overlap';
import { blockBytes, bytesInBlocks, lanesBefore, toBlocks, wordAt } from './words';

/** Every guess of the game. It has no gains and no rows. */
export let wholePool = changetype<Pool>(0);
let rowsLimit: usize;
let turn = 0;
/** The words whose rows are being extended. */
let shortWords: Ints = UNSET, shortRows: Ints = UNSET;

export function reservePools(guesses: i32, rowBytes: i32): void {
  wholePool = changetype<Pool>(reserve(offsetof<Pool>()));
  shortWords = reserveInts(guesses);
  shortRows = reserveInts(guesses);
  wholePool.ids = reserveInts(guesses);
  wholePool.blocks = reserve(bytesInBlocks(guesses));
  
  wholePool.rowsEnd = reserve(rowBytes);
  rowsLimit = wholePool.rowsEnd + rowBytes;
}

export function loadGuesses(ids: Ints, count: i32): void {
  memory.copy(changetype<usize>(wholePool.ids), changetype<usize>(ids), count << 2);
  toBlocks(ids, (wholePool.count = count), wholePool.blocks);
}

export function forgetRows(): void {
  turn++;
}

/** Gives the node a pool of its own. The rows follow its parent's, if that leaves room for its children's. */
export function adoptPool(node: Node, ids: Ints, count: i32, gains: Ints | null, keepsRows: bool): void {
  const pool = changetype<Pool>(push(offsetof<Pool>()));
  pool.ids = ids;
  pool.count = count;
  pool.gains = gains;
  toBlocks(ids, count, (pool.blocks = push(bytesInBlocks(count))));
  pool.rows = null;
  pool.rowsEnd = node.pool.rowsEnd;
  pool.turn = turn;
  const rowBytes = ((count + 15) >> 4) * feedbackBytes();
  if (keepsRows && <u64>node.count * rowBytes <= <u64>(rowsLimit - pool.rowsEnd) / 4 * 3) {
    const rows = (pool.rows = pushInts(problem.root.count));
    pool.filled = pushInts(problem.root.count);
    for (let i = 0; i < node.count; i++, pool.rowsEnd += rowBytes) {
      rows[node.words[i]] = <i32>pool.rowsEnd;
      pool.filled[node.words[i]] = 0;
    }
  }
  keepLikenesses(pool, node);
  node.pool = pool;
}

/** Most scans stop early, so a row is filled only as far as it is read. */
export function fillRows(node: Node, from: i32, to: i32): void {
  const pool = node.pool, rows = pool.rows!;
  if (pool.turn != turn) memory.fill(changetype<usize>(pool.filled), 0, problem.root.count << 2);
  pool.turn = turn;
  let count = 0;
  for (let i = 0; i < node.count; i++) {
    const word = node.words[i];
    if (pool.filled[word] >= to) continue;
    pool.filled[word] = to;
    shortWords[count] = <i32>wordAt(problem.ids[word]);
    shortRows[count++] = rows[word];
  }
  for (let at = from; at < to && count > 0; at += 16) {
    feedbackOfBlock(pool.blocks + (at >> 4) * blockBytes, shortWords, count, feedback);
    for (let plane = 0, stride = feedbackBytes(); plane < stride; plane += 16)
      for (let i = 0, inRow = (at >> 4) * stride + plane; i < count; i++) v128.store(shortRows[i] + inRow, v128.load(feedback + i * stride + plane));
  }
}

/** Gives the node a pool of just the guesses that are legal there, so that scans have no gaps. */
export function narrowPool(node: Node): void {
  const wider = node.pool, ids = pushInts(wider.count);
  let count = 0;
  for (let first = 0; first < wider.count; first += 16) {
    let lanes = legalLanes(node, wider.blocks + (first >> 4) * blockBytes) & lanesBefore(wider.count - first);
    for (; lanes != 0; lanes &= lanes - 1) ids[count++] = wider.ids[first + ctz(lanes)];
  }
  popTo(changetype<usize>(ids) + aligned(count << 2));
  adoptPool(node, ids, count, null, false);
}