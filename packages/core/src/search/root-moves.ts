import type { Position } from '../position/position.ts';
import { scoreGuesses } from '../position/score-guesses.ts';
import type { Measure } from '../position/score-guesses.ts';
import type { Budget, Task } from '../basics/task.ts';
import { guessFloor } from './cost.ts';
import { MoveList, sortHits } from './moves.ts';
import type { Move } from './moves.ts';
import { withSortedGuesses } from './scanner.ts';
import type { SearchNode } from './scanner.ts';
import type { Root } from './memory.ts';

/** A scan cannot pause, so one with more work than this is done a guess at a time instead. */
const LONGEST_SCAN = 40_000_000;
const FEWEST_TO_SORT = 24;

/** The guesses to choose from at the root of a search. */
export interface RootMoves {
  readonly node: SearchNode;
  readonly first: number;
  /** Whether every legal guess is accounted for. */
  readonly complete: boolean;
  /** At least the guesses with a floor below `beta`, from the start. */
  below(beta: number): MoveList;
}

export const isLongScan = ({ game, guesses }: Position, candidates: number, times = 1): boolean =>
  candidates * guesses.length * game.partitioner.pairWork > LONGEST_SCAN * times;

const heaviestOfEachBucket: Measure = (count, _totals, heaviest) => {
  let sum = 0;
  for (let i = 0; i < count; i++) sum += heaviest[i];
  return sum;
};

function* movesOneByOne(
  position: Position,
  { search, node }: Root,
  budget: Budget,
  share: number,
): Task<{ moves: MoveList; complete: boolean }> {
  const { guesses, scores, estimate } = yield* scoreGuesses(position, heaviestOfEachBucket, budget, share);
  const isCandidate = new Set(node.words);
  const candidates: Move[] = [];
  const hits = [...guesses.keys()]
    .sort((a, b) => guesses[a] - guesses[b])
    .flatMap((i) => {
      const guess = guesses[i];
      const overlap = node.total - scores[i];
      if (isCandidate.has(guess))
        candidates.push({
          guess,
          isCandidate: true,
          floor: guessFloor(node.total, overlap, search.weights[guess], node.left),
        });
      return [i, overlap];
    });
  const others = sortHits(new Int32Array(hits), guesses.length, guesses, node.total);
  return { moves: new MoveList(candidates, others, node.total, node.left), complete: !estimate };
}

export function* rootMoves(position: Position, root: Root, budget: Budget, share: number): Task<RootMoves> {
  const {
    search: { scanner },
    node,
  } = root;
  if (node.words.length < FEWEST_TO_SORT) {
    return {
      node,
      first: scanner.floorOf(node).guess,
      complete: true,
      below: (beta) => scanner.movesBelow(node, beta),
    };
  }
  const { moves, complete } = isLongScan(position, node.words.length)
    ? yield* movesOneByOne(position, root, budget, share)
    : { moves: scanner.movesBelow(node, Infinity), complete: true };
  return {
    // The order of the opening position says little about its buckets, and its rows serve every game.
    node: complete && position.attempts.length > 0 ? withSortedGuesses(node, moves) : node,
    first: moves.next()!.guess,
    complete,
    below() {
      moves.rewind();
      return moves;
    },
  };
}
