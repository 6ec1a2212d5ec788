import { joinWithAnd } from '../base/format.ts';
import type { Alphabet } from './alphabet.ts';
import type { Attempt } from './feedback.ts';
import { allowsAt, misorderedLetter, placesOf, restrictionsOf, type Restrictions } from './restrictions.ts';
import { lettersOf } from './word.ts';

/** Feedback that no string of letters could have given. */
export interface Conflict {
  readonly message: string;
  readonly letters: readonly string[];
  /** The tiles concerned, with rows and places counted from 0. */
  readonly tiles: readonly { readonly row: number; readonly place: number }[];
}

interface Clash {
  readonly letters: readonly string[];
  readonly reason: string;
}

export function findConflict(attempts: readonly Attempt[], alphabet: Alphabet): Conflict | undefined {
  const clashOf = (rows: number[]): Clash | undefined =>
    findClash(
      rows.map((row) => attempts[row]),
      alphabet,
    );
  let rows = attempts.map((_, row) => row);
  if (!clashOf(rows)) return undefined;
  // Drop every row that the clash can do without.
  for (const row of rows.toReversed()) {
    const others = rows.filter((other) => other !== row);
    if (clashOf(others)) rows = others;
  }
  const { letters, reason } = clashOf(rows)!;
  const named = joinWithAnd(rows.map((row) => `${row + 1} (${alphabet.display(attempts[row].guess)})`));
  return {
    message:
      rows.length === 1 ? `No word can give row ${named}: ${reason}.` : `Rows ${named} conflict: ${reason}.`,
    letters,
    tiles: rows.flatMap((row) =>
      lettersOf(attempts[row].guess).flatMap((letter, place) =>
        letters.includes(letter) ? [{ row, place }] : [],
      ),
    ),
  };
}

function findClash(attempts: readonly Attempt[], { display }: Alphabet): Clash | undefined {
  if (attempts.length === 0) return undefined;
  const about = (letter: string, reason: string): Clash => ({
    letters: [letter],
    reason: `${display(letter)} ${reason}`,
  });
  const misordered = attempts.map(misorderedLetter).find((letter) => letter !== undefined);
  if (misordered)
    return about(misordered, 'is marked present after an absent copy, but the game marks the first copy');

  const restrictions = restrictionsOf(attempts);
  const { at, notAt, atLeast, atMost } = restrictions;
  for (const [letter, least] of atLeast) {
    const most = atMost.get(letter) ?? Infinity;
    const needed = Math.max(least, placesOf(at, letter).length);
    if (most === 0) return about(letter, 'is marked both absent and in the word');
    if (needed > most) return about(letter, `must appear at least ${needed} times but at most ${most}`);
  }
  for (const { letter, place } of at) {
    const rival = at.find((other) => other.place === place && other.letter !== letter);
    if (rival) {
      const reason = `letter ${place + 1} cannot be both ${display(letter)} and ${display(rival.letter)}`;
      return { letters: [letter, rival.letter], reason };
    }
    if (placesOf(notAt, letter).includes(place))
      return about(letter, `is marked both correct and wrong as letter ${place + 1}`);
  }
  const homeless = letterWithoutPlace(restrictions, attempts[0].feedback.length);
  return homeless === undefined ? undefined : about(homeless, 'is marked present but has no place left');
}

/** Seats the present letters on the open places, moving earlier ones along where that makes room. */
function letterWithoutPlace(restrictions: Restrictions, length: number): string | undefined {
  const { at, atLeast } = restrictions;
  const open = Array.from({ length }, (_, place) => place).filter(
    (place) => !at.some((fixed) => fixed.place === place),
  );
  const seated = new Map<number, string>();
  const seat = (letter: string, tried: Set<number>): boolean =>
    open.some((place) => {
      if (tried.has(place) || !allowsAt(restrictions, letter, place)) return false;
      tried.add(place);
      const occupant = seated.get(place);
      if (occupant !== undefined && !seat(occupant, tried)) return false;
      seated.set(place, letter);
      return true;
    });
  for (const [letter, count] of atLeast) {
    for (let copy = placesOf(at, letter).length; copy < count; copy++)
      if (!seat(letter, new Set())) return letter;
  }
  return undefined;
}
