// What is known about each node. Whole keys are compared, so a proof never rests on a hash.
// When full it starts afresh, so an entry is valid only until the next is added.
import { Ints, reserve, reserveInts, UNSET } from './memory';
import { NO_GUESS, Node, problem } from './node';

@unmanaged
export class Entry {
  /** No play costs less. */
  lower: f64;
  /** The cost of the best play found, which starts with `best`. Until there is one, `best` is the first to try. */
  upper: f64;
  /** A search of `narrowWidth` guesses a node finds nothing below `narrowLower`. */
  narrowLower: f64;
  narrowWidth: i32;
  best: i32;
  depth: i32;
  next: Entry | null;
  /** The key, whose words and rule follow the entry. */
  hash: u32;
  serial: i32;
  left: i32;
  count: i32;
  ruleLength: i32;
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
  return (changetype<usize>(keyOf(entry)) + 4 * (entry.count + entry.ruleLength) + 7) & ~7;
}

/** Takes no longer than it took to fill. */
export function clearTable(): void {
  for (let at = start; at < top; at = endOf(changetype<Entry>(at))) chains[changetype<Entry>(at).hash & chainMask] = 0;
  top = start;
}

export function hashOf(node: Node): u32 {
  let hash = <u32>node.left;
  for (let i = 0; i < node.count; i++) hash = (rotl(hash, 13) ^ node.words[i]) * 0x9e3779b1;
  for (let i = 0; i < node.ruleLength; i++) hash = (rotl(hash, 13) ^ node.rule[i]) * 0x9e3779b1;
  return hash ^ (hash >> 15);
}

function holds(entry: Entry, node: Node): bool {
  if (entry.serial != problem.serial || entry.left != node.left) return false;
  if (entry.count != node.count || entry.ruleLength != node.ruleLength) return false;
  const key = keyOf(entry);
  for (let i = 0; i < node.count; i++) if (key[i] != node.words[i]) return false;
  for (let i = 0; i < node.ruleLength; i++) if (key[node.count + i] != node.rule[i]) return false;
  return true;
}

export function findEntry(node: Node): Entry | null {
  let entry = changetype<Entry | null>(chains[node.hash & chainMask]);
  while (entry && !(entry.hash == node.hash && holds(entry, node))) entry = entry.next;
  return entry;
}

export function addEntry(node: Node): Entry {
  if (top >= end) clearTable();
  const entry = changetype<Entry>(top);
  entry.best = NO_GUESS;
  entry.narrowWidth = 0;
  entry.hash = node.hash;
  entry.serial = problem.serial;
  entry.left = node.left;
  entry.count = node.count;
  entry.ruleLength = node.ruleLength;
  const key = keyOf(entry);
  for (let i = 0; i < node.count; i++) key[i] = node.words[i];
  for (let i = 0; i < node.ruleLength; i++) key[node.count + i] = node.rule[i];
  entry.next = changetype<Entry | null>(chains[node.hash & chainMask]);
  chains[node.hash & chainMask] = changetype<i32>(entry);
  top = endOf(entry);
  return entry;
}
