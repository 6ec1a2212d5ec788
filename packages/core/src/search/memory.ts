import { GuessPool } from '../kernel/kernel.ts';
import type { Weights } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import type { Position } from '../position/position.ts';
import type { Mode } from '../rules/mode.ts';
import { effectiveLimit } from './cost.ts';
import { GuessSource, Legality } from './legality.ts';

import { Scanner } from './scanner.ts';
import type { SearchNode } from './scanner.ts';
import { Search } from './search.ts';
import { Table } from './table.ts';

export interface Root {
  readonly search: Search;
  readonly node: SearchNode;
}

interface Context {
  readonly guesses: Int32Array;
  readonly weights: Weights;
  readonly mode: Mode;
  readonly search: Search;
  readonly legality: Legality;
  readonly source: GuessSource;
}

const CONTEXTS_KEPT = 4;

/** Owns the search's table for one index, and starts searches that share what earlier ones learned. */
export class SearchMemory {
  private table?: Table;

  private readonly pools = new WeakMap<Int32Array, GuessPool>();
  private contexts: Context[] = [];
  private ruleSets = 0;

  constructor(
    private readonly partitioner: Partitioner,
    private readonly tableBytes: number,
  ) {}

  rootOf(position: Position): Root {
    const { words, weights, total } = position.covered;
    const { search, legality, source } = this.contextFor(position.guesses, weights, position.game.mode);
    const left = effectiveLimit(position.guessesLeft, words.length + 1);
    return { search, node: { words, total, left, rules: legality.root, source } };
  }

  /** Table entries hold for one set of guesses, weights and mode, so each gets rule sets of its own. */
  private contextFor(guesses: Int32Array, weights: Weights, mode: Mode): Context {
    const { partitioner, pools } = this;
    let context = this.contexts.find(
      (each) => each.guesses === guesses && each.weights === weights && each.mode === mode,
    );
    if (!context) {
      // Made on first use, since an answer from the book needs none.
      this.table ??= new Table(this.tableBytes, partitioner.index.size);
      const legality = new Legality(partitioner, mode, () => ++this.ruleSets);
      const search = new Search(
        partitioner,
        weights,
        new Scanner(partitioner, weights),
        this.table,
        legality,
      );
      if (!pools.has(guesses)) pools.set(guesses, new GuessPool(guesses));
      context = {
        guesses,
        weights,
        mode,
        search,
        legality,
        source: new GuessSource(pools.get(guesses)!, legality.root),
      };
    }
    this.contexts = [context, ...this.contexts.filter((each) => each !== context)].slice(0, CONTEXTS_KEPT);
    return context;
  }
}
