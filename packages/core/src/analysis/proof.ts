// The steps of proving an opener, which can be shared out among engines.
import { UNLIMITED } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import { requireOrdinary } from '../rules/rules.ts';
import { rootMoves } from '../search/root-moves.ts';
import { FULL_WIDTH, Pass } from '../search/search.ts';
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

const STRIDE = 101;

export function* planProof({ game, memory }: Advisor): Task<ProofPlan> {
  requireOrdinary(game.rules, 'A proof');
  const start = game.after([]);
  const spell = (id: number): string => game.partitioner.wordAt(id);
  const moves = (yield* rootMoves(start, memory.rootOf(start), UNLIMITED, 1)).below(Infinity);
  const guesses: number[] = [];
  for (let move = moves.next(); move; move = moves.next()) guesses.push(move.guess);
  // Good guesses are slow to refute, so they are spread out to keep the estimate of the time left honest.
  const order = guesses
    .map((guess, rank) => ({ guess, turn: rank % STRIDE }))
    .sort((a, b) => a.turn - b.turn)
    .map(({ guess }) => spell(guess));
  const { words, weights } = start.covered;
  const weighed = words.map((id) => [spell(id), weights[id]]);
  const identity = JSON.stringify([game.mode, game.limit, weighed, order]);
  return { order, identity, guesses: start.guesses.length, covered: words.length };
}

/** The exact cost of an opener, or nothing if that is proven to be above `ceiling`. Costs are only to be compared. */
export function* rateOpener(
  { game, memory }: Advisor,
  { word, ceiling = Infinity }: { word: string; ceiling?: number },
): Task<{ cost?: number; suggestion?: Suggestion }> {
  const start = game.after([]);
  const guess = game.partitioner.idOf(game.parseWord(word));
  const { search, node } = memory.rootOf(start);
  const cost = yield* search.costOfGuess(node, guess, ceiling + 1, new Pass(FULL_WIDTH));
  const isCandidate = start.candidates.includes(guess);
  return cost > ceiling
    ? {}
    : { cost, suggestion: { word, isCandidate, ...figuresOf(start, cost), exact: true } };
}
