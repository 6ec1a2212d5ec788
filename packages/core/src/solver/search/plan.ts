// Which candidates the exact search plans for, and at what weights.
import { finish } from '../../base/task.ts';
import type { WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';
import { lostWeightOf, MAX_TOTAL_WEIGHT } from './cost.ts';
import { problemOf, type Problem } from './problem.ts';
import { Search } from './search.ts';

/** A problem, and how far its words and weights are from every candidate at its given chance. */
export interface Plan extends Problem {
  /** The chance that was moved about or left out. */
  readonly drift: number;
  /** The largest share by which a weight was rounded. */
  readonly rounding: number;
}

/** Of more candidates than this, the rarest are set aside, up to a share of the chance. */
const MOST_IN_FULL = 100;
const RARE = 1 / 128;
/** A model has a long tail of such words, which slows a large search severalfold and does not improve its guess. */
const RARE_IN_A_MODEL = 1 / 32;
const MOST_SET_ASIDE = 0.1;
/** Moving this much of the chance about changes the mean of games of up to ten guesses by less than 0.0005. */
const MOST_DRIFT = 0.0001;
/** Winning comes first, so where some word must be lost even the rarest have to be in the right order. */
const MOST_ROUNDING = 0.01;

function withoutRarest(position: Position): WordSet {
  const { game, suggestibleCandidates } = position;
  const rare = game.list.isModelled && suggestibleCandidates.length > MOST_IN_FULL ? RARE_IN_A_MODEL : RARE;
  let end = suggestibleCandidates.length;
  for (let room = MOST_SET_ASIDE * position.chanceOf(suggestibleCandidates); ; end--) {
    const chance = game.chanceOf(suggestibleCandidates[end - 1]);
    if (chance >= rare * game.chanceOf(suggestibleCandidates[0]) || (room -= chance) < 0)
      return suggestibleCandidates.slice(0, end);
  }
}

function planFor(position: Position, words: WordSet): Plan {
  const { game, candidates } = position;
  const { chances, likeliestCount = 1 } = game.list;
  if (!chances)
    return {
      ...problemOf(position, words, new Int32Array(words.length).fill(1)),
      drift: 1 - words.length / candidates.length,
      rounding: 0,
    };

  const planned = position.chanceOf(words);
  // A power of two times the counts keeps whole ones exact, and with them any ties.
  const scale = likeliestCount * 2 ** Math.floor(Math.log2(MAX_TOTAL_WEIGHT / (likeliestCount * planned)));
  const problem = problemOf(
    position,
    words,
    new Int32Array(words.map((id) => Math.max(1, Math.round(chances[id] * scale)))),
  );
  const all = position.chanceOf(candidates);
  const drift = words.reduce(
    (sum, id, i) => sum + Math.abs(problem.weights[i] / problem.total - chances[id] / all),
    1 - planned / all,
  );
  const rounding = words.reduce(
    (most, id, i) => Math.max(most, Math.abs(1 - (chances[id] * scale) / problem.weights[i])),
    0,
  );
  return { ...problem, drift, rounding };
}

/** Whether a quick play that ignores the limit keeps to it anyway. */
function winsInPassing({ game }: Position, plan: Plan): boolean {
  const search = new Search(game.partitioner, { ...plan, left: 0 });
  const { worstCase } = finish(search.rate(search.bound().guess, Infinity, 1));
  search.close();
  return worstCase <= plan.left;
}

function newPlan(position: Position): Plan {
  const { game, suggestibleCandidates } = position;
  const likely = withoutRarest(position);
  if (suggestibleCandidates.length > MOST_IN_FULL || likely.length === suggestibleCandidates.length)
    return planFor(position, likely);
  const full = planFor(position, suggestibleCandidates);
  // Winning comes first, so the search would spend real guesses to make sure of words that a model all but rules out.
  return !game.list.isModelled || full.left === 0 || winsInPassing(position, full)
    ? full
    : planFor(position, likely);
}

const plans = new WeakMap<Position, Plan>();

/** What the exact search solves in a position that has a candidate. */
export function planOf(position: Position): Plan {
  if (!plans.has(position)) plans.set(position, newPlan(position));
  return plans.get(position)!;
}

/** Whether what the search has proven at this cost holds for the weights as given. */
export function holdsAsGiven(position: Position, cost: number): boolean {
  const { drift, rounding } = planOf(position);
  return drift <= MOST_DRIFT && (lostWeightOf(cost) === 0 || rounding <= MOST_ROUNDING);
}
