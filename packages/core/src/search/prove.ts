import { UNLIMITED } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import type { Position } from '../position/position.ts';
import type { SearchMemory } from './memory.ts';
import { rootMoves } from './root-moves.ts';
import { FULL_WIDTH, Pass } from './search.ts';

/** Every legal guess that tells candidates apart, the most promising first. */
export function* guessesToProve(position: Position, memory: SearchMemory): Task<number[]> {
  const moves = (yield* rootMoves(position, memory.rootOf(position), UNLIMITED, 1)).below(Infinity);

  const guesses: number[] = [];
  for (let move = moves.next(); move; move = moves.next()) guesses.push(move.guess);
  return guesses;
}

/** The exact cost of a guess, unless it is proven to be above `ceiling`. */
export function* costAtMost(
  position: Position,
  memory: SearchMemory,
  guess: number,
  ceiling: number,
): Task<number | undefined> {
  const { search, node } = memory.rootOf(position);
  const cost = yield* search.costOfGuess(node, guess, ceiling + 1, new Pass(FULL_WIDTH));
  return cost <= ceiling ? cost : undefined;
}
