// The state of a search. All of it is on the stack, so that the host can put one search aside for another.
import { Ints } from './memory';

export const NO_GUESS = -1;

export enum Mode { Normal, Hard, Strict }

@unmanaged
export class Problem {
  mode: Mode;
  /** Tells this search's entries in the table from any other's. */
  serial: i32;
  /** Of the root's candidates, heaviest first. A node's words are indexes into these. */
  ids: Ints;
  weights: Ints;
  root: Node;
  winCode: i32;
  /** The guess being rated at the root, how many to try at each node, and how often that has left some untried. */
  guess: i32;
  beta: f64;
  width: i32;
  cuts: i32;
  /** The stack above this belongs to that rating. */
  mark: usize;
}

/** A position in the search. */
@unmanaged
export class Node {
  words: Ints;
  count: i32;
  total: i32;
  left: i32;
  /** The feedback that led here. */
  code: i32;
  /** What the mode requires of a guess, and a bit for each place known correct. */
  rule: Ints;
  ruleLength: i32;
  fixed: i32;
  pool: Pool;
  hash: u32;

  /** What the parent knows: no play costs less than the floor. */
  floor: f64;
  leastOverlap: i32;
  isScanned: bool;
  isExact: bool;
  /** The most guesses that any word takes in the play behind the latest cost. */
  depth: i32;

  /** While it is being searched: its words in blocks, how far the choice has got, and the guess under way. */
  blocks: usize;
  choice: Choice | null;
  trial: Trial | null;
}

/** The search for a node's best guess. */
@unmanaged
export class Choice {
  guess: i32;
  first: i32;
  tried: i32;
  width: i32;
  /** A guess must cost less than the bar. The best so far costs `upper`. */
  bar: f64;
  floor: f64;
  upper: f64;
  best: i32;
  depth: i32;
  cutsBefore: i32;
  /** The moves not yet tried, once they are listed. */
  next: usize;
  end: usize;
}

/** The search of one guess. */
@unmanaged
export class Trial {
  /** The buckets that need a search, largest first. */
  branches: StaticArray<Node>;
  count: i32;
  glanced: i32;
  scanned: i32;
  unsearched: i32;
  /** With the floor of each branch not yet searched. */
  cost: f64;
  depth: i32;
}

/** Guesses that are scanned together again and again. */
@unmanaged
export class Pool {
  ids: Ints;
  count: i32;
  blocks: usize;
  /** For each block: no guess from there on tells more weight apart at the node that sorted them, nor below it. */
  gains: Ints | null;
  /** By word: its feedback for every guess, and how much of that is filled in. */
  rows: Ints | null;
  filled: Ints;
  rowsEnd: usize;
  /** Another search may have used the rows meanwhile. */
  turn: i32;
  /** The nodes that were scanned with it, as likeness.ts keeps them. */
  sets: usize;
  setBytes: i32;
  setsSeen: i32;
  bitOf: Ints;
}

export let problem = changetype<Problem>(0);

export function setProblem(address: usize): void {
  problem = changetype<Problem>(address);
}
