// A first guess's place among all of them. Searching each would take an hour, so a sample stands in for the rest.
import { nodeBudget, UNLIMITED, within, type Task } from '../../base/task.ts';
import type { Position } from '../../solver/position/position.ts';
import { heuristicScore, promisingFirst } from '../../solver/position/score-guesses.ts';
import type { RankTable } from '../../solver/search/book.ts';
import { planOf } from '../../solver/search/plan.ts';
import { openRoot, pairsIn } from '../../solver/search/root-moves.ts';
import { Search } from '../../solver/search/search.ts';

/** How many guesses a search tries at each node: at a glance, with care, and for the best words. */
const WIDTHS = { glance: 1, careful: 12, best: 48 };
const BEST_WORDS = 120;
/** A guess that is not searched is taken to differ from its rough cost as one of this many neighbours did. */
const NEIGHBOURS = 12;
const RUNG_GROWTH = 0.01;
/** A brief ladder scores at most this many pairs of a guess and an answer. */
const MOST_PAIRS = 24_000_000;
/** The worst guesses are the slowest to search by far, so it stops at this share of the order. */
const SHARE_SAMPLED = 0.6;
/** Its density is this over the nodes of one search, or where it only glances, this over the list's pairs. */
const NODES_SEARCHED = 64_000;
const PAIRS_SEARCHED = 100_000_000;
/** A thinner sample of searches tells no more than glances do. */
const LEAST_DENSITY = { searched: 5, glanced: 2 };
/** A glance keeps to as many guesses as make this many pairs. */
const PAIRS_AT_A_GLANCE = 8_000_000;

const pairsAt = (start: Position): number => pairsIn(start, planOf(start).words.length);

/** Gives costs on one scale. */
export type Rater = (word: string, width?: number) => Task<number>;

export interface Sampling {
  readonly rate: Rater;
  /** The guesses are searched in rough order, this many for each time that the place grows e-fold. */
  readonly density: number;
  readonly isBrief?: boolean;
  /** The searches are only glances. */
  readonly isRough?: boolean;
}

const raterOf = ({ game }: Position, search: Search, usualWidth: number): Rater =>
  function* (word, width = usualWidth) {
    return (yield* search.rate(game.partitioner.idOf(word), Infinity, width)).cost;
  };

/** With chances it ignores the limit, since losing rare words would outweigh all else. */
export function* carefulRater(start: Position): Task<Rater> {
  const plan = planOf(start);
  const left = start.game.list.chances ? 0 : plan.left;
  const { search } = yield* openRoot(start, { ...plan, left }, UNLIMITED, 1);
  return raterOf(start, search, WIDTHS.careful);
}

/** It ignores the limit, since it would lose games that need not be lost. */
function glancingRater(start: Position): Rater {
  const plan = planOf(start);
  const stride = Math.ceil(pairsAt(start) / PAIRS_AT_A_GLANCE);
  const guesses = plan.guesses.filter((_, i) => i % stride === 0);
  const search = new Search(start.game.partitioner, { ...plan, left: 0, guesses });
  search.cacheFeedback(false);
  return raterOf(start, search, WIDTHS.glance);
}

/** What a moment allows: to search every guess, to search a sample, or only to glance at one. */
export function* affordable(start: Position): Task<Sampling> {
  const { partitioner } = start.game;
  const glances = Math.max(LEAST_DENSITY.glanced, Math.floor(PAIRS_SEARCHED / pairsAt(start)));
  if (pairsAt(start) <= MOST_PAIRS) {
    const rate = yield* carefulRater(start);
    if (glances >= start.guesses.length) return { rate, density: glances };
    const [typical] = promisingFirst(start, start.covered.words);
    const spent = nodeBudget(partitioner.counter, NODES_SEARCHED / LEAST_DENSITY.searched);
    yield* within(spent, rate(partitioner.wordAt(typical)));
    if (spent() < 1) return { rate, density: Math.floor(LEAST_DENSITY.searched / spent()), isBrief: true };
  }
  return { rate: glancingRater(start), density: glances, isBrief: true, isRough: true };
}

/** Every `stride`th guess with its rough cost, on the search's scale but for a constant, the best first. */
function* roughlyRated(start: Position, stride: number): Task<{ word: string; rough: number }[]> {
  const { partitioner } = start.game;
  const { words, weights, total } = start.covered;
  const rated = [];
  for (const guess of start.guesses.filter((_, i) => i % stride === 0)) {
    const saving = partitioner.measure(guess, words, weights, heuristicScore);
    rated.push({ word: partitioner.wordAt(guess), rough: (-saving / total) * planOf(start).total });
    if (partitioner.counter.isDue()) yield;
  }
  return rated.sort((a, b) => a.rough - b.rough);
}

export function* buildRankTable(start: Position, { rate, density, isBrief }: Sampling): Task<RankTable> {
  const stride = isBrief ? Math.ceil(pairsAt(start) / MOST_PAIRS) : 1;
  const guesses = yield* roughlyRated(start, stride);
  const searched: { at: number; cost: number }[] = [];
  const end = guesses.length * (isBrief ? SHARE_SAMPLED : 1);
  for (let at = 0; at < end; at += Math.max(1, Math.floor(at / density)))
    searched.push({ at, cost: yield* rate(guesses[at].word) });

  const best: Record<string, number> = {};
  const leaders = isBrief ? [] : searched.toSorted((a, b) => a.cost - b.cost).slice(0, BEST_WORDS);
  for (const each of leaders)
    best[guesses[each.at].word] = each.cost = yield* rate(guesses[each.at].word, WIDTHS.best);

  // A brief sample is too small to show a trend down the order.
  const neighbours = isBrief ? searched.length : NEIGHBOURS;
  let latest = 0;
  const all = guesses.map(({ rough }, at) => {
    if (searched[latest + 1]?.at === at) latest++;
    if (searched[latest].at === at) return searched[latest].cost;
    const first = Math.max(0, Math.min(latest + 1 - neighbours / 2, searched.length - neighbours));
    const neighbour = searched[(first + (at % neighbours)) % searched.length];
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
export const placeOn = ({ places, costs }: RankTable, cost: number): number | undefined =>
  places[costs.findIndex((rung) => rung >= cost)];
