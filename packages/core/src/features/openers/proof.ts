// The steps of a long search, such as the proof of the best opener. Each is a request that any engine can answer.
import { UNLIMITED, type Task } from '../../base/index.ts';
import { requireOrdinary, type Attempt } from '../../rules/index.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { withBounds } from '../../solver/certainty.ts';
import type { LoadedGame, Position } from '../../solver/position/position.ts';
import { planOf } from '../../solver/search/plan.ts';
import { openRoot, type Root } from '../../solver/search/root-moves.ts';
import { FULL_WIDTH, type Rating } from '../../solver/search/search.ts';
import { searchBatch, type GuessBatch } from '../../solver/search/widening.ts';
import { figuresOf } from '../../solver/strategies/optimal.ts';
import type { Suggestion } from '../../solver/strategies/strategy.ts';

export interface ProofPlan {
  /** The guesses to refute, in the order that is fastest. */
  readonly order: readonly string[];
  /** The same guesses, the likeliest to be good first. */
  readonly promising: readonly string[];
  /** The same guesses in the order that version 1 of the checkpoint counts in. */
  readonly formerOrder: readonly string[];
  /** Two proofs have the same identity only if each can resume from the other's checkpoint. */
  readonly identity: string;
  readonly guesses: number;
  readonly covered: number;
}

const FORMER_PILES = 101;

interface CachedRoot {
  readonly key: string;
  readonly position: Position;
  readonly root: Root;
}

const latest = new WeakMap<LoadedGame, CachedRoot>();

/** Consecutive steps usually concern one position, so its search and transposition table are kept between them. */
function* rootAfter(game: LoadedGame, attempts: readonly Attempt[]): Task<CachedRoot> {
  const key = JSON.stringify(attempts);
  if (latest.get(game)?.key !== key) {
    const position = game.after(attempts);
    latest.set(game, { key, position, root: yield* openRoot(position, planOf(position), UNLIMITED, 1) });
  }
  return latest.get(game)!;
}

export function* rateGuesses({ game }: Advisor, batch: GuessBatch): Task<Rating[]> {
  return yield* searchBatch((yield* rootAfter(game, batch.attempts)).root.search, batch);
}

export function* planProof({ game }: Advisor): Task<ProofPlan> {
  requireOrdinary(game.rules, 'A proof');
  const { position: start, root } = yield* rootAfter(game, []);
  const wordAt = (id: number): string => game.wordAt(id);
  const promising = root.below(Infinity).firstGuesses(Infinity).map(wordAt);
  const formerOrder = interleave(promising, FORMER_PILES);
  const { words, weights } = planOf(start);
  const weightedWords = words.map((id, i) => [wordAt(id), weights[i]]);
  const identity = JSON.stringify([game.mode, game.limit, weightedWords, formerOrder]);
  const order = groupSimilarGuesses(formerOrder);
  return { order, promising, formerOrder, identity, guesses: start.guesses.length, covered: words.length };
}

/** The exact cost of an opener, or nothing if it is proven to exceed `ceiling`. Callers only compare costs. */
export function* proveOpener(
  advisor: Advisor,
  { word, ceiling = Infinity }: { word: string; ceiling?: number },
): Task<{ cost?: number; suggestion?: Suggestion }> {
  const { game } = advisor;
  const { position: start, root } = yield* rootAfter(game, []);
  const guess = game.idOf(game.parseWord(word));
  const rating = yield* root.search.rate(guess, ceiling + 1, FULL_WIDTH);
  if (rating.cost > ceiling) return {};
  const isCandidate = start.candidates.includes(guess);
  const suggestion = withBounds(
    { advisor, boards: [start] },
    { word, isCandidate, ...figuresOf(start, rating) },
  );
  return { cost: rating.cost, suggestion };
}

const PILES = 7;
const RUN_LENGTH = 256;

/** Deals runs of items round-robin into piles, and joins the piles. ABCDE in two piles gives ACEBD. */
function interleave<T>(items: readonly T[], piles: number, runLength = 1): T[] {
  return items
    .map((item, i) => ({ item, pile: Math.floor(i / runLength) % piles }))
    .sort((a, b) => a.pile - b.pile)
    .map(({ item }) => item);
}

/**
 * Puts guesses with the same common letters next to each other, which suits the bound of assembly/similar-nodes.ts.
 * Such guesses are slow to refute, so their runs are spread over the whole order to keep the time estimate accurate.
 */
function groupSimilarGuesses(guesses: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const letter of guesses.join('')) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const byUse = [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
  const keyOf = (word: string): string =>
    byUse.map((letter) => Number(!word.includes(letter))).join('') + word;
  const keys = new Map(guesses.map((word) => [word, keyOf(word)]));
  const sorted = guesses.toSorted((a, b) => (keys.get(a)! < keys.get(b)! ? -1 : 1));
  return interleave(sorted, PILES, RUN_LENGTH);
}
