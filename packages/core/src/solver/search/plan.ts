// Which candidates the exact search plans for, and at what weights.
import { finish, getOrInsert } from '../../base/index.ts';
import type { WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';
import { lostWeightOf, MAX_TOTAL_WEIGHT, problemOf, type Problem } from './problem.ts';
import { Search, type Rating } from './search.ts';

/** The problem that the exact search solves for a position, and how far it is from the true candidates and chances. */
interface Plan extends Problem {
  /** Σ |planned chance − true chance| over all candidates, from rounding and from leaving rare words out. */
  readonly weightError: number;
  /** The largest relative error of a rounded weight. */
  readonly roundingError: number;
}

/** Positions with up to this many candidates are normally planned in full. Larger ones leave out rare words. */
const MAX_IN_FULL = 100;
/** A word is rare if it has less than this share of the likeliest candidate's chance. */
const RARE = 1 / 128;
/** A model's long tail of rare words slows a large search severalfold without improving its guess. */
const RARE_IN_A_MODEL = 1 / 32;
/** The words that are left out hold at most this share of the chance. */
const MAX_LEFT_OUT = 0.1;
/** An error this small changes the mean of games of up to ten guesses by less than 0.0005. */
const MAX_WEIGHT_ERROR = 0.0001;
/** Losses outrank guesses, so when some word must be lost, even the smallest weights have to be accurate. */
const MAX_ROUNDING_ERROR = 0.01;

/** A play that also wins the rare words is preferred if it needs at most this many more guesses, on average. */
const ALMOST_NO_COST = 0.02;
/** How many guesses the search for such a play tries: at its root, and at each node below. */
const SHORT_ROOT = 40;
const SHORT_WIDTH = 3;

function withoutRarest(position: Position): WordSet {
  const { game, suggestibleCandidates } = position;
  const rare = game.list.isModelled && suggestibleCandidates.length > MAX_IN_FULL ? RARE_IN_A_MODEL : RARE;
  let end = suggestibleCandidates.length;
  for (let room = MAX_LEFT_OUT * position.chanceOf(suggestibleCandidates); ; end--) {
    const chance = game.chanceOf(suggestibleCandidates[end - 1]);
    if (chance >= rare * game.chanceOf(suggestibleCandidates[0]) || (room -= chance) < 0)
      return suggestibleCandidates.slice(0, end);
  }
}

function planFor(position: Position, words: WordSet): Plan {
  const { game, candidates } = position;
  const { chances, likeliestCount = 1 } = game.list;
  if (!chances) {
    const problem = problemOf(position, words, new Int32Array(words.length).fill(1));
    return { ...problem, weightError: 1 - words.length / candidates.length, roundingError: 0 };
  }

  const planned = position.chanceOf(words);
  // Each weight is the word's count times a power of two, so whole counts stay exact and ties stay ties.
  const scale = likeliestCount * 2 ** Math.floor(Math.log2(MAX_TOTAL_WEIGHT / (likeliestCount * planned)));
  const weights = new Int32Array(words.map((id) => Math.max(1, Math.round(chances[id] * scale))));
  const problem = problemOf(position, words, weights);
  const all = position.chanceOf(candidates);
  let weightError = 1 - planned / all;
  let roundingError = 0;
  words.forEach((id, i) => {
    weightError += Math.abs(weights[i] / problem.total - chances[id] / all);
    roundingError = Math.max(roundingError, Math.abs(1 - (chances[id] * scale) / weights[i]));
  });
  return { ...problem, weightError, roundingError };
}

/** The play that always takes the guess with the smallest lower bound, whatever the guess limit. */
function greedyPlay({ game }: Position, problem: Problem): Rating {
  const search = new Search(game.partitioner, { ...problem, left: 0 });
  const rating = finish(search.rate(search.bound().guess, Infinity, 1));
  search.close();
  return rating;
}

/** Whether a short search finds a play that wins every game, at almost no cost beside the greedy play. */
function winsAllCheaply(position: Position, plan: Plan): boolean {
  const { cost, worstCase } = greedyPlay(position, plan);
  if (worstCase <= plan.left) return true;
  const search = new Search(position.game.partitioner, plan);
  const beta = cost + ALMOST_NO_COST * plan.total;
  let best = beta;
  for (const guess of search.movesBelow(beta).firstGuesses(SHORT_ROOT))
    best = Math.min(best, finish(search.rate(guess, best, SHORT_WIDTH)).cost);
  search.close();
  return best < beta;
}

function newPlan(position: Position): Plan {
  const { game, suggestibleCandidates } = position;
  const likely = withoutRarest(position);
  if (suggestibleCandidates.length > MAX_IN_FULL || likely.length === suggestibleCandidates.length)
    return planFor(position, likely);
  const full = planFor(position, suggestibleCandidates);
  // Losses outrank guesses, so a full plan could waste guesses on securing words that the model all but rules out.
  return !game.list.isModelled || full.left === 0 || winsAllCheaply(position, full)
    ? full
    : planFor(position, likely);
}

const plans = new WeakMap<Position, Plan>();

/** What the exact search solves in a position that has a candidate. */
export const planOf = (position: Position): Plan => getOrInsert(plans, position, () => newPlan(position));

/** Whether a proof of this cost on the plan also holds for the true candidates and chances. */
export function holdsForTrueChances(position: Position, cost: number): boolean {
  const { weightError, roundingError } = planOf(position);
  return weightError <= MAX_WEIGHT_ERROR && (lostWeightOf(cost) === 0 || roundingError <= MAX_ROUNDING_ERROR);
}
