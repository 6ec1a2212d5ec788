import { alphabetOf } from '../../game/game.ts';
import type { Setup } from '../../game/setup.ts';
import type { Attempt } from '../../rules/feedback.ts';
import { allowsAt, placesOf, restrictionsOf, type Placement } from '../../rules/restrictions.ts';
import type { PositionSummary } from './summary.ts';

/** The four kinds of restriction, then the letters still possible at each position. */
export function describeKnowledge(
  attempts: readonly Attempt[],
  { letters }: PositionSummary,
  setup: Setup,
): [label: string, text: string][] {
  const { display } = alphabetOf(setup.game);
  const restrictions = restrictionsOf(attempts);
  const { at, notAt, atLeast, atMost } = restrictions;
  const list = (items: readonly string[]): string => items.toSorted().join(', ') || 'nothing yet';
  const placed = (placements: readonly Placement[]): string =>
    list(
      [...atLeast.keys()].flatMap((letter) =>
        placesOf(placements, letter).map((place) => `${display(letter)} at ${place + 1}`),
      ),
    );
  const required = [...atLeast].map(([letter, copies]) => {
    const count =
      atMost.get(letter) === copies ? ` (exactly ${copies})` : copies > 1 ? ` (at least ${copies})` : '';
    return display(letter) + count;
  });
  return [
    ['Must contain', list(required)],
    [
      'Cannot contain',
      list([...atMost].flatMap(([letter, copies]) => (copies === 0 ? [display(letter)] : []))),
    ],
    ['Letter at position', placed(at)],
    ['Letter not at position', placed(notAt)],
    ...Array.from({ length: setup.game.length }, (_, place): [string, string] => [
      `Position ${place + 1}`,
      display(letters.filter((letter) => allowsAt(restrictions, letter, place)).join('')),
    ]),
  ];
}
