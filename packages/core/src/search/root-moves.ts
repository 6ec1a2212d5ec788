import type { Position } from '../position/position.ts';
import { scoreGuesses } from '../position/score-guesses.ts';
import type { Measure } from '../position/score-guesses.ts';
import type { Budget, Task } from '../position/task.ts';
import { guessFloor } from './cost.ts';
import { MoveList, packMove } from './moves.ts';
import type { Move } from './moves.ts';
import type { SearchNode } from './scanner.ts';
import type { Root } from './searcher.ts';

/** A scan cannot pause, so one with more work than this is done a guess at a time instead. */
const LONGEST_SCAN = 40_000_000;
const FEWEST_TO_REDUCE = 12;

/** The guesses to choose from at the root of a search. */
export interface RootMoves {
  readonly node: SearchNode;
  readonly first: number;
  /** Whether every legal guess is accounted for. */
  readonly complete: boolean;
  below(beta: number): MoveList;
  /** The redundant guesses that were dropped in favour of this one. They may tie with it. */
  droppedFor(guess: number): number[];
}

export const isLongScan = ({ game, guesses }: Position, candidates: number, times = 1): boolean =>
  candidates * guesses.length * game.lexicon.pairWork > LONGEST_SCAN * times;

const heaviestOfEachBucket: Measure = (count, _totals, heaviest) => {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += heaviest[i];
  return sum;
};

export function* rootMoves(
  position: Position,
  { search, node }: Root,
  budget: Budget,
  share: number,
): Task<RootMoves> {
  const { scanner, weights } = search;
  if (isLongScan(position, node.words.length)) {
    const { guesses, scores, estimate } = yield* scoreGuesses(position, heaviestOfEachBucket, budget, share);
    const isCandidate = new Set(node.words);
    const candidates: Move[] = [];
    const others = Float64Array.from(guesses, (guess, i) => {
      const overlap = node.total - scores[i];
      if (isCandidate.has(guess))
        candidates.push({
          guess,
          isCandidate: true,
          floor: guessFloor(node.total, overlap, weights[guess], node.left),
        });
      return packMove(overlap, guess);
    });
    const moves = new MoveList(candidates, others, node.total, node.left);
    return {
      node,
      first: moves.next()!.guess,
      complete: !estimate,
      below: () => moves,
      droppedFor: () => [],
    };
  }

  const reduction =
    position.attempts.length > 0 && node.words.length >= FEWEST_TO_REDUCE ? scanner.reduce(node) : undefined;
  const start = reduction?.node ?? node;
  let moves: MoveList | undefined;
  let movesBeta = 0;
  return {
    node: start,
    first: scanner.outlook(start).guess,
    complete: true,
    below(beta) {
      if (!moves || beta > movesBeta) moves = scanner.movesBelow(start, (movesBeta = beta));
      return moves;
    },
    droppedFor(guess) {
      if (!reduction) return [];
      const dropped: number[] = [];
      for (let i = reduction.standIns.indexOf(guess); i >= 0; i = reduction.standIns.indexOf(guess, i + 1)) {
        if (reduction.guesses[i] !== guess) dropped.push(reduction.guesses[i]);
      }
      return dropped;
    },
  };
}
