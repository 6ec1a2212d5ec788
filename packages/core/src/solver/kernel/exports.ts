/** What assembly/index.ts exports, where each is explained. Arrays are addresses, and booleans are 0 or 1. */
export interface Exports extends Record<ArrayName | 'stackStart' | 'stackTop', { readonly value: number }> {
  readonly memory: WebAssembly.Memory;
  setUp(
    words: number,
    length: number,
    alphabetSize: number,
    tableBytes: number,
    rowBytes: number,
    stackBytes: number,
  ): void;
  takeWords(firstId: number, count: number): void;
  takeGuesses(count: number): void;

  takeAnswers(count: number): void;
  splitAnswers(guess: number): number;

  loadProblem(serial: number, count: number, left: number, mode: number): void;
  restrict(guess: number, code: number): void;
  narrowGuesses(): void;
  resume(top: number): void;
  rootFloor(): number;
  depthAtFloor(): number;
  mostPromising(): number;
  movesBelow(beta: number): number;
  listPart(from: number, to: number): number;
  endList(): number;
  keepRows(inOrderOfMoves: number): void;
  startRating(guess: number, beta: number, width: number): void;
  step(): number;
  cuts(): number;
  depth(): number;
  takeNodes(): number;
}

export type ArrayName =
  'input' | 'inputWeights' | 'bucketOf' | 'bucketCodes' | 'bucketTotals' | 'bucketFirsts';
