import type { Weights, WordSet } from '../kernel/kernel.ts';
import type { Lexicon } from '../position/lexicon.ts';
import { totalWeight } from '../search/cost.ts';

/** Running out of guesses costs as much as this many guesses. */
const LOSS_IN_GUESSES = 1000;

export interface Board {
  readonly words: WordSet;
  readonly weights: Weights;
}

/** Plays out every combination of answers, choosing among the candidates and a few good probes. */
export class Lookahead {
  private readonly known = new Map<string, Outlook>();

  constructor(
    private readonly lexicon: Lexicon,
    private readonly probes: readonly number[],
  ) {}

  /** Gives up, with a figure that is too low but not below `beta`, once the guess cannot beat that. */
  after(boards: readonly Board[], left: number, guess: number, beta = Infinity): Outlook {
    let futures = [{ chance: 1, boards: [] as Board[] }];
    for (const { words, weights } of boards) {
      const total = totalWeight(words, weights);
      const buckets = this.lexicon.partition(guess, words);
      futures = futures.flatMap((future) =>
        buckets.map((bucket) => ({
          chance: (future.chance * totalWeight(bucket.words, weights)) / total,
          boards:
            bucket.code === this.lexicon.winCode
              ? future.boards
              : [...future.boards, { words: bucket.words, weights }],
        })),
      );
    }
    this.lexicon.meter.work += 300 * futures.length * boards.length;
    let guesses = futures.reduce((sum, future) => sum + future.chance * floorOf(future.boards), 1);
    let loss = 0;
    for (const future of futures) {
      if (costOf({ guesses, loss }) >= beta) break;
      const outlook = this.best(future.boards, left - 1);
      guesses += future.chance * (outlook.guesses - floorOf(future.boards));
      loss += future.chance * outlook.loss;
    }
    return { guesses, loss };
  }

  private best(boards: readonly Board[], left: number): Outlook {
    if (boards.every(({ words }) => words.length === 1)) {
      const guesses = floorOf(boards);
      return { guesses, loss: Number(guesses > left) };
    }
    const key = `${left}:${boards.map(({ words }) => words.join()).join(';')}`;
    let best = this.known.get(key);
    if (best) return best;
    best = { guesses: Infinity, loss: 0 };
    for (const guess of this.choices(boards)) {
      const outlook = this.after(boards, left, guess, costOf(best));
      if (costOf(outlook) < costOf(best) - 1e-9) best = outlook;
    }
    this.known.set(key, best);
    return best;
  }

  /** A word that is certain has to be played anyway, and is of most use at once. */
  private choices(boards: readonly Board[]): number[] {
    const certain = boards.find(({ words }) => words.length === 1);
    if (certain) return [certain.words[0]];
    const splits = (guess: number): boolean =>
      boards.some(({ words }) => this.lexicon.partition(guess, words).length > 1);
    return [...new Set([...boards.flatMap(({ words }) => words), ...this.probes.filter(splits)])];
  }
}

export interface Outlook {
  readonly guesses: number;
  readonly loss: number;
}

export const costOf = ({ guesses, loss }: Outlook): number => guesses + LOSS_IN_GUESSES * loss;

/** Each board takes a guess of its own, unless it may share its answer with an earlier one. */
function floorOf(boards: readonly Board[]): number {
  return boards.filter(
    ({ words }, i) => !boards.some((other, j) => j < i && other.words.some((word) => words.includes(word))),
  ).length;
}
