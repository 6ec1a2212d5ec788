import type { Task } from '../../base/task.ts';
import { hiddenWordsOf } from '../../rules/rules.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position } from '../../solver/position/position.ts';
import type { Ladder } from '../../solver/search/book.ts';
import { affordable, buildLadder, carefulRater, placeOn, type Rater } from './rank-table.ts';

function* ladderFor(
  start: Position,
  built?: Ladder,
): Task<{ ladder: Ladder; rate: Rater; isRough?: boolean }> {
  if (built) return { ladder: built, rate: yield* carefulRater(start) };
  const sampling = yield* affordable(start);
  return { ...sampling, ladder: yield* buildLadder(start, sampling) };
}

/** Of single words on one board. */
export function* placesOf(
  { game, book }: Advisor,
  words: readonly string[],
): Task<{ places: Map<string, number>; isRough: boolean }> {
  const places = new Map<string, number>();
  if (words.length === 0 || hiddenWordsOf(game.rules) !== 1) return { places, isRough: false };
  const start = game.after([]);
  const { ladder, rate, isRough = false } = yield* ladderFor(start, book.ladder?.());
  for (const word of words) {
    const cost = Object.hasOwn(ladder.best, word) ? ladder.best[word] : yield* rate(word);
    places.set(word, placeOn(ladder, cost) ?? game.guesses.length);
  }
  return { places, isRough };
}

/** For the build. Nothing asked before can change a byte. */
export function* searchLadder(advisor: Advisor, { density }: { density: number }): Task<Ladder> {
  const start = advisor.withEmptyCaches().game.after([]);
  return yield* buildLadder(start, { rate: yield* carefulRater(start), density });
}
