import { GuessPool } from '../kernel/kernel.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import { guessFloor, overlapBelow } from './cost.ts';
import { GuessSource } from './legality.ts';
import type { RuleSet } from './legality.ts';
import { MoveList, sortHits } from './moves.ts';
import type { Move } from './moves.ts';

/** A position inside the search. */
export interface SearchNode {
  /** Heaviest first. */
  readonly words: WordSet;
  readonly total: number;
  readonly left: number;
  readonly rules: RuleSet;
  readonly source: GuessSource;
}

export const NO_GUESS = -1;
const NO_GUESSES = new GuessPool(new Int32Array(0));
/** The best guess is usually among the first few of a sorted pool, and its overlap rules out most others. */
const FIRST_LOOK = 128;

export interface NodeFloor {
  /** The lowest floor of any guess, and the guess that has it. */
  readonly floor: number;
  readonly guess: number;
  readonly isExact: boolean;
}

/** Bounds all the guesses at a node with one pass of the kernel. */
export class Scanner {
  constructor(
    private readonly partitioner: Partitioner,
    private readonly weights: Weights,
  ) {}

  /** Stops short, without a guess, on finding that the floor is at least `enough`. */
  floorOf(node: SearchNode, enough = Infinity): NodeFloor {
    const { words, total, left } = node;
    const { hits } = this.partitioner.kernel;
    this.scanCandidates(words);
    let floor = Infinity;
    let guess = -1;
    let overlap = 0;
    for (let i = 0; i < words.length; i++) {
      const each = guessFloor(total, hits[2 * i + 1], this.weights[words[i]], left);
      if (each < floor) {
        floor = each;
        guess = words[i];
        overlap = hits[2 * i + 1];
      }
    }
    const limit = this.usefulOverlap(node, Math.min(floor, enough));
    if (limit >= 0) {
      const pool = node.source.poolFor(node.rules);
      const last = this.scan(pool, node, limit, true) - 1;
      if (last >= 0) {
        guess = pool.ids[hits[2 * last]];
        overlap = hits[2 * last + 1];
        floor = guessFloor(total, overlap, 0, left);
      }
    }
    if (floor > enough) return { floor: enough, guess: NO_GUESS, isExact: false };
    // Too little overlap for any bucket to hold three words.
    return { floor, guess, isExact: overlap < 2 * this.weights[words[words.length - 1]] };
  }

  /** Every guess whose floor is below `beta`, and every candidate. */
  movesBelow(node: SearchNode, beta: number): MoveList {
    const { words, total, left } = node;
    const { hits } = this.partitioner.kernel;
    this.scanCandidates(words);
    const candidates = words.map((guess, i): Move => ({
      guess,
      floor: guessFloor(total, hits[2 * i + 1], this.weights[guess], left),
      isCandidate: true,
    }));
    const limit = this.usefulOverlap(node, beta);
    const pool = limit < 0 ? NO_GUESSES : node.source.poolFor(node.rules);
    const found = limit < 0 ? 0 : this.scan(pool, node, limit, false);
    this.partitioner.meter.work += 8 * found;
    return new MoveList(candidates, sortHits(hits, found, pool.ids, total), total, left);
  }

  /** A guess that leaves all candidates together is never worth making. */
  private usefulOverlap({ words, total, left }: SearchNode, beta: number): number {
    return Math.min(overlapBelow(beta, total, left), total - this.weights[words[0]] - 1);
  }

  private scan(
    pool: GuessPool,
    { words, total }: SearchNode,
    loosest: number,
    improvingOnly: boolean,
  ): number {
    const { kernel, meter, pairWork } = this.partitioner;
    let limit = loosest;
    let count = ableToGain(pool, total - limit);
    if (improvingOnly && pool.gains && count > 4 * FIRST_LOOK) {
      const found = kernel.scan(pool, FIRST_LOOK, words, this.weights, limit, true);
      if (found > 0) limit = kernel.hits[2 * found - 1];
      count = Math.max(FIRST_LOOK, ableToGain(pool, total - limit + Number(found > 0)));
    }
    const found = kernel.scan(pool, count, words, this.weights, limit, improvingOnly);
    const stoppedAtPerfect = improvingOnly && found > 0 && kernel.hits[2 * found - 1] === 0;
    meter.work +=
      200 + words.length * pairWork * (stoppedAtPerfect ? kernel.hits[2 * found - 2] + 16 : count);
    return found;
  }

  private scanCandidates(words: WordSet): void {
    this.partitioner.kernel.scanCandidates(words, this.weights);
    this.partitioner.meter.work += 300 + 2 * words.length ** 2 * this.partitioner.pairWork;
  }
}

/** The node with its guesses in the order of `all` its moves, which lets the scans below it skip most of them. */
export function withSortedGuesses(node: SearchNode, all: MoveList): SearchNode {
  const { ids, overlaps } = all.others;
  let highest = 0;
  for (let i = 0; i < ids.length; i++) highest = Math.max(highest, ids[i]);
  const gains = new Int32Array(highest + 1);
  for (let i = 0; i < ids.length; i++) gains[ids[i]] = node.total - overlaps[i];
  return { ...node, source: new GuessSource(new GuessPool(ids, gains), node.rules) };
}

/** A guess tells no more apart in a subset than it did in the whole, so the tail of a sorted pool needs no look. */
function ableToGain({ ids, gains }: GuessPool, needed: number): number {
  if (!gains) return ids.length;
  let low = 0;
  for (let high = ids.length; low < high;) {
    const middle = (low + high) >> 1;
    if (gains[ids[middle]] >= needed) low = middle + 1;
    else high = middle;
  }
  return low;
}
