import type { Budget, IsoDate, Scheduler, Task } from '../base/index.ts';
import { BACKGROUND_CAP, UNLIMITED } from '../base/index.ts';
import type { FileNote } from '../words/files/notes.ts';
import type { Shares } from '../words/past-answers/eras.ts';
import type { PastSummary, Used } from '../words/past-answers/record.ts';
import type { WordList } from '../words/word-list.ts';
import { Partitioner } from './position/partitioner.ts';
import { LoadedGame, type Position } from './position/position.ts';
import type { RatedGuess } from './search/best-so-far.ts';
import { NO_BOOK, type Book } from './search/book.ts';
import { planOf } from './search/plan.ts';
import { searchGuess } from './search/rank.ts';
import { optimal, suggestionOf } from './strategies/optimal.ts';
import type { Ranking, RankOptions, Strategy, Suggestion } from './strategies/strategy.ts';
import { playOf } from './variant-play.ts';

/** The nodes allowed for one move of a game that must come out the same on every run. */
const NODES_PER_CANDIDATE = 250;
const MIN_NODES = 15_000;
const MAX_NODES = 500_000;
/**
 * A move may search this many more nodes while the best play found loses a game. A weighted list gets fewer, because the
 * lost word there is nearly always a rare one.
 */
const EXTRA_NODES_WHEN_LOSING = { weighted: 1_000_000, even: 5_000_000 };
const BUILD_CACHE_BYTES = 80 * 2 ** 20;

/** What is known about a list beside its words. */
export interface ListInfo {
  /** Words from beyond the list, likeliest first, for when nothing on it fits. */
  readonly fallback?: () => readonly string[];
  /** What was skipped in the user's files. */
  readonly notes: readonly FileNote[];
  readonly past?: PastSummary;
  readonly shares?: Shares;
  /** Gives a word's chance on any day, from the answers before that day. Only a list with an answer model has it. */
  readonly chanceOn?: (date: IsoDate, word: string) => number;
  readonly used?: ReadonlyMap<string, Used>;
  /** The chosen puzzle, with its answer if the past answers have it. */
  readonly puzzle?: { readonly date: IsoDate; readonly answer?: string };
}

/** Answers "what should I play?" for one loaded game, with a strategy and an opening book. It never changes. */
export class Advisor {
  constructor(
    readonly game: LoadedGame,
    readonly strategy: Strategy,
    readonly book: Book = NO_BOOK,
    readonly listInfo: ListInfo = { notes: [] },
  ) {}

  /** The same advisor with the exact search as its strategy. Reviews always use that search. */
  get withOptimalStrategy(): Advisor {
    return new Advisor(this.game, optimal, this.book, this.listInfo);
  }

  /** The same rules and strategy on any list, with no book. */
  on(list: WordList, cacheBytes: number): Advisor {
    const { rules, keepsToEveryday } = this.game;
    const partitioner = new Partitioner(list.index, cacheBytes);
    return new Advisor(new LoadedGame(list, partitioner, rules, keepsToEveryday), this.strategy);
  }

  /** The same advisor with no book and with empty caches of a fixed size, so its results are the same on every machine. */
  withEmptyCaches(): Advisor {
    return this.on(this.game.list, BUILD_CACHE_BYTES);
  }

  /** @param boards The open boards. Each has a candidate. */
  rank(
    boards: readonly Position[],
    count: number,
    budget: Budget,
    more: Pick<RankOptions, 'onUpdate' | 'scheduler' | 'refinesBook' | 'budgetWhenLosing'> = {},
  ): Task<Ranking> {
    const options = { count, budget, book: this.book, ...more };
    return playOf(this.game).rank(boards, this.strategy, options);
  }

  /** Finds the best guess within a node budget, or with `exact` the proven best. It gives the same word on every run. */
  choose(boards: readonly Position[], exact: boolean, scheduler?: Scheduler): Task<Ranking> {
    if (exact) return this.rank(boards, 1, UNLIMITED, { scheduler });
    const wanted = planOf(boards[0]).words.length * NODES_PER_CANDIDATE;
    const nodes = Math.min(MAX_NODES, Math.max(MIN_NODES, wanted));
    const extra = EXTRA_NODES_WHEN_LOSING[this.game.list.chances ? 'weighted' : 'even'];
    const budgetWhenLosing = this.game.nodeBudget(nodes + extra);
    return this.rank(boards, 1, this.game.nodeBudget(nodes), { budgetWhenLosing });
  }

  /** Searches as long as the advice on a screen does, so that a cheat sheet names the same word. */
  advise(position: Position): Task<Ranking> {
    const nodes = position.attempts.length > 0 ? BACKGROUND_CAP.nodes : MAX_NODES;
    return this.rank([position], 1, this.game.nodeBudget(nodes), { refinesBook: true });
  }

  *rate(
    position: Position,
    word: string,
    budget: Budget,
    onUpdate?: (suggestion: Suggestion) => void,
  ): Task<Suggestion | undefined> {
    const options = { book: this.book, budget };
    const publish = onUpdate && ((each: RatedGuess): void => onUpdate(suggestionOf(position, each)));
    const rated = yield* searchGuess(position, this.game.idOf(word), options, publish);
    return rated && suggestionOf(position, rated);
  }
}
