import type { Budget, Task } from '../../base/index.ts';
import { decodeFeedback } from '../../rules/index.ts';
import type { Bucket, Measure } from '../position/partitioner.ts';
import { Position } from '../position/position.ts';
import { largestBucket, scoreGuesses, topIndexes } from '../position/score-guesses.ts';
import type { Ranking, Strategy } from './strategy.ts';

const DIGITS = { absent: 0, present: 1, correct: 2 };
const TILE_WEIGHTS = { absent: 0, present: 2 ** 30, correct: 2 ** 35 };

/** Absurdle keeps the largest bucket. Ties go to fewer correct tiles, then fewer present, then lower tiles on the left. */
export function opponentChoice(position: Position, guess: string): Bucket {
  const { length } = position.game.partitioner.index;
  const revealed = ({ code }: Bucket): number =>
    decodeFeedback(code, length).reduce(
      (sum, tile, place) => sum + TILE_WEIGHTS[tile] + DIGITS[tile] * 3 ** (15 - place),
      0,
    );
  const buckets = position.partition(guess, position.covered.words);
  const most = buckets.reduce((size, bucket) => Math.max(size, bucket.words.length), 0);
  return buckets
    .filter((bucket) => bucket.words.length === most)
    .sort((a, b) => revealed(a) - revealed(b))[0];
}

/** Prefers a smaller largest bucket, and then more buckets. */
const leavesLeast: Measure = (count, totals) => count / 1e6 - largestBucket(count, totals);

/** Searches for short wins against the opponent, trying first the guesses whose largest bucket is smallest. */
class Planner {
  private readonly shortlists = new Map<string, string[]>();

  constructor(private readonly budget: Budget) {}

  *shortlist(position: Position): Task<string[]> {
    const key = position.attempts.map(({ guess }) => guess).join();
    if (!this.shortlists.has(key)) {
      const { guesses, scores } = yield* scoreGuesses(position, leavesLeast, this.budget, 0.5);
      const best = topIndexes(guesses.length, 64, (a, b) => scores[b] - scores[a] || guesses[a] - guesses[b]);
      const words = best.map((i) => position.game.wordAt(guesses[i]));
      this.shortlists.set(key, words);
    }
    return this.shortlists.get(key)!;
  }

  /** The length of the shortest win found that starts with `guess`, if it is below `beta`. */
  *winAfter(position: Position, guess: string, beta: number, width: number): Task<number> {
    const bucket = opponentChoice(position, guess);
    if (bucket.code === position.game.partitioner.winCode) return 1;
    if (bucket.words.length === 1) return 2;
    const next = position.child(guess, bucket);
    let best = beta;
    for (const reply of best > 3 ? (yield* this.shortlist(next)).slice(0, width) : []) {
      best = Math.min(best, 1 + (yield* this.winAfter(next, reply, best - 1, width)));
      // To beat 4, the reply must separate every remaining word. If any reply does, the first on the shortlist does.
      if (best <= 4 || (width > 1 && this.budget() >= 1)) break;
    }
    return best;
  }
}

/** Ranks guesses by the shortest win found against an opponent that keeps changing the answer, as in Absurdle. */
export const againstOpponent: Strategy = {
  *rank(start, { count, budget, onUpdate }) {
    const position = new Position(start.game, start.attempts, start.covered.words);
    const planner = new Planner(budget);
    const guesses = yield* planner.shortlist(position);
    const wins = new Map<string, number>();
    const ranking = (): Ranking => {
      const best = [...wins].sort(([, a], [, b]) => a - b).slice(0, count);
      const suggestions = best.map(([word, length]) => ({
        word,
        isCandidate: position.candidates.includes(position.game.idOf(word)),
        expectedGuesses: length,
        worstCase: length,
      }));
      return { suggestions, proven: best[0][1] <= 2, estimate: false, covered: position.candidates.length };
    };
    // No win in fewer than four guesses is known on a real list, so the search stops when it finds one that short.
    const enough = position.attempts.length === 0 ? 4 : 3;
    for (const width of [1, 8, 32]) {
      for (const guess of guesses.slice(0, Math.max(count, 2 * width))) {
        const shortest = Math.min(...wins.values());
        if (wins.size > 0 && (budget() >= 1 || (width > 1 && shortest <= enough))) return ranking();
        const beta = width === 1 ? Infinity : shortest;
        const length = yield* planner.winAfter(position, guess, beta, width);
        if (length < beta) wins.set(guess, length);
        onUpdate?.(ranking());
      }
    }
    return ranking();
  },
};
