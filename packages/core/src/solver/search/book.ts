import * as z from 'zod/mini';
import { encodeFeedback } from '../../rules/feedback.ts';
import type { Position } from '../position/position.ts';
import type { SearchResult } from './best-so-far.ts';

/** The cost that it takes to reach each of some places among the first guesses. See ladder.ts. */
const storedLadder = z.object({
  places: z.array(z.int()),
  costs: z.array(z.number()),
  /** Those of the best words, which were searched with more care. */
  best: z.record(z.string(), z.number()),
});
export type Ladder = z.infer<typeof storedLadder>;

/** By mode. */
export const storedLadders = z.record(z.string(), storedLadder);

/** Results that were searched ahead of time. */
export interface Book {
  find(position: Position): SearchResult | undefined;
  /** Good openers, to try first where the figures of the book do not apply. */
  readonly openers: readonly number[];
  remember?(position: Position, result: SearchResult): void;
  ladder?(): Ladder | undefined;
}

export const NO_BOOK: Book = { find: () => undefined, openers: [] };

/** A book that is not loaded until something looks in it. */
export function lazyBook(load: () => Book): Book {
  let book: Book | undefined;
  const loaded = (): Book => (book ??= load());
  return {
    find: (position) => loaded().find(position),
    get openers() {
      return loaded().openers;
    },
    remember: (position, result) => loaded().remember?.(position, result),
    ladder: () => loaded().ladder?.(),
  };
}

/** Whether it is proven, then for each guess: id, whether a candidate, cost, whether exact, worst case. */
export const storedResult = z.tuple([
  z.boolean(),
  z.array(z.tuple([z.int(), z.boolean(), z.int(), z.boolean(), z.int()])),
]);
export type StoredResult = z.infer<typeof storedResult>;

/** By mode, then by `bookKey`. Entries are checked when they are used. */
export const storedBook = z.record(z.string(), z.record(z.string(), z.unknown()));

export const bookKey = ({ attempts }: Position): string =>
  attempts.map(({ guess, feedback }) => guess + encodeFeedback(feedback)).join();

export const toStoredResult = ({ proven, top }: SearchResult): StoredResult => [
  proven,
  top.map(({ guess, isCandidate, cost, exact, worstCase }) => [guess, isCandidate, cost, exact, worstCase]),
];

export function readResult(stored: unknown): SearchResult | undefined {
  const { data } = storedResult.safeParse(stored);
  if (!data || data[1].length === 0) return undefined;
  return {
    proven: data[0],
    top: data[1].map(([guess, isCandidate, cost, exact, worstCase]) => ({
      guess,
      isCandidate,
      cost,
      exact,
      worstCase,
    })),
  };
}

export function bookOf(entries: Readonly<Record<string, unknown>>): Book {
  return {
    find: (position) => readResult(entries[bookKey(position)]),
    openers: readResult(entries[''])?.top.map(({ guess }) => guess) ?? [],
  };
}
