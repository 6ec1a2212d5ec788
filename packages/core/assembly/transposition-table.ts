// The transposition table: the known bounds of each node. Whole keys are compared, so a hash collision cannot spoil a
// proof. The table is cleared when it is full, so an entry is valid only until the next one is added.
import { Ints, reserve, reserveInts, UNSET } from './memory';
import { NO_GUESS, Node, problem } from './node';

@unmanaged
export class Entry {
  /** A proven lower bound on the node's cost. */
  lower: f64;
  /** The cost of the best play found, which starts with `best`. Until there is one, `best` is the first to try. */
  upper: f64;
  /** A search whose two widths add up to `narrowWidth` found no play below `narrowLower`. This is not a proof. */
  narrowLower: f64;
  narrowWidth: i32;
  best: i32;
  depth: i32;
  next: Entry | null;
  /** The key. The node's words and constraints follow the entry in memory. */
  hash: u32;
  searchId: i32;
  left: i32;
  count: i32;
  constraintCount: i32;
}

const BYTES_PER_CHAIN = 256;

let chains: Ints = UNSET, chainMask: u32;
let start: usize, top: usize, end: usize;

export function reserveTable(bytes: i32, largestKey: i32): void {
  chainMask = <u32>-1 >> clz(bytes / BYTES_PER_CHAIN | 2) >> 1;
  chains = reserveInts(chainMask + 1);
  // One entry may run past the end.
  top = start = reserve(bytes + offsetof<Entry>() + 4 * largestKey + 8);
  end = start + bytes;
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function keyOf(entry: Entry): Ints {
  return changetype<Ints>(changetype<usize>(entry) + offsetof<Entry>());
}

// @ts-expect-error: AssemblyScript allows decorators on functions
@inline
function endOf(entry: Entry): usize {
  return (changetype<usize>(keyOf(entry)) + 4 * (entry.count + entry.constraintCount) + 7) & ~7;
}

/** Clears only the chains in use, so a small search does not pay for a large table. */
export function clearTable(): void {
  for (let at = start; at < top; at = endOf(changetype<Entry>(at))) chains[changetype<Entry>(at).hash & chainMask] = 0;
  top = start;
}

export function hashOf(node: Node): u32 {
  let hash = <u32>node.left;
  for (let i = 0; i < node.count; i++) hash = (rotl(hash, 13) ^ node.words[i]) * 0x9e3779b1;
  for (let i = 0; i < node.constraintCount; i++) hash = (rotl(hash, 13) ^ node.constraints[i]) * 0x9e3779b1;
  return hash ^ (hash >> 15);
}

function keyMatches(entry: Entry, node: Node): bool {
  if (entry.searchId != problem.searchId || entry.left != node.left) return false;
  if (entry.count != node.count || entry.constraintCount != node.constraintCount) return false;
  const key = keyOf(entry);
  for (let i = 0; i < node.count; i++) if (key[i] != node.words[i]) return false;
  for (let i = 0; i < node.constraintCount; i++) if (key[node.count + i] != node.constraints[i]) return false;
  return true;
}

export function findEntry(node: Node): Entry | null {
  let entry = changetype<Entry | null>(chains[node.hash & chainMask]);
  while (entry && !(entry.hash == node.hash && keyMatches(entry, node))) entry = entry.next;
  return entry;
}

export function addEntry(node: Node): Entry {
  if (top >= end) clearTable();
  const entry = changetype<Entry>(top);
  entry.best = NO_GUESS;
  entry.narrowWidth = 0;
  entry.hash = node.hash;
  entry.searchId = problem.searchId;
  entry.left = node.left;
  entry.count = node.count;
  entry.constraintCount = node.constraintCount;
  const key = keyOf(entry);
  for (let i = 0; i < node.count; i++) key[i] = node.words[i];
  for (let i = 0; i < node.constraintCount; i++) key[node.count + i] = node.constraints[i];
  entry.next = changetype<Entry | null>(chains[node.hash & chainMask]);
  chains[node.hash & chainMask] = changetype<i32>(entry);
  top = endOf(entry);
  return entry;
}
