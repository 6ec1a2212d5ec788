import type { Game, Position } from '../position/position.ts';
import { UNLIMITED, workBudget } from '../position/task.ts';
import type { Budget, Task } from '../position/task.ts';
import type { Book } from '../search/book.ts';
import { searchGuess } from '../search/rank.ts';
import type { SearchMemory } from '../search/memory.ts';
import { rankBoards } from '../strategies/boards.ts';
import { optimal, suggestionOf } from '../strategies/optimal.ts';
import type { Ranking, Strategy, Suggestion } from '../strategies/strategy.ts';

/** The work allowed for one move of a game that must come out the same on every run. */
const WORK_PER_CANDIDATE = 400_000;
const LEAST_WORK = 20_000_000;
const MOST_WORK = 1_500_000_000;

/** A strategy at one game, with the memory and the book that it draws on. */
export class Advisor {
  constructor(
    readonly game: Game,
    readonly strategy: Strategy,
    readonly memory: SearchMemory,
    readonly book: Book,
  ) {}

  /** The same player with the exact search, whose figures reviews and assessments use. */
  get expert(): Advisor {
    return new Advisor(this.game, optimal, this.memory, this.book);
  }

  /** @param boards The open boards. Each has a candidate. */
  rank(
    boards: readonly Position[],
    count: number,
    budget: Budget,
    onUpdate?: (ranking: Ranking) => void,
  ): Task<Ranking> {
    const options = { count, budget, onUpdate, memory: this.memory, book: this.book };
    return boards.length === 1 ? this.strategy.rank(boards[0], options) : rankBoards(boards, options);
  }

  /** The best guess within a budget of work rather than time, or with `exact` the proven best. */
  choose(boards: readonly Position[], exact: boolean): Task<Ranking> {
    const work = Math.min(
      MOST_WORK,
      Math.max(LEAST_WORK, boards[0].covered.words.length * WORK_PER_CANDIDATE),
    );
    return this.rank(boards, 1, exact ? UNLIMITED : workBudget(this.game.partitioner.meter, work));
  }

  *rate(
    position: Position,
    word: string,
    budget: Budget,
    onUpdate?: (suggestion: Suggestion) => void,
  ): Task<Suggestion | undefined> {
    const options = { memory: this.memory, book: this.book, budget };
    const rated = yield* searchGuess(
      position,
      this.game.partitioner.idOf(word),
      options,
      onUpdate && ((each): void => onUpdate(suggestionOf(position, each))),
    );
    return rated && suggestionOf(position, rated);
  }
}
