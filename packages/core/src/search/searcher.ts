import { GuessPool } from '../kernel/kernel.ts';
import type { Weights } from '../kernel/kernel.ts';
import type { Lexicon } from '../position/lexicon.ts';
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

interface Setup {
  readonly guesses: Int32Array;
  readonly weights: Weights;
  readonly mode: Mode;
  readonly search: Search;
  readonly legality: Legality;
  readonly source: GuessSource;
}

const SETUPS_KEPT = 4;

/** Owns the search's memory for one lexicon, and starts searches that share what earlier ones learned. */
export class Searcher {
  private table?: Table;

  private readonly pools = new WeakMap<Int32Array, GuessPool>();
  private setups: Setup[] = [];
  private ruleSets = 0;

  constructor(
    private readonly lexicon: Lexicon,
    private readonly tableBytes: number,
  ) {}

  rootOf(position: Position): Root {
    const { words, weights, total } = position.covered;
    const { search, legality, source } = this.setupFor(position.guesses, weights, position.game.mode);
    const left = effectiveLimit(position.guessesLeft, words.length + 1);
    return { search, node: { words, total, left, rules: legality.root, source } };
  }

  /** Table entries hold for one set of guesses, weights and mode, so each gets rule sets of its own. */
  private setupFor(guesses: Int32Array, weights: Weights, mode: Mode): Setup {
    const { lexicon, pools } = this;
    let setup = this.setups.find(
      (each) => each.guesses === guesses && each.weights === weights && each.mode === mode,
    );
    if (!setup) {
      // Made on first use, since an answer from the book needs none.
      this.table ??= new Table(this.tableBytes, lexicon.index.size);
      const legality = new Legality(lexicon, mode, () => ++this.ruleSets);
      const search = new Search(lexicon, weights, new Scanner(lexicon, weights), this.table, legality);
      if (!pools.has(guesses)) pools.set(guesses, new GuessPool(guesses));
      setup = {
        guesses,
        weights,
        mode,
        search,
        legality,
        source: new GuessSource(pools.get(guesses)!, legality.root),
      };
    }
    this.setups = [setup, ...this.setups.filter((each) => each !== setup)].slice(0, SETUPS_KEPT);
    return setup;
  }
}
