import type { Request, RequestKind, Result, Update } from './protocol.ts';

export interface Question {
  readonly request: Request;
  onUpdate?(update: Update): void;
}

/** Yields requests and is resumed with their results, so the same code can use an engine in this thread or another. */
export type RequestSequence<T> = Generator<Question, T, Result>;

export function* ask<K extends RequestKind>(
  request: Request<K>,
  onUpdate?: (update: Update<K>) => void,
): RequestSequence<Result<K>> {
  return (yield { request, onUpdate } as object as Question) as Result<K>;
}

/** Runs a sequence to its end with an engine in this thread, and ignores updates. */
export function runSequence<T>(sequence: RequestSequence<T>, answer: (request: Request) => Result): T {
  let step = sequence.next();
  while (!step.done) step = sequence.next(answer(step.value.request));
  return step.value;
}
