import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Position } from '../position/position.ts';
import type { Attempt } from '../rules/feedback.ts';
import type { Mode } from '../rules/mode.ts';
import { lostWeightOf, MAX_TOTAL_WEIGHT } from './cost.ts';

/** A position as the search sees it. */
export interface Problem {
  /** The candidates to plan for, heaviest first, and their weights in whole numbers. */
  readonly words: WordSet;
  readonly weights: Int32Array;
  readonly total: number;
  /** Of these, the mode allows some after the attempts. */
  readonly guesses: Int32Array;
  readonly mode: Mode;
  readonly attempts: readonly Attempt[];
  /** The guesses left, or 0 for no limit. */
  readonly left: number;
}

/** A problem, and how far its words and weights are from every candidate at its given chance. */
export interface Plan extends Problem {
  /** The chance that was moved about or left out. */
  readonly drift: number;
  /** The largest share by which a weight was rounded. */
  readonly rounding: number;
}

/** Up to this many candidates, every one is planned for. Of more, the rarest are set aside, up to a share of the chance. */
const ALWAYS_PLANNED = 100;
const RARE = 1 / 128;
const MOST_SET_ASIDE = 0.1;
/** Moving this much of the chance about changes the mean of games of up to ten guesses by less than 0.0005. */
const MOST_DRIFT = 0.0001;
/** Winning comes first, so where some word must be lost even the rarest have to be in the right order. */
const MOST_ROUNDING = 0.01;

function problemOf(
  { game: { guesses, mode }, attempts, guessesLeft }: Position,
  words: WordSet,
  weights: Int32Array,
): Problem {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return { words, weights, total, guesses, mode, attempts, left: guessesLeft };
}

/** With the rough weights of the rules of thumb. */
export const roughProblem = (position: Position, words: WordSet, weights: Weights): Problem =>
  problemOf(
    position,
    words,
    Int32Array.from(words, (id) => weights[id]),
  );

function withoutRarest(position: Position): WordSet {
  const { game, polite } = position;
  if (polite.length <= ALWAYS_PLANNED) return polite;
  let end = polite.length;
  for (let room = MOST_SET_ASIDE * position.chanceOf(polite); ; end--) {
    const chance = game.chanceOf(polite[end - 1]);
    if (chance >= RARE * game.chanceOf(polite[0]) || (room -= chance) < 0) return polite.slice(0, end);
  }
}

function newPlan(position: Position): Plan {
  const { game, candidates, polite } = position;
  const { chances, likeliestCount = 1 } = game.list;
  if (!chances)
    return {
      ...problemOf(position, polite, new Int32Array(polite.length).fill(1)),
      drift: 1 - polite.length / candidates.length,
      rounding: 0,
    };
  const words = withoutRarest(position);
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
