// Estimates an opener's rank among all first guesses. Searching every guess would take an hour, so the guesses are
// ordered by a heuristic, a sample is searched, and the others' costs are estimated from their searched neighbours.
import { UNLIMITED, within, type Task } from '../../base/index.ts';
import { hiddenWordsOf } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position } from '../../solver/position/position.ts';
import { heuristicScore, promisingFirst } from '../../solver/position/score-guesses.ts';
import type { RankTable } from '../../solver/search/book.ts';
import { planOf } from '../../solver/search/plan.ts';
import { openRoot, pairsIn } from '../../solver/search/root-moves.ts';

/** How many guesses the search tries at each node: for the sample, and for the BEST_WORDS best of it. */
const WIDTHS = { sample: 12, best: 48 };
const BEST_WORDS = 120;
/** An unsearched guess costs its heuristic cost plus the heuristic's error on one of this many neighbours. */
const NEIGHBOURS = 12;
/** Each rank in the table is about 1% above the one before. */
const RANK_GROWTH = 0.01;

// Limits for a table that is built on demand. A pair is a guess and an answer.
/** A list with more pairs gets no ranks. */
const MAX_PAIRS = 24_000_000;
/** Every guess is searched if guesses × pairs is at most this. */
const MAX_WORK_FOR_ALL = 100_000_000;
/** Otherwise the sample's density is this divided by the nodes of one search. Below MIN_DENSITY there are no ranks. */
const SAMPLE_NODES = 64_000;
const MIN_DENSITY = 5;
/** The worst guesses are by far the slowest to search, so a quick sample covers only this share of the order. */
const SHARE_SAMPLED = 0.6;

/** Searches an opener and returns its cost. */
type Rater = (word: string, width?: number) => Task<number>;

interface Sampling {
  readonly rate: Rater;
  /** The sample thins out down the heuristic order: after guess i, the next is i / density further on. */
  readonly density: number;
  readonly isQuick?: boolean;
}

/** On a weighted list the guess limit is ignored, since losing a rare word would outweigh everything else. */
function* raterFor(start: Position): Task<Rater> {
  const plan = planOf(start);
  const left = start.game.list.chances ? 0 : plan.left;
  const { search } = yield* openRoot(start, { ...plan, left }, UNLIMITED, 1);
  return function* (word, width = WIDTHS.sample) {
    return (yield* search.rate(start.game.idOf(word), Infinity, width)).cost;
  };
}

/** The densest sample that can be searched while the user waits, or nothing if that is too thin to be trusted. */
export function* affordableSampling(start: Position): Task<Sampling | undefined> {
  const { game } = start;
  const pairs = pairsIn(start, planOf(start).words.length);
  if (pairs > MAX_PAIRS) return undefined;
  const rate = yield* raterFor(start);
  if (pairs * start.guesses.length <= MAX_WORK_FOR_ALL) return { rate, density: Infinity };
  const [typical] = promisingFirst(start, start.covered.words);
  const spent = game.nodeBudget(SAMPLE_NODES / MIN_DENSITY);
  yield* within(spent, rate(game.wordAt(typical)));
  return spent() < 1 ? { rate, density: Math.floor(MIN_DENSITY / spent()), isQuick: true } : undefined;
}

/** Every guess with its heuristic cost, best first. That cost is on the search's scale, apart from a constant offset. */
function* heuristicOrder(start: Position): Task<{ word: string; heuristic: number }[]> {
  const { partitioner } = start.game;
  const { words, weights, total } = start.covered;
  const rated = [];
  for (const guess of start.guesses) {
    const score = partitioner.measure(guess, words, weights, heuristicScore);
    rated.push({ word: partitioner.wordAt(guess), heuristic: (-score / total) * planOf(start).total });
    if (partitioner.counter.isDue()) yield;
  }
  return rated.sort((a, b) => a.heuristic - b.heuristic);
}

export function* buildRankTable(start: Position, { rate, density, isQuick }: Sampling): Task<RankTable> {
  const guesses = yield* heuristicOrder(start);
  const searched: { at: number; cost: number }[] = [];
  const end = guesses.length * (isQuick ? SHARE_SAMPLED : 1);
  for (let at = 0; at < end; at += Math.max(1, Math.floor(at / density)))
    searched.push({ at, cost: yield* rate(guesses[at].word) });

  const best: Record<string, number> = {};
  const leaders = isQuick ? [] : searched.toSorted((a, b) => a.cost - b.cost).slice(0, BEST_WORDS);
  for (const each of leaders)
    best[guesses[each.at].word] = each.cost = yield* rate(guesses[each.at].word, WIDTHS.best);

  // A quick sample is too small to show how the error changes down the order, so all of it counts as neighbours.
  const neighbours = isQuick ? searched.length : NEIGHBOURS;
  let latest = 0;
  const all = guesses.map(({ heuristic }, at) => {
    if (searched[latest + 1]?.at === at) latest++;
    if (searched[latest].at === at) return searched[latest].cost;
    const first = Math.max(0, Math.min(latest + 1 - neighbours / 2, searched.length - neighbours));
    const neighbour = searched[(first + (at % neighbours)) % searched.length];
    return Math.round(heuristic + neighbour.cost - guesses[neighbour.at].heuristic);
  });
  all.sort((a, b) => a - b);
  const table: RankTable = { places: [], costs: [], best };
  for (let at = 0; at < all.length; at += Math.max(1, Math.floor(at * RANK_GROWTH))) {
    table.places.push(at + 1);
    table.costs.push(all[at]);
  }
  return table;
}

/** One more than the number of guesses that cost less, or nothing for a cost beyond the table's end. */
export const rankIn = ({ places, costs }: RankTable, cost: number): number | undefined =>
  places[costs.findIndex((each) => each >= cost)];

/** The rank of each word. It is empty unless there is one board, and a table is stored or can be built quickly. */
export function* ranksOf({ game, book }: Advisor, words: readonly string[]): Task<Map<string, number>> {
  const ranks = new Map<string, number>();
  if (words.length === 0 || hiddenWordsOf(game.rules) !== 1) return ranks;
  const start = game.after([]);
  const stored = book.rankTable?.();
  const sampling = stored ? undefined : yield* affordableSampling(start);
  const table = sampling ? yield* buildRankTable(start, sampling) : stored;
  if (!table) return ranks;
  const rate = sampling?.rate ?? (yield* raterFor(start));
  for (const word of words) {
    const cost = Object.hasOwn(table.best, word) ? table.best[word] : yield* rate(word);
    ranks.set(word, rankIn(table, cost) ?? game.guesses.length);
  }
  return ranks;
}

/** Builds a table for the builder to store. It starts from empty caches, so that the bytes are reproducible. */
export function* searchRankTable(advisor: Advisor, { density }: { density: number }): Task<RankTable> {
  const start = advisor.withEmptyCaches().game.after([]);
  return yield* buildRankTable(start, { rate: yield* raterFor(start), density });
}
