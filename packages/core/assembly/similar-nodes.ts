// A lower bound from similar nodes that were already scanned. A guess's gain is the total weight minus its overlap. For
// any sets of words A and B: best gain in A ≤ best gain in B + weight of the words of A that are not in B. This pays
// because guesses that share most letters leave buckets that share most words. In hard mode it holds if A has all of
// B's constraints, since a guess that is legal in A is then legal in B.
import { Ints, push, pushInts } from './memory';
import { Node, Pool, problem } from './node';

/** Smaller nodes are scanned about as quickly as they are compared. */
const MIN_WORDS = 16;
const MAX_WORDS = 4096;
const SETS_KEPT = 1024;

/** A set with more constraints than fit in its header is not stored. Few guesses are legal there, so it scans quickly. */
const MAX_CONSTRAINTS = 2;
const NONE = -1;

/** A stored set has a 16-byte header (its size, best gain and constraints) and a bit per word. This buffer has only the bits. */
const nodeBits = memory.data(MAX_WORDS / 8, 16);
/** Prefix sums: element i is the total weight of the node's i lightest words. */
const lightest = changetype<Ints>(memory.data(4 * MAX_WORDS + 4, 16));

/** Reserves the sets for the nodes below `owner`. */
export function reserveSimilarNodes(pool: Pool, owner: Node): void {
  pool.setsSeen = pool.setBytes = 0;
  if (owner.count < 3 * MIN_WORDS || owner.count > MAX_WORDS) return;
  pool.setBytes = 16 + (((owner.count + 127) >> 7) << 4);
  pool.sets = push(SETS_KEPT * pool.setBytes);
  pool.bitOf = pushInts(problem.root.count);
  pool.weightOfBit = pushInts(owner.count);
  for (let i = 0; i < owner.count; i++) pool.weightOfBit[(pool.bitOf[owner.words[i]] = i)] = problem.weights[owner.words[i]];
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
  if (pool.setBytes == 0 || node.count < MIN_WORDS || node.constraintCount > MAX_CONSTRAINTS) return;
  const set = pool.sets + (pool.setsSeen++ % SETS_KEPT) * pool.setBytes;
  store<i32>(set, node.count);
  store<i32>(set, node.total - overlap, 4);
  for (let i = 0; i < MAX_CONSTRAINTS; i++) store<i32>(set + (i << 2), i < node.constraintCount ? node.constraints[i] : NONE, 8);
  writeBits(node, set + 16);
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function hasConstraint(node: Node, constraint: i32): bool {
  let isFound = constraint == NONE;
  for (let i = 0; i < node.constraintCount && !isFound; i++) isFound = node.constraints[i] == constraint;
  return isFound;
}

/** The weight of the node's words that a set lacks, or `most` if that is less. The heaviest words come first. */
function weightLacking(pool: Pool, bits: usize, most: i32): i32 {
  let weight = 0;
  for (let at = 0; at < pool.setBytes - 16; at += 8)
    for (let rest = load<u64>(nodeBits + at) & ~load<u64>(bits + at); rest != 0; rest &= rest - 1)
      if ((weight += pool.weightOfBit[(at << 3) + <i32>ctz(rest)]) >= most) return most;
  return weight;
}

/** A lower bound on the overlap of every guess at this node, from the stored sets. It stops once that reaches `enough`. */
export function minOverlap(node: Node, enough: f64): i32 {
  const pool = node.pool, bytes = pool.setBytes, count = node.count;
  if (bytes == 0 || count < MIN_WORDS) return 0;
  writeBits(node, nodeBits);
  for (let i = 0; i < count; i++) lightest[i + 1] = lightest[i] + problem.weights[node.words[count - 1 - i]];
  let gain = node.total;
  for (let set = pool.sets, end = set + min(pool.setsSeen, SETS_KEPT) * bytes; set < end && node.total - gain < enough; set += bytes) {
    const itsGain = load<i32>(set, 4);
    if (itsGain + lightest[max(0, count - load<i32>(set))] >= gain) continue;
    let lacking = 0;
    for (let at = 0; at < bytes - 16; at += 16)
      lacking += <i32>(popcnt(load<u64>(nodeBits + at) & ~load<u64>(set + at, 16)) + popcnt(load<u64>(nodeBits + at, 8) & ~load<u64>(set + at, 24)));
    if (itsGain + lightest[lacking] >= gain || !hasConstraint(node, load<i32>(set, 8)) || !hasConstraint(node, load<i32>(set, 12))) continue;
    gain = itsGain + weightLacking(pool, set + 16, gain - itsGain);
  }
  return node.total - gain;
}
