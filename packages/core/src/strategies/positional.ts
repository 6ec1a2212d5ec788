import type { Game, Position } from '../position/position.ts';
import { byPlaces, classic } from './classic.ts';
import type { Scorer } from './classic.ts';
import type { Strategy } from './strategy.ts';

const scorers = new WeakMap<Game, Scorer>();

function scorerFor({ game }: Position): Scorer {
  if (!scorers.has(game)) scorers.set(game, byPlaces(game.after([])));
  return scorers.get(game)!;
}

/** Michael Cook's method: each letter is counted at each position, once, over the whole answer list. */
export const positional: Strategy = {
  ...classic((position) => ({ score: scorerFor(position) })),
  scoreOf: (position, word) => scorerFor(position)(position.game.partitioner.idOf(word)),
};
