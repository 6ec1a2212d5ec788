import type { Task } from '../../base/index.ts';
import { encodeFeedback, MODES } from '../../rules/index.ts';
import type { KernelExports, StackOwner } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import type { Problem } from './problem.ts';

/** A width at which every guess is tried at every node, as a proof needs. */
export const FULL_WIDTH = 2 ** 29;

/** While every guess so far loses a game, a node tries eight times its usual width. A greedy search stays at one guess. */
const widthWhenLosing = (width: number): number => (width === 1 ? 1 : Math.min(FULL_WIDTH, 8 * width));
const MIN_WORDS_TO_DROP_ILLEGAL = 8;

/** The result of searching a guess. A cost below `beta` is that of a real play; any other is a lower bound. */
export interface Rating {
  readonly cost: number;
  /** Whether the cost is proven. Otherwise it holds only for the guesses tried. */
  readonly exact: boolean;
  readonly worstCase: number;
}

/**
 * Drives the branch and bound of assembly/search.ts on one problem. Calls on one `Search` share a transposition table.
 * It starts empty, so the results do not depend on earlier searches.
 */
export class Search implements StackOwner {
  savedStack?: Uint8Array;

  constructor(
    readonly partitioner: Partitioner,
    readonly problem: Problem,
  ) {
    const { words, weights, left, mode, attempts } = problem;
    this.call((wasm) => {
      partitioner.kernel.load(words, weights, left, MODES.indexOf(mode));
      if (mode === 'normal') return;
      for (const { guess, feedback } of attempts)
        wasm.restrict(partitioner.idOf(guess), encodeFeedback(feedback));
      if (words.length >= MIN_WORDS_TO_DROP_ILLEGAL) wasm.dropIllegalGuesses();
    });
  }

  /** The guess with the smallest lower bound, with that bound as its cost. It is exact if a known play achieves it. */
  bound(): Rating & { readonly guess: number } {
    return this.call((wasm) => {
      const worstCase = wasm.depthAtLowerBound();
      return { guess: wasm.mostPromising(), cost: wasm.rootLowerBound(), exact: worstCase > 0, worstCase };
    });
  }

  /** Every candidate, and every other guess whose lower bound is below `beta`. */
  movesBelow(beta: number): MoveList {
    return this.listAt((wasm) => wasm.movesBelow(beta));
  }

  /** Lists all moves, `step` guesses at a time, for as long as `mayContinue` allows. */
  *movesInParts(step: number, mayContinue: () => boolean): Task<{ moves: MoveList; complete: boolean }> {
    for (let from = 0; ; from += step) {
      const complete = this.call((wasm) => wasm.listPart(from, from + step)) > 0;
      yield;
      if (complete || !mayContinue()) return { moves: this.listAt((wasm) => wasm.endList()), complete };
    }
  }

  /** The full move list just made, with the losses that word families make certain added to its bounds. */
  movesWithLosses(): MoveList {
    return this.listAt((wasm) => wasm.boundLosses());
  }

  /** Caches feedback for the searches to come. `inOrderOfMoves` sorts the guesses like the full move list just made. */
  cacheFeedback(inOrderOfMoves: boolean): void {
    this.call((wasm) => wasm.cacheFeedback(Number(inOrderOfMoves)));
  }

  /** Searches one guess, trying at most `width` guesses at each node below it. */
  *rate(guess: number, beta: number, width: number, whenLosing = widthWhenLosing(width)): Task<Rating> {
    this.call((wasm) => wasm.startGuess(guess, beta, width, whenLosing));
    for (;;) {
      const cost = this.call((wasm) => wasm.step());
      const { wasm } = this.partitioner.kernel;
      const rating =
        cost < 0 ? undefined : { cost, exact: wasm.truncations() === 0, worstCase: wasm.depth() };
      if (!rating || this.partitioner.counter.isDue()) yield;
      if (rating) return rating;
    }
  }

  /** Ends the search. It must not be used afterwards. */
  close(): void {
    this.partitioner.kernel.release(this);
  }

  private listAt(make: (wasm: KernelExports) => number): MoveList {
    return new MoveList(this.partitioner.kernel.stackFrom(this.call(make)));
  }

  private call<T>(action: (wasm: KernelExports) => T): T {
    const { kernel, counter } = this.partitioner;
    kernel.claim(this, this.problem.guesses);
    const result = action(kernel.wasm);
    counter.nodes += kernel.wasm.takeNodes();
    return result;
  }
}

/** The guesses at the root, smallest lower bound first, in the memory layout of `Move` in assembly/moves.ts. */
export class MoveList {
  readonly length: number;
  private readonly fields: Uint32Array;

  constructor(bytes: Uint8Array) {
    this.fields = new Uint32Array(bytes.buffer);
    this.length = this.fields.length / 4;
  }

  lowerBoundAt(i: number): number {
    return this.fields[4 * i + 1] * 2 ** 31 + (this.fields[4 * i] >>> 1);
  }

  guessAt(i: number): number {
    return this.fields[4 * i + 2];
  }

  /** The weight of the answers that are not the heaviest in their bucket. */
  overlapAt(i: number): number {
    return this.fields[4 * i + 3];
  }

  only(isKept: (guess: number) => boolean): MoveList {
    const kept = this.fields.filter((_, at) => isKept(this.guessAt(at >> 2)));
    return new MoveList(new Uint8Array(kept.buffer));
  }

  firstGuesses(count: number): number[] {
    return Array.from({ length: Math.min(count, this.length) }, (_, i) => this.guessAt(i));
  }
}
