// The state of a search. All of it is on the stack, so that the host can suspend one search and run another.
import { Ints } from './memory';

export const NO_GUESS = -1;

export enum Mode { Normal, Hard, Strict }

@unmanaged
export class Problem {
  mode: Mode;
  /** Distinguishes this search's entries in the transposition table from those of other searches. */
  searchId: i32;
  /** The word ids and weights of the root's candidates, heaviest first. A node's `words` are indexes into these. */
  ids: Ints;
  weights: Ints;
  root: Node;
  winCode: i32;
  /** Whether every candidate is also one of the game's guesses. */
  poolHasCandidates: bool;

  /** The guess being searched at the root, and its cutoff. */
  guess: i32;
  beta: f64;
  /** The most guesses to try at a node. `widthWhenLosing` applies while every guess tried there loses a game. */
  width: i32;
  widthWhenLosing: i32;
  /** How often a width has left guesses untried. */
  truncations: i32;
  /** The stack above this address belongs to the search of `guess`. */
  stackMark: usize;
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
  /** The constraints of hard mode (see legality.ts), and a bit for each place known to be correct. */
  constraints: Ints;
  constraintCount: i32;
  correctPlaces: i32;
  pool: Pool;
  hash: u32;

  /** What the parent knows so far: lower bounds on the node's cost and on the overlap of any guess. */
  lowerBound: f64;
  minOverlap: i32;
  isScanned: bool;
  isExact: bool;
  /** The worst case, in guesses, of the play whose cost was returned last. */
  depth: i32;

  /** Set while the node is being searched: its words as SIMD blocks, and the state of the two loops of search.ts. */
  blocks: usize;
  nodeSearch: NodeSearch | null;
  guessSearch: GuessSearch | null;
}

/** The state of the loop over a node's guesses. */
@unmanaged
export class NodeSearch {
  guess: i32;
  first: i32;
  tried: i32;
  width: i32;
  /** Every guess tried so far loses more than the lower bound does. */
  isLosing: bool;
  /** A guess must cost less than `cutoff` to matter. The best guess so far, `best`, costs `upper`. */
  cutoff: f64;
  lowerBound: f64;
  /** The lowest bound among the guesses tried or pruned so far. It may exceed the cutoff (fail-soft), and is stored. */
  least: f64;
  upper: f64;
  best: i32;
  depth: i32;
  truncationsBefore: i32;
  /** The moves not yet tried, once they are listed. */
  next: usize;
  end: usize;
}

/** The state of the loop over one guess's buckets. */
@unmanaged
export class GuessSearch {
  /** The buckets that need a search, largest first. */
  branches: StaticArray<Node>;
  count: i32;
  cheaplyBounded: i32;
  scanned: i32;
  unsearched: i32;
  /** The guess's cost so far. A branch that is not searched yet counts at its lower bound. */
  cost: f64;
  depth: i32;
}

/** The guesses that the nodes of one subtree choose from, with the caches that their scans share. */
@unmanaged
export class Pool {
  ids: Ints;
  count: i32;
  blocks: usize;
  /** For each block: an upper bound on the gain (total weight − overlap) of every guess from that block on. */
  gains: Ints | null;
  /** The feedback cache: for each word, the address of its row of feedback for every guess, and how much is filled. */
  rows: Ints | null;
  filled: Ints;
  rowsEnd: usize;
  /** If this is not the current epoch, another search may have overwritten the rows. */
  epoch: i32;
  /** A ring buffer of the nodes scanned with this pool. See similar-nodes.ts. */
  sets: usize;
  setBytes: i32;
  setsSeen: i32;
  bitOf: Ints;
  weightOfBit: Ints;
}

export let problem = changetype<Problem>(0);

export function setProblem(address: usize): void {
  problem = changetype<Problem>(address);
}

@unmanaged
export class Move {
  /** 2 × the lower bound, plus 1 for a non-candidate, so that candidates come first on a tie. */
  sortKey: u64;
  guess: i32;
  overlap: i32;

  @inline get lowerBound(): f64 {
    return <f64>(this.sortKey >> 1);
  }
}

export const MOVE_BYTES = 16;
