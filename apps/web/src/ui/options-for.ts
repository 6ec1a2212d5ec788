import { listsFor } from '@wordle-solver/core/store';
import type { GameOptions } from '@wordle-solver/core/store';

/** The options in use, for a question about one ordinary board of some length. */
export function oneBoardOf(options: GameOptions, length = options.length): GameOptions {
  const list = listsFor(length).find((name) => name === options.list);
  return { ...options, length, list, boards: 1, absurdle: undefined };
}
