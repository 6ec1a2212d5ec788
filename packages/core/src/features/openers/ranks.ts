import type { Task } from '../../base/task.ts';
import { hiddenWordsOf } from '../../rules/rules.ts';
import type { Advisor } from '../../solver/advisor.ts';
import type { Position } from '../../solver/position/position.ts';
import type { RankTable } from '../../solver/search/book.ts';
import { affordable, buildRankTable, carefulRater, placeOn, type Rater } from './rank-table.ts';

function* ladderFor(
  start: Position,
  built?: RankTable,
): Task<{ rankTable: RankTable; rate: Rater; isRough?: boolean }> {
  if (built) return { rankTable: built, rate: yield* carefulRater(start) };
  const sampling = yield* affordable(start);
  return { ...sampling, rankTable: yield* buildRankTable(start, sampling) };
}

/** Of single words on one board. */
export function* placesOf(
  { game, book }: Advisor,
  words: readonly string[],
): Task<{ places: Map<string, number>; isRough: boolean }> {
  const places = new Map<string, number>();
  if (words.length === 0 || hiddenWordsOf(game.rules) !== 1) return { places, isRough: false };
  const start = game.after([]);
  const { rankTable, rate, isRough = false } = yield* ladderFor(start, book.rankTable?.());
  for (const word of words) {
    const cost = Object.hasOwn(rankTable.best, word) ? rankTable.best[word] : yield* rate(word);
    places.set(word, placeOn(rankTable, cost) ?? game.guesses.length);
  }
  return { places, isRough };
}

/** For the build. Nothing asked before can change a byte. */
export function* searchRankTable(advisor: Advisor, { density }: { density: number }): Task<RankTable> {
  const start = advisor.withEmptyCaches().game.after([]);
  return yield* buildRankTable(start, { rate: yield* carefulRater(start), density });
}
