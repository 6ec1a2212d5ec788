// The steps of long searches, which can be shared out among engines.
import { UNLIMITED } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import type { Game, Position } from '../position/position.ts';
import type { Attempt } from '../rules/feedback.ts';
import { requireOrdinary } from '../rules/rules.ts';
import { planOf } from '../search/plan.ts';
import { openRoot } from '../search/root-moves.ts';
import type { Root } from '../search/root-moves.ts';
import { FULL_WIDTH } from '../search/search.ts';
import type { Rating } from '../search/search.ts';
import { runTrials } from '../search/widen.ts';
import type { Trials } from '../search/widen.ts';
import { figuresOf } from '../strategies/optimal.ts';
import type { Suggestion } from '../strategies/strategy.ts';
import type { Advisor } from './advisor.ts';
import { alikeTogether, dealt } from './proof-order.ts';

export interface ProofPlan {
  /** The guesses to refute. */
  readonly order: readonly string[];
  /** The same guesses, the likeliest to be good first. */
  readonly promising: readonly string[];
  /** The same guesses in the order that version 1 of the checkpoint counts in. */
  readonly formerOrder: readonly string[];
  /** Text that is the same for two proofs only if either can take up where the other stopped. */
  readonly identity: string;
  readonly guesses: number;
  readonly covered: number;
}

const FORMER_PILES = 101;

const latest = new WeakMap<Game, { key: string; position: Position; root: Root }>();

/** Steps come in runs about one position, and each builds on what the last has learned. */
function* rootAfter(game: Game, attempts: readonly Attempt[]): Task<{ position: Position; root: Root }> {
  const key = JSON.stringify(attempts);
  if (latest.get(game)?.key !== key) {
    const position = game.after(attempts);
    latest.set(game, { key, position, root: yield* openRoot(position, planOf(position), UNLIMITED, 1) });
  }
  return latest.get(game)!;
}

export function* rateGuesses({ game }: Advisor, trials: Trials): Task<Rating[]> {
  return yield* runTrials((yield* rootAfter(game, trials.attempts)).root.search, trials);
}

export function* planProof({ game }: Advisor): Task<ProofPlan> {
  requireOrdinary(game.rules, 'A proof');
  const { position: start, root } = yield* rootAfter(game, []);
  const spell = (id: number): string => game.partitioner.wordAt(id);
  const promising = root.below(Infinity).firstGuesses(Infinity).map(spell);
  const formerOrder = dealt(promising, FORMER_PILES);
  const { words, weights } = planOf(start);
  const weighed = words.map((id, i) => [spell(id), weights[i]]);
  const identity = JSON.stringify([game.mode, game.limit, weighed, formerOrder]);
  return {
    order: alikeTogether(formerOrder),
    promising,
    formerOrder,
    identity,
    guesses: start.guesses.length,
    covered: words.length,
  };
}

/** The exact cost of an opener, or nothing if that is proven to be above `ceiling`. Costs are only to be compared. */
export function* rateOpener(
  { game }: Advisor,
  { word, ceiling = Infinity }: { word: string; ceiling?: number },
): Task<{ cost?: number; suggestion?: Suggestion }> {
  const { position: start, root } = yield* rootAfter(game, []);
  const guess = game.partitioner.idOf(game.parseWord(word));
  const rating = yield* root.search.rate(guess, ceiling + 1, FULL_WIDTH);
  const isCandidate = start.candidates.includes(guess);
  return rating.cost > ceiling
    ? {}
    : {
        cost: rating.cost,
        suggestion: { word, isCandidate, couldWin: start.hasRealChance(word), ...figuresOf(start, rating) },
      };
}
