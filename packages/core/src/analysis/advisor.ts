import { UNLIMITED, workBudget } from '../basics/task.ts';
import type { Budget, Task } from '../basics/task.ts';
import type { WordList } from '../dictionary/word-list.ts';
import type { Shares } from '../past-answers/answer-model.ts';
import type { PastSummary } from '../past-answers/record.ts';
import { Partitioner } from '../position/partitioner.ts';
import { Game } from '../position/position.ts';
import type { Position } from '../position/position.ts';
import type { Rated } from '../search/best-so-far.ts';
import { NO_BOOK } from '../search/book.ts';
import type { Book } from '../search/book.ts';
import { SearchMemory } from '../search/memory.ts';
import { searchGuess } from '../search/rank.ts';
import { optimal, suggestionOf } from '../strategies/optimal.ts';
import type { Ranking, Strategy, Suggestion } from '../strategies/strategy.ts';
import { playOf } from './variant-play.ts';

/** The work allowed for one move of a game that must come out the same on every run. */
const WORK_PER_CANDIDATE = 400_000;
const LEAST_WORK = 20_000_000;
const MOST_WORK = 1_500_000_000;

/** What is known about a list beside its words. */
export interface Provenance {
  /** Words from beyond the list, likeliest first, for when nothing on it fits. */
  readonly fallback?: () => readonly string[];
  /** What was skipped in the user's files. */
  readonly notes: readonly string[];
  readonly past?: PastSummary;
  readonly shares?: Shares;
}

/** A request resolved: a game and a strategy, with the memory and the book that it draws on. It never changes. */
export class Advisor {
  constructor(
    readonly game: Game,
    readonly strategy: Strategy,
    readonly memory: SearchMemory,
    readonly book: Book = NO_BOOK,
    readonly provenance: Provenance = { notes: [] },
  ) {}

  /** The same advisor with the exact search, whose figures reviews use. */
  get expert(): Advisor {
    return new Advisor(this.game, optimal, this.memory, this.book, this.provenance);
  }

  /** The same rules and strategy on any list, starting with no memory and no book. */
  on(list: WordList, cacheBytes: number): Advisor {
    const partitioner = new Partitioner(list.index, cacheBytes);
    const game = new Game(list, partitioner, this.game.rules);
    return new Advisor(game, this.strategy, new SearchMemory(partitioner, cacheBytes));
  }

  /** @param boards The open boards. Each has a candidate. */
  rank(
    boards: readonly Position[],
    count: number,
    budget: Budget,
    onUpdate?: (ranking: Ranking) => void,
  ): Task<Ranking> {
    const options = { count, budget, onUpdate, memory: this.memory, book: this.book };
    return playOf(this.game).rank(boards, this.strategy, options);
  }

  /** The best guess within a budget of work rather than time, or with `exact` the proven best. */
  choose(boards: readonly Position[], exact: boolean): Task<Ranking> {
    const wanted = boards[0].covered.words.length * WORK_PER_CANDIDATE;
    const work = Math.min(MOST_WORK, Math.max(LEAST_WORK, wanted));
    return this.rank(boards, 1, exact ? UNLIMITED : workBudget(this.game.partitioner.meter, work));
  }

  *rate(
    position: Position,
    word: string,
    budget: Budget,
    onUpdate?: (suggestion: Suggestion) => void,
  ): Task<Suggestion | undefined> {
    const options = { memory: this.memory, book: this.book, budget };
    const publish = onUpdate && ((each: Rated): void => onUpdate(suggestionOf(position, each)));
    const rated = yield* searchGuess(position, this.game.partitioner.idOf(word), options, publish);
    return rated && suggestionOf(position, rated);
  }
}
