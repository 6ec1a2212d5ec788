/** The guesses at a root, lowest floor first, in the layout of `Move` in assembly/moves.ts. */
export class MoveList {
  readonly length: number;
  private readonly fields: Uint32Array;

  constructor(bytes: Uint8Array) {
    this.fields = new Uint32Array(bytes.buffer);
    this.length = this.fields.length / 4;
  }

  /** No play that starts with the guess costs less. */
  lowerBoundAt(i: number): number {
    return this.fields[4 * i + 1] * 2 ** 31 + (this.fields[4 * i] >>> 1);
  }

  guessAt(i: number): number {
    return this.fields[4 * i + 2];
  }

  /** The weight that the guess fails to tell apart. */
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
