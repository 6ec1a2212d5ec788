// The steps of proving an opener, which can be shared out among engines.
import type { Task } from '../basics/task.ts';
import { requireOrdinary } from '../rules/rules.ts';
import { costAtMost, guessesToProve } from '../search/prove.ts';
import { figuresOf } from '../strategies/optimal.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';

export interface ProofPlan {
  /** The guesses to refute. */
  readonly order: readonly string[];
  /** Text that is the same for two proofs only if either can take up where the other stopped. */
  readonly identity: string;
  readonly guesses: number;
  readonly covered: number;
}

export interface OpenerQuestion {
  readonly word: string;
  /** The cost of some real play. Costs are the search's own, and only to be compared. */
  readonly ceiling?: number;
}

/** It is empty where the opener is proven to cost more than the ceiling. */
export interface RatedOpener {
  readonly cost?: number;
  readonly suggestion?: Suggestion;
}

const STRIDE = 101;

export function* planProof({ game, memory }: Advisor): Task<ProofPlan> {
  requireOrdinary(game.rules, 'A proof');
  const start = game.after([]);
  const spell = (id: number): string => game.partitioner.wordAt(id);
  // Good guesses are slow to refute, so they are spread out to keep the estimate of the time left honest.
  const order = (yield* guessesToProve(start, memory))
    .map((guess, rank) => ({ guess, turn: rank % STRIDE }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ guess }) => spell(guess));
  const { words, weights } = start.covered;
  const identity = JSON.stringify([
    game.mode,
    game.limit,
    words.map((id) => [spell(id), weights[id]]),
    order,
  ]);
  return { order, identity, guesses: start.guesses.length, covered: words.length };
}

export function* rateOpener(
  { game, memory }: Advisor,
  { word, ceiling = Infinity }: OpenerQuestion,
): Task<RatedOpener> {
  const start = game.after([]);
  const guess = game.partitioner.idOf(game.parseWord(word));
  const cost = yield* costAtMost(start, memory, guess, ceiling);
  if (cost === undefined) return {};
  return {
    cost,
    suggestion: {
      word,
      isCandidate: start.candidates.includes(guess),
      ...figuresOf(start, cost),
      exact: true,
    },
  };
}
