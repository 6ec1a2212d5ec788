import type { Task } from '../basics/task.ts';
import { hiddenWordsOf } from '../rules/rules.ts';
import type { Ladder } from '../search/book.ts';
import { affordable, buildLadder, placeOn, raterFor } from '../search/ladder.ts';
import type { Advisor } from './advisor.ts';

/** Of single words on one board. */
export function* placesOf(
  { game, book }: Advisor,
  words: readonly string[],
): Task<{ places: Map<string, number>; isRough: boolean }> {
  const places = new Map<string, number>();
  if (words.length === 0 || hiddenWordsOf(game.rules) !== 1) return { places, isRough: false };
  const start = game.after([]);
  const built = book.ladder?.();
  const effort = affordable(start);
  const care = built ? 'careful' : effort.care;
  const rate = yield* raterFor(start, care);
  const ladder = built ?? (yield* buildLadder(start, rate, effort));
  for (const word of words) {
    const cost = Object.hasOwn(ladder.best, word) ? ladder.best[word] : yield* rate(word, care);
    places.set(word, placeOn(ladder, cost) ?? game.guesses.length);
  }
  return { places, isRough: care === 'quick' };
}

/** For the build. Nothing asked before can change a byte. */
export function* searchLadder(advisor: Advisor, { density }: { density: number }): Task<Ladder> {
  const start = advisor.afresh().game.after([]);
  return yield* buildLadder(start, yield* raterFor(start, 'careful'), { care: 'careful', density });
}
