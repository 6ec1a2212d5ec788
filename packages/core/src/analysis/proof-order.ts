// The order in which a proof refutes the guesses.

const RUN_LENGTH = 256;

/** Deals the items into `piles`, a run at a time, and joins the piles. */
export function dealt<T>(items: readonly T[], piles: number, runLength = 1): T[] {
  return items
    .map((item, i) => ({ item, pile: Math.floor(i / runLength) % piles }))
    .sort((a, b) => a.pile - b.pile)
    .map(({ item }) => item);
}

/**
 * Guesses that share their commonest letters leave buckets that share most words, so one's scans bound the next's.
 * Those with common letters are slow to refute, so their runs are spread out to keep the estimate of the time honest.
 */
export function alikeTogether(guesses: readonly string[]): string[] {
  const uses = new Map<string, number>();
  for (const letter of guesses.join('')) uses.set(letter, (uses.get(letter) ?? 0) + 1);
  const byUse = [...uses.keys()].sort((a, b) => uses.get(b)! - uses.get(a)!);
  const keyOf = (word: string): string =>
    byUse.map((letter) => Number(!word.includes(letter))).join('') + word;
  const sorted = guesses.map((word) => [keyOf(word), word]).sort(([a], [b]) => (a < b ? -1 : 1));
  return dealt(
    sorted.map(([, word]) => word),
    7,
    RUN_LENGTH,
  );
}
