import type { Task } from '../../base/task.ts';
import { encodeFeedback } from '../../rules/feedback.ts';
import { MODES } from '../../rules/mode.ts';
import type { KernelExports, StackOwner } from '../kernel/kernel.ts';
import type { Partitioner } from '../position/partitioner.ts';
import { MoveList } from './moves.ts';
import type { Problem } from './problem.ts';

/** Every guess at every node: the width of a proof. */
export const FULL_WIDTH = 2 ** 30;
const FEWEST_TO_NARROW = 8;

/** Below `beta` the cost is that of a real play, with this worst case; any other is a lower bound. */
export interface Rating {
  readonly cost: number;
  /** Whether the cost is proven. Otherwise it holds only for the guesses tried. */
  readonly exact: boolean;
  readonly worstCase: number;
}

/**
 * The branch and bound of assembly/search.ts, on one problem. Its calls share what they learn. It starts with
 * nothing from any other search, so its results depend on nothing that was asked before.
 */
export class Search implements StackOwner {
  savedStack?: Uint8Array;

  constructor(
    private readonly partitioner: Partitioner,
    readonly problem: Problem,
  ) {
    const { words, weights, left, mode, attempts } = problem;
    this.call((wasm) => {
      partitioner.kernel.load(words, weights, left, MODES.indexOf(mode));
      if (mode === 'normal') return;
      for (const { guess, feedback } of attempts)
        wasm.restrict(partitioner.idOf(guess), encodeFeedback(feedback));
      if (words.length >= FEWEST_TO_NARROW) wasm.dropIllegalGuesses();
    });
  }

  /** The guess with the lowest floor, and that floor as its cost. It is exact where a play is known to meet it. */
  bound(): Rating & { readonly guess: number } {
    return this.call((wasm) => {
      const worstCase = wasm.depthAtLowerBound();
      return { guess: wasm.mostPromising(), cost: wasm.rootLowerBound(), exact: worstCase > 0, worstCase };
    });
  }

  /** Every candidate, and every guess whose floor is below `beta`. */
  movesBelow(beta: number): MoveList {
    return this.listAt((wasm) => wasm.movesBelow(beta));
  }

  /** The same for all guesses, `step` of them at a time for as long as `goesOn`. */
  *movesInParts(step: number, goesOn: () => boolean): Task<{ moves: MoveList; complete: boolean }> {
    for (let from = 0; ; from += step) {
      const complete = this.call((wasm) => wasm.listPart(from, from + step)) > 0;
      yield;
      if (complete || !goesOn()) return { moves: this.listAt((wasm) => wasm.endList()), complete };
    }
  }

  /** Caches feedback for the ratings to come: in the order of the list of all moves just made, or else as given. */
  cacheFeedback(inOrderOfMoves: boolean): void {
    this.call((wasm) => wasm.cacheFeedback(Number(inOrderOfMoves)));
  }

  /** Searches one guess, trying at most `width` guesses at each node below it. */
  *rate(guess: number, beta: number, width: number): Task<Rating> {
    this.call((wasm) => wasm.startGuess(guess, beta, width));
    for (;;) {
      const cost = this.call((wasm) => wasm.step());
      const { wasm } = this.partitioner.kernel;
      const rating =
        cost < 0 ? undefined : { cost, exact: wasm.truncations() === 0, worstCase: wasm.depth() };
      if (!rating || this.partitioner.counter.isDue()) yield;
      if (rating) return rating;
    }
  }

  /** No call may follow. */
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
