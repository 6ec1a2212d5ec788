import { workBudget } from '../basics/task.ts';
import type { Task } from '../basics/task.ts';
import type { Position } from '../position/position.ts';
import type { Row } from '../rules/row.ts';
import type { SearchResult } from '../search/best-so-far.ts';
import { bookKey, toStoredResult } from '../search/book.ts';
import type { StoredResult } from '../search/book.ts';
import { searchBest } from '../search/rank.ts';
import type { Advisor } from './advisor.ts';
import { positionsAfter } from './turn.ts';

export interface BookQuestion {
  readonly rows: readonly Row[];
  readonly guesses: number;
  readonly work: number;
  /** To each feedback for the best guess that leaves at least `fewestCandidates`. */
  readonly replies?: {
    readonly count: number;
    readonly fewestCandidates: number;
    readonly workPerCandidate: number;
  };
}

export interface SearchedBook {
  readonly entries: Readonly<Record<string, StoredResult>>;
  readonly best: string;
  readonly workDone: number;
}

const CACHE_BYTES = 96 * 2 ** 20;

/** Searches entries for a book. It starts with no memory, so that nothing asked before can change a byte. */
export function* searchBook(
  advisor: Advisor,
  { rows, guesses, work, replies }: BookQuestion,
): Task<SearchedBook> {
  const { game, memory, book } = advisor.on(advisor.game.list, CACHE_BYTES);
  const { meter } = game.partitioner;
  const entries: Record<string, StoredResult> = {};
  function* enter(position: Position, count: number, allowed: number): Task<SearchResult> {
    const result = yield* searchBest(position, count, { memory, book, budget: workBudget(meter, allowed) });
    entries[bookKey(position)] = toStoredResult(result);
    return result;
  }
  const [start] = positionsAfter(game, rows);
  const best = game.partitioner.wordAt((yield* enter(start, guesses, work)).top[0].guess);
  for (const position of start.partition(best).map((bucket) => start.child(best, bucket))) {
    const size = position.covered.words.length;
    if (replies && size >= replies.fewestCandidates)
      yield* enter(position, replies.count, size * replies.workPerCandidate);
  }
  return { entries, best, workDone: meter.work };
}
