import { getOrInsert } from '../../base/index.ts';
import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import { totalWeight } from '../position/position.ts';

/** Running out of guesses costs as much as this many guesses. */
const LOSS_IN_GUESSES = 1000;

export interface Expectation {
  readonly guesses: number;
  readonly loss: number;
}

export const costOf = ({ guesses, loss }: Expectation): number => guesses + LOSS_IN_GUESSES * loss;

/** The candidates of one board. Equal sets share one object, which caches each guess's partition. */
interface Board {
  readonly id: number;
  readonly words: WordSet;
  readonly weights: Weights;
  readonly splits: Map<number, GuessPartition>;
}

interface GuessPartition {
  readonly solved: number;
  readonly parts: readonly { readonly chance: number; readonly board: Board }[];
}

/**
 * Expectimax over every combination of answers. It tries the candidates and a few probes (good non-candidates), and
 * assumes that each board needs a winning guess of its own.
 */
export class Lookahead {
  private readonly boards = new Map<string, Board>();
  private readonly known = new Map<string, Expectation>();

  constructor(
    private readonly partitioner: Partitioner,
    private readonly probes: readonly number[],
    /** The cost of a single remaining board with all legal guesses available, if that is quick to find. */
    private readonly singleBoardCost: (board: Board, left: number) => number | undefined,
  ) {}

  boardOf(words: WordSet, weights: Weights): Board {
    const key = `${words.join()}/${weights[words[0]]}`;
    return getOrInsert(this.boards, key, () => ({ id: this.boards.size, words, weights, splits: new Map() }));
  }

  /** The expectation after a guess. Once the cost reaches `beta` it stops, and returns a lower bound. */
  after(boards: readonly Board[], left: number, guess: number, beta: number): Expectation {
    const splits = boards.map((board) => this.split(board, guess));
    let guesses = splits.reduce((sum, { solved }) => sum + 1 - solved, 1);
    let loss = 0;
    const future: Board[] = [];
    const visit = (next: number, chance: number, isCertain: boolean): void => {
      if (guesses + LOSS_IN_GUESSES * loss >= beta) return;
      if (next === splits.length) {
        const expectation = isCertain ? undefined : this.best(future, left - 1);
        guesses += expectation ? chance * (expectation.guesses - future.length) : 0;
        loss += chance * (expectation?.loss ?? Number(future.length >= left));
        return;
      }
      if (splits[next].solved > 0) visit(next + 1, chance * splits[next].solved, isCertain);
      for (const part of splits[next].parts) {
        future.push(part.board);
        visit(next + 1, chance * part.chance, isCertain && part.board.words.length === 1);
        future.pop();
      }
    };
    visit(0, 1, true);
    return { guesses, loss };
  }

  private best(boards: readonly Board[], left: number): Expectation {
    // A board's only candidate has to be played anyway, and playing it first helps the other boards most.
    const certain = boards.find(({ words }) => words.length === 1);
    if (certain) return this.after(boards, left, certain.words[0], Infinity);
    const key = `${left}:${boards.map(({ id }) => id).join()}`;
    let best = this.known.get(key);
    if (best) return best;
    const lone =
      boards.length === 1 && boards[0].words.length > 2 ? this.singleBoardCost(boards[0], left) : undefined;
    best = { guesses: lone ?? Infinity, loss: 0 };
    this.known.set(key, best);
    if (lone !== undefined) return best;
    const useful = this.probes.filter((guess) =>
      boards.some((board) => this.split(board, guess).parts.length > 1),
    );
    const smallestFirst = boards.toSorted((a, b) => a.words.length - b.words.length);
    for (const guess of new Set([...smallestFirst.flatMap(({ words }) => words), ...useful])) {
      const expectation = this.after(boards, left, guess, costOf(best));
      if (costOf(expectation) < costOf(best) - 1e-9) best = expectation;
    }
    this.known.set(key, best);
    return best;
  }

  private split({ words, weights, splits }: Board, guess: number): GuessPartition {
    let split = splits.get(guess);
    if (!split) {
      const total = totalWeight(words, weights);
      const parts = this.partitioner
        .partition(guess, words)
        .filter(({ code }) => code !== this.partitioner.winCode)
        .map((bucket) => ({
          chance: totalWeight(bucket.words, weights) / total,
          board: this.boardOf(bucket.words, weights),
        }));
      splits.set(guess, (split = { solved: words.includes(guess) ? weights[guess] / total : 0, parts }));
    }
    return split;
  }
}
