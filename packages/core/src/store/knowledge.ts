import type { Attempt, Tile } from '../rules/feedback.ts';
import { TILES } from '../rules/feedback.ts';
import { allowsAt, placesOf, restrictionsOf } from '../rules/restrictions.ts';
import type { Placement } from '../rules/restrictions.ts';
import { displayWord, lettersOf } from '../rules/word.ts';

const QWERTY = ['qwertyuiop', 'asdfghjkl', 'zxcvbnm'];
const MOST_KEYS = 48;

/** The keys for an alphabet: QWERTY with any other letters added, or else the alphabet in rows. */
export function keyboardRows(alphabet: readonly string[] | undefined): string[][] {
  const letters = alphabet ?? lettersOf(QWERTY.join(''));
  const others = letters.filter((letter) => !/[a-z]/.test(letter));
  const isLatin = others.length * 2 < letters.length;
  const rest = (isLatin ? others : letters).slice(0, isLatin ? MOST_KEYS - 26 : MOST_KEYS);
  const perRow = Math.ceil(rest.length / Math.ceil(rest.length / 11));
  const rows = Array.from({ length: Math.ceil(rest.length / 11) }, (_, row) =>
    rest.slice(row * perRow, (row + 1) * perRow),
  );
  return isLatin ? [...rows, ...QWERTY.map(lettersOf)] : rows;
}

/** The best that is known of each letter played. */
export function letterTiles(attempts: readonly Attempt[]): Map<string, Tile> {
  const known = new Map<string, Tile>();
  for (const { guess, feedback } of attempts) {
    lettersOf(guess).forEach((letter, place) => {
      if (TILES.indexOf(feedback[place]) >= TILES.indexOf(known.get(letter) ?? 'absent'))
        known.set(letter, feedback[place]);
    });
  }
  return known;
}

/** The four kinds of restriction, then the letters still possible at each position. */
export function describeKnowledge(
  attempts: readonly Attempt[],
  alphabet: readonly string[],
  length: number,
): [label: string, text: string][] {
  const restrictions = restrictionsOf(attempts);
  const { at, notAt, atLeast, atMost } = restrictions;
  const list = (items: readonly string[]): string => items.toSorted().join(', ') || 'nothing yet';
  const placed = (placements: readonly Placement[]): string =>
    list(
      [...atLeast.keys()].flatMap((letter) =>
        placesOf(placements, letter).map((place) => `${displayWord(letter)} at ${place + 1}`),
      ),
    );
  const required = [...atLeast].map(([letter, copies]) => {
    const count =
      atMost.get(letter) === copies ? ` (exactly ${copies})` : copies > 1 ? ` (at least ${copies})` : '';
    return displayWord(letter) + count;
  });
  return [
    ['Must contain', list(required)],
    [
      'Cannot contain',
      list([...atMost].flatMap(([letter, copies]) => (copies === 0 ? [displayWord(letter)] : []))),
    ],
    ['Letter at position', placed(at)],
    ['Letter not at position', placed(notAt)],
    ...Array.from({ length }, (_, place): [string, string] => [
      `Position ${place + 1}`,
      displayWord(alphabet.filter((letter) => allowsAt(restrictions, letter, place)).join('')),
    ]),
  ];
}
