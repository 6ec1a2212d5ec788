import { numberOfPuzzle } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import type { WordList } from '../dictionary/word-list.ts';
import { eraOf } from './eras.ts';
import type { Kind, Shares } from './eras.ts';
import { poolsOf } from './pools.ts';
import type { Pools } from './pools.ts';
import { datedInOrder } from './record.ts';
import type { PastAnswers } from './record.ts';
import { learnTaste } from './taste.ts';

/** The days in which a puzzle's say halves: on the shares of the kinds, and on which words of a kind are picked. */
const SHARES_HALF_LIFE = 30;
const TASTE_HALF_LIFE = 120;
/** The shares of the date's era count as this many recent puzzles. */
const ERA_PUZZLES = 20;
/** The pull of a repeat on other puzzles halves in this many days. An even spread counts as this many repeats. */
const NEAR_DAYS = 60;
const EVEN_REPEATS = 2;
/** Keeps the work small, whatever the date. */
const MOST_DAYS = 20_000;

/** What a list expects of a date's answer. */
export interface Prior {
  /** By id. They add up to 1, unless a kind has no word left. */
  readonly chances: Float64Array;
  readonly shares: Shares;
}

type IsListed = (id: number) => boolean;

/** A past answer. Days are numbered as their puzzles are. */
interface Use {
  readonly id: number;
  readonly kind: Kind;
  readonly day?: number;
  /** Where a repeat came from, if that is known. */
  readonly dayBefore?: number;
}

/** The record as it bears on one day. */
interface History {
  readonly today: number;
  readonly uses: readonly Use[];
  /** Of each used word. */
  readonly lastDays: ReadonlyMap<number, number | undefined>;
  /** The share of all earlier puzzles that it has. A few stray ones would teach only noise, so it scales every say. */
  readonly coverage: number;
}

function sumOf(weights: Float64Array): number {
  let sum = 0;
  for (const weight of weights) sum += weight;
  return sum;
}

/** A backtest asks about one record on every date. */
const numbered = new WeakMap<PastAnswers, (readonly [number, string])[]>();

function historyOf({ index }: WordList, isListed: IsListed, past: PastAnswers, date: IsoDate): History {
  const uses: Use[] = [];
  const lastDays = new Map<number, number | undefined>();
  const enter = (word: string, day?: number): void => {
    const id = index.idOf(word);
    if (id === undefined) return;
    const kind = lastDays.has(id) ? 'repeated' : isListed(id) ? 'unused' : 'new';
    uses.push({ id, kind, day, dayBefore: lastDays.get(id) });
    lastDays.set(id, day);
  };
  for (const word of past.undated) enter(word);
  if (!numbered.has(past))
    numbered.set(
      past,
      datedInOrder(past).map(([played, word]) => [numberOfPuzzle(played), word]),
    );
  const number = numberOfPuzzle(date);
  const today = Math.max(1, Math.min(MOST_DAYS, number));
  for (const [day, word] of numbered.get(past)!)
    if (day < number) enter(word, day >= 0 && day < today ? day : undefined);
  return { today, uses, lastDays, coverage: Math.min(1, uses.length / today) };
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

/** An answer without a date has the say of an average day. */
const sayOnTaste = ({ today, coverage }: History, { day }: Use): number =>
  coverage *
  (day === undefined
    ? Math.min(1, TASTE_HALF_LIFE / Math.LN2 / today)
    : 0.5 ** ((today - day) / TASTE_HALF_LIFE));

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

/** How likely each earlier puzzle is to come back: the nearer to those that did, the likelier. */
function nearnessToRepeats(history: History): Float64Array {
  const { today, uses } = history;
  const origins = new Float64Array(today);
  for (const use of uses) if (use.dayBefore !== undefined) origins[use.dayBefore] += sayOnTaste(history, use);
  const fade = 0.5 ** (1 / NEAR_DAYS);
  const near = new Float64Array(today);
  for (let day = 0, sum = 0; day < today; day++) near[day] = sum = sum * fade + origins[day];
  for (let day = today - 1, sum = 0; day > 0; day--) near[day - 1] += sum = (sum + origins[day]) * fade;
  const scale = sumOf(origins) / (sumOf(near) || 1);
  return near.map((weight) => weight * scale + EVEN_REPEATS / today);
}

/** The share of the repeats that falls to each used word, by the day that it was last the answer. */
function sharesOfRepeats(history: History): Map<number, number> {
  const { today, uses, lastDays } = history;
  const byDay = nearnessToRepeats(history);
  const average = sumOf(byDay) / today;
  const weights = [...lastDays].map(([id, day]) => [id, day === undefined ? average : byDay[day]]);
  for (const { day } of uses) if (day !== undefined) byDay[day] = 0;
  const undated = uses.filter(({ day }) => day === undefined).length;
  const total = weights.reduce(
    (sum, [, weight]) => sum + weight,
    Math.max(0, sumOf(byDay) - undated * average),
  );
  return new Map(weights.map(([id, weight]) => [id, weight / total]));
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
