import { nodeBudget, type Task } from '../base/index.ts';
import type { Row } from '../rules/index.ts';
import type { Advisor } from './advisor.ts';
import type { Position } from './position/position.ts';
import type { SearchResult } from './search/best-so-far.ts';
import { bookKey, toStoredResult, type StoredResult } from './search/book.ts';
import { planOf } from './search/plan.ts';
import { searchBest } from './search/rank.ts';
import { positionsAfter } from './turn.ts';

export interface BookQuestion {
  readonly rows: readonly Row[];
  readonly nodes: number;
  /** Without it, no replies are searched. */
  readonly replyNodesPerCandidate?: number;
}

const OPENERS = 10;
const REPLIES = 5;
/** Smaller positions are searched quickly enough when they come up. */
const FEWEST_CANDIDATES = 20;

/** Searches the best guesses and the best replies to the first. It starts with empty caches, so the book is reproducible. */
export function* searchBook(
  advisor: Advisor,
  { rows, nodes, replyNodesPerCandidate = 0 }: BookQuestion,
): Task<{ entries: Record<string, StoredResult>; best: string; nodesUsed: number }> {
  const { game, book } = advisor.withEmptyCaches();
  const { counter } = game.partitioner;
  const entries: Record<string, StoredResult> = {};
  function* enter(position: Position, count: number, allowed: number): Task<SearchResult> {
    const result = yield* searchBest(position, count, { book, budget: nodeBudget(counter, allowed) });
    entries[bookKey(position)] = toStoredResult(result);
    return result;
  }
  const [start] = positionsAfter(game, rows);
  const best = game.wordAt((yield* enter(start, OPENERS, nodes)).top[0].guess);
  for (const position of start.partition(best).map((bucket) => start.child(best, bucket))) {
    const size = planOf(position).words.length;
    if (replyNodesPerCandidate > 0 && size >= FEWEST_CANDIDATES)
      yield* enter(position, REPLIES, size * replyNodesPerCandidate);
  }
  return { entries, best, nodesUsed: counter.nodes };
}
