import type { Attempt } from './feedback.ts';
import { allowsAt, misorderedLetter, placesOf, restrictionsOf, type Restrictions } from './restrictions.ts';
import { attemptsOn, type Row } from './row.ts';
import { lettersOf } from './word.ts';

/** Feedback that no string of letters could have given. */
export interface Conflict extends Clash {
  /** The fewest rows that show it, counted from 0. */
  readonly rows: readonly { readonly row: number; readonly guess: string }[];
  /** The tiles concerned, with rows and places counted from 0. */
  readonly tiles: readonly { readonly row: number; readonly place: number }[];
}

interface Clash {
  readonly code:
    'misordered' | 'absent-and-present' | 'count' | 'two-letters' | 'correct-and-wrong' | 'no-place';
  readonly letters: readonly string[];
  readonly place?: number;
  readonly atLeast?: number;
  readonly atMost?: number;
}

export function findConflict(attempts: readonly Attempt[]): Conflict | undefined {
  const clashOf = (rows: number[]): Clash | undefined => findClash(rows.map((row) => attempts[row]));
  let rows = attempts.map((_, row) => row);
  if (!clashOf(rows)) return undefined;
  // Drop every row that the clash can do without.
  for (const row of rows.toReversed()) {
    const others = rows.filter((other) => other !== row);
    if (clashOf(others)) rows = others;
  }
  const clash = clashOf(rows)!;
  return {
    ...clash,
    rows: rows.map((row) => ({ row, guess: attempts[row].guess })),
    tiles: rows.flatMap((row) =>
      lettersOf(attempts[row].guess).flatMap((letter, place) =>
        clash.letters.includes(letter) ? [{ row, place }] : [],
      ),
    ),
  };
}

/** The conflict on one board. Its `tiles` count the rows of the whole game, including any that this board has no colours for. */
export function conflictOn(rows: readonly Row[], board: number): Conflict | undefined {
  const attempts = attemptsOn(rows, board);
  const conflict = findConflict(attempts);
  return (
    conflict && {
      ...conflict,
      tiles: conflict.tiles.map((tile) => ({ ...tile, row: attempts[tile.row].row })),
    }
  );
}

function findClash(attempts: readonly Attempt[]): Clash | undefined {
  if (attempts.length === 0) return undefined;

  const misordered = attempts.map(misorderedLetter).find((letter) => letter !== undefined);
  if (misordered) return { code: 'misordered', letters: [misordered] };

  const restrictions = restrictionsOf(attempts);
  const { at, notAt, atLeast, atMost } = restrictions;
  for (const [letter, least] of atLeast) {
    const most = atMost.get(letter) ?? Infinity;
    const needed = Math.max(least, placesOf(at, letter).length);
    if (most === 0) return { code: 'absent-and-present', letters: [letter] };
    if (needed > most) return { code: 'count', letters: [letter], atLeast: needed, atMost: most };
  }
  for (const { letter, place } of at) {
    const rival = at.find((other) => other.place === place && other.letter !== letter);
    if (rival) return { code: 'two-letters', letters: [letter, rival.letter], place };
    if (placesOf(notAt, letter).includes(place))
      return { code: 'correct-and-wrong', letters: [letter], place };
  }
  const homeless = letterWithoutPlace(restrictions, attempts[0].feedback.length);
  return homeless === undefined ? undefined : { code: 'no-place', letters: [homeless] };
}

/** Matches the present letters to the open places by augmenting paths, and returns a letter that is left over. */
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
