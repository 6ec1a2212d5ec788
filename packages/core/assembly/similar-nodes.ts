// A lower bound from similar nodes that were already scanned. A guess's gain is the total weight minus its overlap. For
// any sets of words A and B: best gain in A ≤ best gain in B + weight of the words of A that are not in B. This pays
// because guesses that share most letters leave buckets that share most words.
import { Ints, push, pushInts } from './memory';
import { Mode, Node, Pool, problem } from './node';

/** Smaller nodes are scanned about as quickly as they are compared. */
const MIN_WORDS = 12;
const MAX_WORDS = 4096;
const SETS_KEPT = 2048;

/** A stored set has a 16-byte header (its size and its best gain) and a bit for each word. This buffer has no header. */
const nodeBits = memory.data(MAX_WORDS / 8, 16);
/** Prefix sums: element i is the total weight of the node's i heaviest words. */
const heaviest = changetype<Ints>(memory.data(4 * MAX_WORDS + 4, 16));

/** Reserves the sets for the nodes below `owner`. Not in hard mode, where nodes differ in their legal guesses. */
export function reserveSimilarNodes(pool: Pool, owner: Node): void {
  pool.setsSeen = pool.setBytes = 0;
  if (problem.mode != Mode.Normal || owner.count < 4 * MIN_WORDS || owner.count > MAX_WORDS) return;
  pool.setBytes = 16 + (((owner.count + 127) >> 7) << 4);
  pool.sets = push(SETS_KEPT * pool.setBytes);
  pool.bitOf = pushInts(problem.root.count);
  for (let i = 0; i < owner.count; i++) pool.bitOf[owner.words[i]] = i;
}

function writeBits(node: Node, bits: usize): void {
  memory.fill(bits, 0, node.pool.setBytes - 16);
  for (let i = 0; i < node.count; i++) {
    const bit = node.pool.bitOf[node.words[i]];
    store<u8>(bits + (bit >> 3), <i32>load<u8>(bits + (bit >> 3)) | (1 << (bit & 7)));
  }
}

/** Stores the node's words, with the fact that no guess has an overlap below `overlap` on them. */
export function rememberScan(node: Node, overlap: i32): void {
  const pool = node.pool;
  if (pool.setBytes == 0 || node.count < MIN_WORDS) return;
  const set = pool.sets + (pool.setsSeen++ % SETS_KEPT) * pool.setBytes;
  store<i32>(set, node.count);
  store<i32>(set, node.total - overlap, 4);
  writeBits(node, set + 16);
}

/** A lower bound on the overlap of every guess at this node, from the stored sets. */
export function minOverlap(node: Node): i32 {
  const pool = node.pool, bytes = pool.setBytes, count = node.count;
  if (bytes == 0 || count < MIN_WORDS) return 0;
  writeBits(node, nodeBits);
  for (let i = 0; i < count; i++) heaviest[i + 1] = heaviest[i] + problem.weights[node.words[i]];
  let gain = node.total;
  for (let set = pool.sets, end = set + min(pool.setsSeen, SETS_KEPT) * bytes; set < end; set += bytes) {
    const itsGain = load<i32>(set, 4);
    if (itsGain + heaviest[max(0, count - load<i32>(set))] >= gain) continue;
    let lacking = 0;
    for (let at = 0; at < bytes - 16; at += 16)
      lacking += <i32>(popcnt(load<u64>(nodeBits + at) & ~load<u64>(set + at, 16)) + popcnt(load<u64>(nodeBits + at, 8) & ~load<u64>(set + at, 24)));
    gain = min(gain, itsGain + heaviest[lacking]);
  }
  return node.total - gain;
}
