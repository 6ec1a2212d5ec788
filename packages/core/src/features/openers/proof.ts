// The steps of long searches, which can be shared out among engines.
import { UNLIMITED, type Task } from '../../base/task.ts';
import type { Attempt } from '../../rules/feedback.ts';
import { requireOrdinary } from '../../rules/rules.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { LoadedGame, Position } from '../../solver/position/position.ts';
import { planOf } from '../../solver/search/plan.ts';
import { openRoot, type Root } from '../../solver/search/root-moves.ts';
import { FULL_WIDTH, type Rating } from '../../solver/search/search.ts';
import { searchBatch, type GuessBatch } from '../../solver/search/widening.ts';
import { figuresOf } from '../../solver/strategies/optimal.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';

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

const latest = new WeakMap<LoadedGame, { key: string; position: Position; root: Root }>();

/** Steps come in runs about one position, and each builds on what the last has learned. */
function* rootAfter(
  game: LoadedGame,
  attempts: readonly Attempt[],
): Task<{ position: Position; root: Root }> {
  const key = JSON.stringify(attempts);
  if (latest.get(game)?.key !== key) {
    const position = game.after(attempts);
    latest.set(game, { key, position, root: yield* openRoot(position, planOf(position), UNLIMITED, 1) });
  }
  return latest.get(game)!;
}

export function* rateGuesses({ game }: Advisor, guesses: GuessBatch): Task<Rating[]> {
  return yield* searchBatch((yield* rootAfter(game, guesses.attempts)).root.search, guesses);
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
export function* proveOpener(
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

// The order in which a proof refutes the guesses.

const RUN_LENGTH = 256;

/** Deals the items into `piles`, a run at a time, and joins the piles. */
export function dealt<T>(items: readonly T[], piles: number, runLength = 1): T[] {
  return items
    .map((item, i) => ({ item, pile: Math.floor(i / runLength) % piles }))
    .sort((a, b) => a.pile - b.pile)
    .map(({ item }) => item);
}

/**
 * Guesses that share their commonest letters leave buckets that share most words, so one's scans bound the next's.
 * Those with common letters are slow to refute, so their runs are spread out to keep the estimate of the time honest.
 */
export function alikeTogether(guesses: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const letter of guesses.join('')) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const byUse = [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
  const keyOf = (word: string): string =>
    byUse.map((letter) => Number(!word.includes(letter))).join('') + word;
  const sorted = guesses.map((word) => [keyOf(word), word]).sort(([a], [b]) => (a < b ? -1 : 1));
  return dealt(
    sorted.map(([, word]) => word),
    7,
    RUN_LENGTH,
  );
}
