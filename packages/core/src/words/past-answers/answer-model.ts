// The answer model. Each kind of answer (see eras.ts) gets a share of the chance, which is then divided among its words.
import type { IsoDate } from '../../base/index.ts';
import type { WordList } from '../word-list.ts';
import { choiceSetsOf, type ChoiceSet } from './choice-sets.ts';
import { fitConditionalLogit, sumOf } from './conditional-logit.ts';
import { eraOf, type Kind, type Shares } from './eras.ts';
import { historyOf, sampleWeightOf, type History, type IsListed } from './history.ts';
import type { PastAnswers } from './record.ts';

/** A past puzzle's sample weight, when estimating each kind's share, halves in this many days. */
const SHARES_HALF_LIFE = 30;
/** The era's usual shares act as a prior worth this many recent puzzles. */
const ERA_PUZZLES = 20;

/** The probability distribution of one date's answer. */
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

/** Divides a kind's share among its words that have not been answers yet, by a conditional logit fitted to the picks. */
function distribute(share: number, set: ChoiceSet, history: History, chances: Float64Array): void {
  const picks = history.uses
    .filter((use) => use.kind === set.kind && set.itemOf[use.id] >= 0)
    .map((use) => ({ item: set.itemOf[use.id], weight: sampleWeightOf(history, use) }));
  const weights = fitConditionalLogit(set.base, set.features, picks);
  for (const { item } of picks) weights[item] = 0;
  const scale = share / (sumOf(weights) || 1);
  set.ids.forEach((id, item) => (chances[id] = weights[item] * scale));
}

/** Each word's chance of being the editor's pick on a date. Only the answers before that date are used. */
export function editorsPrior(list: WordList, isListed: IsListed, past: PastAnswers, date: IsoDate): Prior {
  const history = historyOf(list, isListed, past, date);
  const shares = sharesOf(history, eraOf(date).shares);
  const repeats = sharesOfRepeats(history);
  // Puzzles missing from the record can be repeated too. Their answers look unused, so that kind gets their share.
  const unrecorded = [...repeats.values()].reduce((rest, share) => rest - share, 1);
  const chances = new Float64Array(list.index.size);
  const sets = choiceSetsOf(list, isListed);
  distribute(shares.unused + shares.repeated * unrecorded, sets.unused, history, chances);
  distribute(shares.new, sets.new, history, chances);
  for (const [id, share] of repeats) chances[id] = shares.repeated * share;
  return { chances, shares };
}

/** A repeat makes the puzzles near its first use likelier to be repeated. The effect halves in this many days. */
const NEAR_DAYS = 60;
/** A uniform prior over all days is worth this many repeats. */
const EVEN_REPEATS = 2;

/** Each earlier day's weight for being repeated: a kernel density estimate over the days that were repeated so far. */
function nearnessToRepeats(history: History): Float64Array {
  const { today, uses } = history;
  const origins = new Float64Array(today);
  for (const use of uses)
    if (use.dayBefore !== undefined) origins[use.dayBefore] += sampleWeightOf(history, use);
  const fade = 0.5 ** (1 / NEAR_DAYS);
  const near = new Float64Array(today);
  for (let day = 0, sum = 0; day < today; day++) near[day] = sum = sum * fade + origins[day];
  for (let day = today - 1, sum = 0; day > 0; day--) near[day - 1] += sum = (sum + origins[day]) * fade;
  const scale = sumOf(origins) / (sumOf(near) || 1);
  return near.map((weight) => weight * scale + EVEN_REPEATS / today);
}

/** Each used word's share of the repeats. The shares sum to less than 1 if the record lacks some days. */
function sharesOfRepeats(history: History): Map<number, number> {
  const { today, uses, lastDays } = history;
  const byDay = nearnessToRepeats(history);
  const average = sumOf(byDay) / today;
  const weights = [...lastDays].map(([id, day]) => [id, day === undefined ? average : byDay[day]]);
  for (const { day } of uses) if (day !== undefined) byDay[day] = 0;
  const undated = uses.filter(({ day }) => day === undefined).length;
  const unrecorded = Math.max(0, sumOf(byDay) - undated * average);
  const total = weights.reduce((sum, [, weight]) => sum + weight, unrecorded);
  return new Map(weights.map(([id, weight]) => [id, weight / total]));
}
