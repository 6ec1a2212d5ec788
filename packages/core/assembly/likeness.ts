// Bounds a node by those like it. Guesses that share most letters leave buckets that share most words, and no guess
// tells more apart in one set than it does in another plus the weight of the words that the other lacks.
import { Ints, push, pushInts } from './memory';
import { Mode, Node, Pool, problem } from './node';

/** Smaller nodes are scanned about as quickly as they are compared. */
const FEWEST_WORDS = 12;
const MOST_WORDS = 4096;
const SETS_KEPT = 2048;

/** A set is a header of 16 bytes, with its size and the most that any guess gains in it, and a bit for each word. */
const inHand = memory.data(MOST_WORDS / 8, 16);
/** The weight of the node's first words. */
const heaviest = changetype<Ints>(memory.data(4 * MOST_WORDS + 4, 16));

/** Makes room for the nodes below the one that owns the pool. In hard mode each has other guesses, so none is alike. */
export function keepLikenesses(pool: Pool, owner: Node): void {
  pool.setsSeen = pool.setBytes = 0;
  if (problem.mode != Mode.Normal || owner.count < 4 * FEWEST_WORDS || owner.count > MOST_WORDS) return;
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

/** Notes that a scan found no guess with less overlap. */
export function rememberScan(node: Node, overlap: i32): void {
  const pool = node.pool;
  if (pool.setBytes == 0 || node.count < FEWEST_WORDS) return;
  const set = pool.sets + (pool.setsSeen++ % SETS_KEPT) * pool.setBytes;
  store<i32>(set, node.count);
  store<i32>(set, node.total - overlap, 4);
  writeBits(node, set + 16);
}

/** No guess has less overlap than this. */
export function leastOverlap(node: Node): i32 {
  const pool = node.pool, bytes = pool.setBytes, count = node.count;
  if (bytes == 0 || count < FEWEST_WORDS) return 0;
  writeBits(node, inHand);
  for (let i = 0; i < count; i++) heaviest[i + 1] = heaviest[i] + problem.weights[node.words[i]];
  let gain = node.total;
  for (let set = pool.sets, end = set + min(pool.setsSeen, SETS_KEPT) * bytes; set < end; set += bytes) {
    const itsGain = load<i32>(set, 4);
    if (itsGain + heaviest[max(0, count - load<i32>(set))] >= gain) continue;
    let lacking = 0;
    for (let at = 0; at < bytes - 16; at += 16)
      lacking += <i32>(popcnt(load<u64>(inHand + at) & ~load<u64>(set + at, 16)) + popcnt(load<u64>(inHand + at, 8) & ~load<u64>(set + at, 24)));
    gain = min(gain, itsGain + heaviest[lacking]);
  }
  return node.total - gain;
}
