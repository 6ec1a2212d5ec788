import type { IsoDate } from '../../base/calendar.ts';
import type { WordList } from '../word-list.ts';
import { eraOf, type Kind, type Shares } from './eras.ts';
import { historyOf, sayOnTaste, type History, type IsListed } from './history.ts';
import { poolsOf, type Pools } from './pools.ts';
import type { PastAnswers } from './record.ts';
import { sharesOfRepeats } from './repeats.ts';
import { learnTaste, sumOf } from './taste.ts';

/** The days in which a puzzle's say on the shares of the kinds halves. */
const SHARES_HALF_LIFE = 30;
/** The shares of the date's era count as this many recent puzzles. */
const ERA_PUZZLES = 20;

/** What a list expects of a date's answer. */
export interface Prior {
  /** By id. They add up to 1, unless a kind has no word left. */
  readonly chances: Float64Array;
  readonly shares: Shares;
}

function sharesOf({ today, uses, coverage }: History, usual: Shares): Shares {
  const recent = { unused: 0, new: 0, repeated: 0 };
  for (const { kind, day = -Infinity } of uses)
    recent[kind] += coverage * 0.5 ** ((today - day) / SHARES_HALF_LIFE);
  const total = recent.unused + recent.new + recent.repeated;
  const share = (kind: Kind): number =>
    usual[kind] + (recent[kind] - total * usual[kind]) / (total + ERA_PUZZLES);
  return { unused: share('unused'), new: share('new'), repeated: share('repeated') };
}

/** Spreads a share over the words of a pool that are still to be had. */
function spread(
  share: number,
  kind: 'unused' | 'new',
  pools: Pools,
  history: History,
  chances: Float64Array,
): void {
  const { ids, base, traits } = pools[kind];
  const picks = history.uses
    .filter((use) => use.kind === kind && pools.places[use.id] >= 0)
    .map((use) => ({ item: pools.places[use.id], say: sayOnTaste(history, use) }));
  const weights = learnTaste(base, traits, picks);
  for (const { item } of picks) weights[item] = 0;
  const each = share / (sumOf(weights) || 1);
  for (let place = 0; place < ids.length; place++) chances[ids[place]] = weights[place] * each;
}

/** What the editor is likely to pick on a date, as far as the answers before it tell. It passes over the others. */
export function editorsPrior(list: WordList, isListed: IsListed, past: PastAnswers, date: IsoDate): Prior {
  const history = historyOf(list, isListed, past, date);
  const shares = sharesOf(history, eraOf(date).shares);
  const repeats = sharesOfRepeats(history);
  // The puzzles that the record lacks may come back too, and their answers pass for unused.
  const unrecorded = [...repeats.values()].reduce((rest, share) => rest - share, 1);
  const chances = new Float64Array(list.index.size);
  const pools = poolsOf(list, isListed);
  spread(shares.unused + shares.repeated * unrecorded, 'unused', pools, history, chances);
  spread(shares.new, 'new', pools, history, chances);
  for (const [id, share] of repeats) chances[id] = shares.repeated * share;
  return { chances, shares };
}
