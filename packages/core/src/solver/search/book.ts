import * as z from 'zod/mini';
import { encodeFeedback, type Mode } from '../../rules/index.ts';
import type { Position } from '../position/position.ts';
import type { SearchResult } from './best-so-far.ts';

/** The opener rank table (see features/openers/ranks.ts): an opener that costs `costs[i]` has rank `places[i]`. */
const storedRankTable = z.object({
  places: z.array(z.int()),
  costs: z.array(z.number()),
  /** The costs of the best openers, which had a wider search. */
  best: z.record(z.string(), z.number()),
});
export type RankTable = z.infer<typeof storedRankTable>;

/** One rank table for each mode. */
export const storedRankTables = z.record(z.string(), storedRankTable);

/** An opening book: results that were searched ahead of time. */
export interface Book {
  find(position: Position): SearchResult | undefined;
  /** Good openers, for move ordering when the book's results do not apply. */
  readonly openers: readonly number[];
  remember?(position: Position, result: SearchResult): void;
  rankTable?(): RankTable | undefined;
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
    rankTable: () => loaded().rankTable?.(),
  };
}

/** Whether the result is proven, then for each guess: [id, isCandidate, cost, exact, worstCase]. */
const storedResult = z.tuple([
  z.boolean(),
  z.array(z.tuple([z.int(), z.boolean(), z.int(), z.boolean(), z.int()])),
]);
export type StoredResult = z.infer<typeof storedResult>;

export const everydayPartOf = (mode: Mode): string => `everyday-${mode}`;

/** By mode or `everydayPartOf` it, then by `bookKey`. Entries are checked when they are used. */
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
  const [proven, guesses] = data;
  const top = guesses.map(([guess, isCandidate, cost, exact, worstCase]) => {
    return { guess, isCandidate, cost, exact, worstCase };
  });
  return { proven, top };
}

export function bookOf(entries: Readonly<Record<string, unknown>>): Book {
  return {
    find: (position) => readResult(entries[bookKey(position)]),
    openers: readResult(entries[''])?.top.map(({ guess }) => guess) ?? [],
  };
}
