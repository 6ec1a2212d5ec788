import { joinWithAnd } from '../basics/format.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import type { ReadRow } from '../screenshot/read-screenshot.ts';

/** A sentence for each row that is not sure. */
export const describeDoubts = (rows: readonly ReadRow[], { display }: Alphabet): string[] =>
  rows.flatMap(({ guess, doubts }, row) => {
    const tiles = `${doubts.length > 1 ? 'tiles' : 'tile'} ${joinWithAnd(doubts.map((place) => place + 1))}`;
    return doubts.length > 0 ? `Row ${row + 1} (${display(guess)}) may be misread: check ${tiles}.` : [];
  });
