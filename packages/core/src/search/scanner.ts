import { ANY_OVERLAP, GuessPool } from '../kernel/kernel.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Lexicon } from '../position/lexicon.ts';
import type { Mode } from '../rules/mode.ts';
import { guessFloor, overlapBelow } from './cost.ts';
import { GuessSource } from './legality.ts';
import type { RuleSet } from './legality.ts';
import { idsOfMoves, MoveList, packMove } from './moves.ts';
import type { Move } from './moves.ts';
import type { RedundancyFilter, Reduction } from './redundant.ts';

/** A position inside the search. */
export interface SearchNode {
  /** Heaviest first. */
  readonly words: WordSet;
  readonly total: number;
  readonly left: number;
  readonly rules: RuleSet;
  readonly source: GuessSource;
}

export interface Outlook {
  /** The lowest floor of any guess, and the guess that has it. */
  readonly floor: number;
  readonly guess: number;
  readonly isExact: boolean;
}

/** Bounds all the guesses at a node with one pass of the kernel. */
export class Scanner {
  constructor(
    private readonly lexicon: Lexicon,
    private readonly weights: Weights,
    private readonly mode: Mode,
    private readonly filter: RedundancyFilter,
  ) {}

  outlook(node: SearchNode): Outlook {
    const { words, total, left } = node;
    const { hits } = this.lexicon.kernel;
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
    const limit = this.usefulOverlap(node, floor);
    if (limit >= 0) {
      const pool = node.source.poolFor(node.rules);
      const last = this.scan(pool, words, limit, true) - 1;
      if (last >= 0) {
        guess = pool.ids[hits[2 * last]];
        overlap = hits[2 * last + 1];
        floor = guessFloor(total, overlap, 0, left);
      }
    }
    // Too little overlap for any bucket to hold three words.
    return { floor, guess, isExact: overlap < 2 * this.weights[words[words.length - 1]] };
  }

  /** Every guess whose floor is below `beta`, and every candidate. */
  movesBelow(node: SearchNode, beta: number): MoveList {
    const { words, total, left } = node;
    const { hits } = this.lexicon.kernel;
    this.scanCandidates(words);
    const candidates = words.map((guess, i): Move => ({
      guess,
      floor: guessFloor(total, hits[2 * i + 1], this.weights[guess], left),
      isCandidate: true,
    }));
    const limit = this.usefulOverlap(node, beta);
    const others =
      limit < 0 ? new Float64Array(0) : this.packedMoves(node.source.poolFor(node.rules), words, limit);
    return new MoveList(candidates, others, total, left);
  }

  /** The same node without its redundant guesses, if there are enough guesses to be worth the trouble. */
  reduce(node: SearchNode): (Reduction & { node: SearchNode; guesses: Int32Array }) | undefined {
    const { ids } = node.source.poolFor(node.rules);
    if (ids.length < 256 || !this.filter.covers(ids.length, this.mode)) return undefined;
    const reduction = this.filter.reduce(ids, node.words, this.mode);
    this.lexicon.meter.work += 20_000 + 60 * ids.length;
    // With the best splitters first, later scans find a tight limit at once and give up on the rest early.
    const sorted = this.packedMoves(new GuessPool(reduction.kept), node.words, ANY_OVERLAP).sort();
    const pool = new GuessPool(idsOfMoves(sorted));
    return { ...reduction, guesses: ids, node: { ...node, source: new GuessSource(pool, node.rules) } };
  }

  /** A guess that leaves all candidates together is never worth making. */
  private usefulOverlap({ words, total, left }: SearchNode, beta: number): number {
    return Math.min(overlapBelow(beta, total, left), total - this.weights[words[0]] - 1);
  }

  private packedMoves(pool: GuessPool, words: WordSet, limit: number): Float64Array {
    const { hits } = this.lexicon.kernel;
    const packed = new Float64Array(this.scan(pool, words, limit, false));
    for (let i = 0; i < packed.length; i++) packed[i] = packMove(hits[2 * i + 1], pool.ids[hits[2 * i]]);
    this.lexicon.meter.work += 50 * packed.length;
    return packed;
  }

  private scan(pool: GuessPool, words: WordSet, limit: number, improvingOnly: boolean): number {
    const { kernel, meter, pairWork } = this.lexicon;
    const found = kernel.scan(pool, words, this.weights, limit, improvingOnly);
    const stoppedAtPerfect = improvingOnly && found > 0 && kernel.hits[2 * found - 1] === 0;
    meter.work +=
      200 + words.length * pairWork * (stoppedAtPerfect ? kernel.hits[2 * found - 2] + 16 : pool.ids.length);
    return found;
  }

  private scanCandidates(words: WordSet): void {
    this.lexicon.kernel.scanCandidates(words, this.weights);
    this.lexicon.meter.work += 300 + 2 * words.length ** 2 * this.lexicon.pairWork;
  }
}
