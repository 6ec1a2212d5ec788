import { describePuzzle } from '../basics/calendar.ts';
import { InputError } from '../basics/input-error.ts';
import type { Advisor } from './advisor.ts';

/** The answer of the chosen puzzle. */
export function recordedAnswer({ provenance: { puzzle } }: Advisor): { answer: string } {
  if (!puzzle)
    throw new InputError(
      'bad-option',
      'Past puzzles are known only for one board on the New York Times list.',
    );
  if (puzzle.answer) return { answer: puzzle.answer };
  throw new InputError(
    'bad-option',
    `The past answers in use do not have that of ${describePuzzle(puzzle.date)}.`,
    { reason: 'unrecorded-puzzle' },
  );
}

/** What the past answers have to say about the answer of a game under review, if it may be another puzzle's. */
export function noteOnAnswer(
  { game, provenance: { puzzle, used } }: Advisor,
  answer: string,
  isFound: boolean,
): string[] {
  const { display } = game.alphabet;
  if (puzzle?.answer)
    return isFound && puzzle.answer === answer
      ? []
      : [`The answer of ${describePuzzle(puzzle.date)} was ${display(puzzle.answer)}.`];
  const date = used?.get(answer);
  return puzzle || typeof date !== 'string'
    ? []
    : [
        `${display(answer)} was the answer of ${describePuzzle(date)}, so it counts as a repeat. If this was that game, give its number or date.`,
      ];
}
