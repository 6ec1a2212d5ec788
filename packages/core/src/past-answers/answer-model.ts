import type { WordList } from '../dictionary/word-list.ts';
import { datedInOrder } from './record.ts';
import type { PastAnswers } from './record.ts';

/** An answer is a listed word not used before, a new word from outside the list, or a repeat. */
type Kind = 'unused' | 'new' | 'repeated';
export type Shares = Readonly<Record<Kind, number>>;

const PRIOR: Shares = { unused: 0.88, new: 0.07, repeated: 0.05 };
const PRIOR_PUZZLES = 5;
const HALF_LIFE_PUZZLES = 60;
/** However short the record, an earlier answer stays well behind an unused one. */
const MOST_FOR_REPEAT = 0.25;

/** What a list expects of a date's answer. */
export interface Prior {
  /** On any scale. */
  chanceOf(id: number): number;
  readonly shares: Shares;
}

type IsListed = (id: number) => boolean;

/** The recent shares of each kind of answer, with a puzzle's say halving every 60 puzzles. */
function estimateShares(list: WordList, isListed: IsListed, past: PastAnswers): Shares {
  const recent = { unused: 0, new: 0, repeated: 0 };
  const decay = 0.5 ** (1 / HALF_LIFE_PUZZLES);
  const used = new Set<string>();
  for (const [, word] of datedInOrder(past)) {
    for (const kind of ['unused', 'new', 'repeated'] as const) recent[kind] *= decay;
    recent[used.has(word) ? 'repeated' : isListed(list.index.idOf(word) ?? -1) ? 'unused' : 'new']++;
    used.add(word);
  }
  const total = recent.unused + recent.new + recent.repeated + PRIOR_PUZZLES;
  const share = (kind: Kind): number => (recent[kind] + PRIOR[kind] * PRIOR_PUZZLES) / total;
  return { unused: share('unused'), new: share('new'), repeated: share('repeated') };
}

/** Spreads each share over its words: evenly, except that new words go by their plausibility. */
export function editorsPrior(list: WordList, isListed: IsListed, past: PastAnswers): Prior {
  const shares = estimateShares(list, isListed, past);
  const used = new Set([...Object.values(past.dated), ...past.undated].map((word) => list.index.idOf(word)));
  const kindOf = (id: number): Kind => (used.has(id) ? 'repeated' : isListed(id) ? 'unused' : 'new');
  const sizeOf = (id: number, kind: Kind): number => (kind === 'new' ? list.index.data.plausibility[id] : 1);
  const sizes = { unused: 0, new: 0, repeated: 0 };
  for (const id of list.answers) sizes[kindOf(id)] += sizeOf(id, kindOf(id));
  const each = {
    unused: shares.unused / sizes.unused,
    new: shares.new / sizes.new,
    repeated: shares.repeated / sizes.repeated,
  };
  each.repeated = Math.min(each.repeated, each.unused * MOST_FOR_REPEAT);
  return { shares, chanceOf: (id) => each[kindOf(id)] * sizeOf(id, kindOf(id)) };
}
