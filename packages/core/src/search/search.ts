import type { Weights } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import type { Task } from '../basics/task.ts';
import { effectiveLimit, guessFloor, LOSS, NO_LIMIT, totalWeight } from './cost.ts';
import type { Legality } from './legality.ts';
import { NO_GUESS, withSortedGuesses } from './scanner.ts';
import type { Scanner, SearchNode } from './scanner.ts';
import type { Table } from './table.ts';

/** Every guess at every node: the width of a proof. */
export const FULL_WIDTH = 2 ** 30;
/** With more guesses than this still to try at a node, it pays to sort them all for the scans below. */
const SORT_ABOVE = 40;

interface Branch extends SearchNode {
  /** A lower bound on its cost. */
  floor: number;
  isScanned: boolean;
  isExact: boolean;
}

/** How many guesses to try at each node, and how often that has left some untried. */
export class Pass {
  cuts = 0;
  constructor(readonly width: number) {}
}

const contextOf = ({ rules, left }: SearchNode): number => rules.id * (NO_LIMIT + 1) + left;

/**
 * Branch and bound. A result below `beta` is the cost of a real play; any other is a lower bound.
 * Either is proven if the pass made no cuts meanwhile, and otherwise holds only for the guesses tried.
 */
export class Search {
  constructor(
    readonly partitioner: Partitioner,
    readonly weights: Weights,
    readonly scanner: Scanner,
    private readonly table: Table,
    private readonly legality: Legality,
  ) {}

  *costOfGuess(node: SearchNode, guess: number, beta: number, pass: Pass): Task<number> {
    const branches: Branch[] = [];
    let cost = this.boundGuess(node, guess, beta, branches);
    for (let i = 0; i < branches.length && cost < beta; i++) {
      const branch = branches[i];
      if (!branch.isScanned)
        cost += this.raiseFloor(branch, this.entryFor(branch, branch.floor + beta - cost));
      if (this.partitioner.meter.isDue()) yield;
    }
    // Small branches first: they are quick, and what they add leaves the large ones less room.
    for (let i = branches.length - 1; i >= 0 && cost < beta; i--) {
      const branch = branches[i];
      if (branch.isExact) continue;
      const rest = cost - branch.floor;
      cost = rest + Math.max(branch.floor, yield* this.cost(branch, beta - rest, pass));
    }
    if (this.partitioner.meter.isDue()) yield;
    return cost;
  }

  private *cost(start: SearchNode, beta: number, pass: Pass): Task<number> {
    const { table, scanner } = this;
    let node = start;

    // 1. See whether what is known settles it.
    let entry = this.entryFor(node);
    let floor = table.lower[entry];
    let upper = table.upper[entry];
    let best = table.best[entry];
    if (floor >= beta || floor >= upper) return floor;
    const cutsBefore = pass.cuts;
    if (table.narrowWidth[entry] >= pass.width && table.narrowLower[entry] >= Math.min(upper, beta)) {
      pass.cuts++;
      return Math.min(upper, table.narrowLower[entry]);
    }

    // 2. Try the most promising guess. Often it meets the floor, and no other needs a look.
    const first = best;
    let bar = Math.min(upper, beta);
    const firstCost = yield* this.costOfGuess(node, first, bar, pass);
    if (firstCost < bar) bar = upper = firstCost;

    // 3. Try the others in order of their floors, up to the first that cannot beat the best.
    if (bar > floor && pass.width === 1) pass.cuts++;
    else if (bar > floor) {
      const moves = scanner.movesBelow(node, bar);
      if (Math.min(moves.others.ids.length, pass.width) > SORT_ABOVE)
        node = withSortedGuesses(node, scanner.movesBelow(node, Infinity));
      for (let move = moves.next(), tried = 1; move && move.floor < bar; move = moves.next()) {
        if (move.guess === first) continue;
        if (++tried > pass.width) {
          pass.cuts++;
          break;
        }
        const cost = yield* this.costOfGuess(node, move.guess, bar, pass);
        if (cost < bar) {
          bar = upper = cost;
          best = move.guess;
        }
      }
    }

    // 4. Record that nothing is below the bar. The table may have changed meanwhile.
    entry = this.entryFor(node);
    if (upper < table.upper[entry]) {
      table.upper[entry] = upper;
      table.best[entry] = best;
    }
    floor = Math.min(bar, table.upper[entry]);
    if (pass.cuts === cutsBefore) table.lower[entry] = Math.max(table.lower[entry], floor);
    else if (pass.width >= table.narrowWidth[entry]) {
      table.narrowWidth[entry] = pass.width;
      table.narrowLower[entry] = floor;
    }
    return floor;
  }

  /** The most guesses that any candidate takes under the best play found after this guess. */
  *worstCase(node: SearchNode, guess: number, pass: Pass): Task<number> {
    let worst = 1;
    for (const { code, words } of this.partitioner.partition(guess, node.words)) {
      if (code === this.partitioner.winCode) continue;
      let rest = words.length;
      if (rest > 2) {
        const branch = this.branchOf(node, guess, code, words, totalWeight(words, this.weights));
        if (this.table.upper[this.entryFor(branch)] === Infinity) yield* this.cost(branch, Infinity, pass);
        rest = yield* this.worstCase(branch, this.table.best[this.entryFor(branch)], pass);
      }
      worst = Math.max(worst, 1 + rest);
    }
    return worst;
  }

  /** Adds up the bounds that need no scan. Lists the buckets that need a search, largest first. */
  private boundGuess(node: SearchNode, guess: number, beta: number, branches: Branch[]): number {
    const { table, weights, partitioner } = this;
    let cost = node.total;
    for (const { code, words } of partitioner.partition(guess, node.words)) {
      if (code === partitioner.winCode) continue;
      const total = totalWeight(words, weights);
      if (node.left === 1) cost += LOSS * total;
      const floor = guessFloor(total, 0, weights[words[0]], node.left === 2 ? 1 : NO_LIMIT);
      cost += floor;
      if (words.length <= 2) continue;
      const branch = this.branchOf(node, guess, code, words, total);
      branch.floor = floor;
      let at = branches.length;
      for (; at > 0 && branches[at - 1].words.length < words.length; at--) branches[at] = branches[at - 1];
      branches[at] = branch;
    }
    for (let i = 0; i < branches.length && cost < beta; i++) {
      const branch = branches[i];
      const entry = table.find(branch.words, contextOf(branch));
      if (entry !== 0) cost += this.raiseFloor(branch, entry);
    }
    return cost;
  }

  private raiseFloor(branch: Branch, entry: number): number {
    const gain = this.table.lower[entry] - branch.floor;
    branch.floor += gain;
    branch.isScanned = this.table.best[entry] !== NO_GUESS;
    branch.isExact = branch.floor === this.table.upper[entry];
    return gain;
  }

  private branchOf(node: SearchNode, guess: number, code: number, words: number[], total: number): Branch {
    const left = node.left === NO_LIMIT ? NO_LIMIT : effectiveLimit(node.left - 1, words.length);
    const rules = this.legality.after(node.rules, guess, code);
    return { words, total, left, rules, source: node.source, floor: 0, isScanned: false, isExact: false };
  }

  /** The node's entry, scanned in full unless a floor of `enough` can be had for less. */
  private entryFor(node: SearchNode, enough = Infinity): number {
    const { table } = this;
    let entry = table.find(node.words, contextOf(node));
    if (entry !== 0 && table.best[entry] !== NO_GUESS) return entry;
    const { floor, guess, isExact } = this.scanner.floorOf(node, enough);
    entry ||= table.add(node.words, contextOf(node));
    table.lower[entry] = floor;
    table.upper[entry] = isExact ? floor : Infinity;
    table.best[entry] = guess;
    return entry;
  }
}
