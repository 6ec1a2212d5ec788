// A first guess's place among all of them. Searching each would take an hour, so a sample stands in for the rest.
import { UNLIMITED } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import type { Position } from '../position/position.ts';
import { roughSaving } from '../position/score-guesses.ts';
import type { Ladder } from './book.ts';
import { planOf } from './plan.ts';
import { openRoot, pairsIn } from './root-moves.ts';
import { Search } from './search.ts';

/** How many guesses a search tries at each node: at a glance, with care, and for the best words. */
const WIDTHS = { quick: 1, careful: 12, best: 48 };
const BEST_WORDS = 120;
/** A guess that is not searched is taken to differ from its rough cost as one of this many neighbours did. */
const NEIGHBOURS = 12;
const RUNG_GROWTH = 0.01;
/** A ladder made on the spot scores at most this many pairs of a guess and an answer. */
const MOST_PAIRS = 24_000_000;
/** Its density is this over the list's pairs. */
const PAIRS_SEARCHED = 100_000_000;
/** And its searches keep to as many guesses as make this many. */
const PAIRS_AT_A_GLANCE = 8_000_000;
/** The worst guesses are the slowest to search by far, so a glance stops at this share of the order. */
const SHARE_GLANCED_AT = 0.6;

const pairsAt = (start: Position): number => pairsIn(start, planOf(start).words.length);

export type Care = 'quick' | 'careful';
export type Rater = (word: string, care: keyof typeof WIDTHS) => Task<number>;

/** Gives costs on one scale. A glance would lose games that need not be lost, and rare words would outweigh all else. */
export function* raterFor(start: Position, care: Care): Task<Rater> {
  const { partitioner, list } = start.game;
  const plan = planOf(start);
  const stride = Math.ceil(pairsAt(start) / PAIRS_AT_A_GLANCE);
  const search =
    care === 'careful'
      ? (yield* openRoot(start, { ...plan, left: list.chances ? 0 : plan.left }, UNLIMITED, 1)).search
      : new Search(partitioner, {
          ...plan,
          left: 0,
          guesses: plan.guesses.filter((_, i) => i % stride === 0),
        });
  if (care === 'quick') search.keepRows(false);
  return function* (word, width) {
    return (yield* search.rate(partitioner.idOf(word), Infinity, WIDTHS[width])).cost;
  };
}

/** What a moment allows. On a small list that is to search every guess. */
export function affordable(start: Position): { care: Care; density: number } {
  const density = Math.max(2, Math.floor(PAIRS_SEARCHED / pairsAt(start)));
  return { care: density >= start.guesses.length ? 'careful' : 'quick', density };
}

/** Every `stride`th guess with its rough cost, on the search's scale but for a constant, the best first. */
function* roughlyRated(start: Position, stride: number): Task<{ word: string; rough: number }[]> {
  const { partitioner } = start.game;
  const { words, weights, total } = start.covered;
  const rated = [];
  for (const guess of start.guesses.filter((_, i) => i % stride === 0)) {
    const saving = partitioner.measure(guess, words, weights, roughSaving);
    rated.push({ word: partitioner.wordAt(guess), rough: (-saving / total) * planOf(start).total });
    if (partitioner.meter.isDue()) yield;
  }
  return rated.sort((a, b) => a.rough - b.rough);
}

/** @param density The guesses are searched in rough order, this many for each time that the place grows e-fold. */
export function* buildLadder(
  start: Position,
  rate: Rater,
  { care, density }: { care: Care; density: number },
): Task<Ladder> {
  const stride = care === 'careful' ? 1 : Math.ceil(pairsAt(start) / MOST_PAIRS);
  const guesses = yield* roughlyRated(start, stride);
  const searched: { at: number; cost: number }[] = [];
  const end = guesses.length * (care === 'careful' ? 1 : SHARE_GLANCED_AT);
  for (let at = 0; at < end; at += Math.max(1, Math.floor(at / density)))
    searched.push({ at, cost: yield* rate(guesses[at].word, care) });

  const best: Record<string, number> = {};
  const leaders = care === 'careful' ? searched.toSorted((a, b) => a.cost - b.cost).slice(0, BEST_WORDS) : [];
  for (const each of leaders)
    best[guesses[each.at].word] = each.cost = yield* rate(guesses[each.at].word, 'best');

  let latest = 0;
  const all = guesses.map(({ rough }, at) => {
    if (searched[latest + 1]?.at === at) latest++;
    if (searched[latest].at === at) return searched[latest].cost;
    const first = Math.max(0, Math.min(latest + 1 - NEIGHBOURS / 2, searched.length - NEIGHBOURS));
    const neighbour = searched[(first + (at % NEIGHBOURS)) % searched.length];
    return Math.round(rough + neighbour.cost - guesses[neighbour.at].rough);
  });
  all.sort((a, b) => a - b);
  const [places, costs]: number[][] = [[], []];
  for (let at = 0; at < all.length; at += Math.max(1, Math.floor(at * RUNG_GROWTH))) {
    places.push(at * stride + 1);
    costs.push(all[at]);
  }
  return { places, costs, best };
}

/** One more than the guesses that cost less, or nothing past the last rung. */
export const placeOn = ({ places, costs }: Ladder, cost: number): number | undefined =>
  places[costs.findIndex((rung) => rung >= cost)];
