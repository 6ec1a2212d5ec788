import { idsWithin } from '../dictionary/filter.ts';
import type { Mask } from '../dictionary/word-index.ts';
import { GuessPool } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import type { Mode } from '../rules/mode.ts';

/** Bounds the memory of the tree of rule sets. Past it, rule sets are made afresh and share less. */
const MOST_KEPT = 50_000;
const MOST_POOLED_IDS = 1_500_000;

/** Which guesses the mode allows: those that `parent` allows and that meet one more requirement. */
export class RuleSet {
  children?: Map<number | string, RuleSet>;

  constructor(
    readonly id: number,
    readonly parent?: RuleSet,
    readonly narrow?: (ids: Int32Array) => Int32Array,
  ) {}
}

/** The guesses worth trying below some node, narrowed on demand to each rule set. */
export class GuessSource {
  private readonly pools = new Map<RuleSet, GuessPool>();
  private pooledIds = 0;

  constructor(
    private readonly base: GuessPool,
    private readonly baseRules: RuleSet,
  ) {}

  poolFor(rules: RuleSet): GuessPool {
    if (rules === this.baseRules || !rules.parent || !rules.narrow) return this.base;
    let pool = this.pools.get(rules);
    if (!pool) {
      const wider = this.poolFor(rules.parent);
      const ids = rules.narrow(wider.ids);
      pool = ids.length === wider.ids.length ? wider : new GuessPool(ids, wider.gains);
      // Each pool also holds a map of its rows.
      this.pooledIds += ids.length + 200;
      if (this.pooledIds > MOST_POOLED_IDS) {
        this.pools.clear();
        this.pooledIds = 0;
      }
      this.pools.set(rules, pool);
    }
    return pool;
  }
}

/** Finds the rule set after an attempt. Attempts that restrict later guesses alike share one. */
export class Legality {
  readonly root: RuleSet;

  private kept = 0;

  constructor(
    private readonly partitioner: Partitioner,
    private readonly mode: Mode,
    private readonly newId: () => number,
  ) {
    this.root = new RuleSet(newId());
  }

  after(rules: RuleSet, guess: number, code: number): RuleSet {
    if (this.mode === 'normal') return rules;
    if (this.kept > MOST_KEPT) {
      this.root.children = undefined;
      this.kept = 0;
    }
    return this.mode === 'hard' ? this.afterHard(guess, code) : this.afterStrict(rules, guess, code);
  }

  /** A legal guess repeats all that was revealed before, so its own feedback says everything. */
  private afterHard(guess: number, code: number): RuleSet {
    const { letters, length } = this.partitioner.kernel.spellings;
    const { index } = this.partitioner;
    const revealed: number[] = [];
    const present: number[] = [];
    let rules = this.root;
    for (let place = 0, rest = code; rest > 0; place++, rest = (rest / 3) | 0) {
      const letter = letters[guess * length + place];
      if (rest % 3 === 2) {
        const key = letter * 32 + place;
        rules =
          rules.children?.get(key) ??
          this.extend(rules, key, this.within(index.withLetterAt(index.data.letterNames[letter], place)));
        revealed.push(letter);
      } else if (rest % 3 === 1) {
        let at = present.length;
        for (; at > 0 && present[at - 1] > letter; at--) present[at] = present[at - 1];
        present[at] = letter;
      }
    }
    for (const letter of present) {
      revealed.push(letter);
      const key = letter * 32 + 31;
      let next = rules.children?.get(key);
      if (!next) {
        const copies = revealed.filter((each) => each === letter).length;
        next = this.extend(rules, key, this.within(index.withCopies(index.data.letterNames[letter], copies)));
      }
      rules = next;
    }
    return rules;
  }

  private afterStrict(rules: RuleSet, guess: number, code: number): RuleSet {
    const { partitioner } = this;
    const word = partitioner.wordAt(guess);
    const narrow = (ids: Int32Array): Int32Array => {
      const codes = partitioner.kernel.feedbackOf(
        guess < partitioner.index.size ? guess : partitioner.idOf(word),
        ids,
      );
      return ids.filter((_, i) => codes[i] === code);
    };
    return rules.children?.get(`${word} ${code}`) ?? this.extend(rules, `${word} ${code}`, narrow);
  }

  private extend(rules: RuleSet, key: number | string, narrow: (ids: Int32Array) => Int32Array): RuleSet {
    const child = new RuleSet(this.newId(), rules, narrow);
    (rules.children ??= new Map()).set(key, child);
    this.kept++;
    return child;
  }

  private within(mask: Mask): (ids: Int32Array) => Int32Array {
    return (ids) => {
      this.partitioner.meter.work += 3 * ids.length;
      return new Int32Array(idsWithin(mask, ids));
    };
  }
}
