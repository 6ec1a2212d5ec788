import { countOf, describePuzzle, groupDigits, joinWithAnd } from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { dateOf } from '../../game/puzzle.ts';
import type { Setup } from '../../game/setup.ts';
import {
  allowsAt,
  describeConflict,
  describeObjection,
  lettersOf,
  placesOf,
  restrictionsOf,
} from '../../rules/index.ts';
import type { Alphabet, Attempt, Placement } from '../../rules/index.ts';
import { describeFileNote } from '../../words/files/notes.ts';
import { describeFreshness, marked } from '../../words/past-answers/record.ts';
import type { Repair } from './repair.ts';
import type { BoardSummary, PositionSummary } from './summary.ts';

/** The rows conflict, or not even a fallback word fits them. */
export const fitsNoWord = ({ candidateCount, solved, conflict }: BoardSummary): boolean =>
  conflict !== undefined || (candidateCount === 0 && !solved);

/** How many words are left. Without `spoil`, it names none. */
export function describeCandidates(
  board: BoardSummary,
  weighted: boolean,
  alphabet: Alphabet,
  spoil = true,
): string {
  const { display } = alphabet;
  const { candidateCount: count, likelyCount, candidates, conflict, unconfirmed, solved } = board;
  if (board.unaccentedCount)
    return `No word fits, but ${countOf(board.unaccentedCount, 'word does', 'words do')} if accents are ignored. Choose an alphabet for the word file.`;
  if (conflict) return describeConflict(conflict, alphabet);
  if (solved) return 'Solved.';
  if (count === 0) return 'No word on this list fits these rows.';
  if (unconfirmed)
    return `No listed word fits. ${countOf(count, 'unconfirmed word does', 'unconfirmed words do')}, which the game may not accept.`;
  const first = spoil && candidates.length > 0 ? display(candidates[0].word) : undefined;
  if (count === 1) {
    if (!first) return '1 word fits.';
    return weighted
      ? `${marked(first, candidates[0].used)} is the only listed word that fits.`
      : `The answer is ${first}: no other word on this list fits.`;
  }
  if (!weighted || likelyCount === count) return `${countOf(count, 'word')} fit.`;
  if (likelyCount === 0) return `${countOf(count, 'word')} fit, none of them likely.`;
  if (likelyCount === 1 && first) {
    return `${first} is likely; ${count === 2 && candidates[1] ? `${display(candidates[1].word)} is` : `${countOf(count - 1, 'other word is', 'other words are')}`} possible.`;
  }
  return `${countOf(count, 'word')} fit: ${groupDigits(likelyCount)} likely, ${groupDigits(count - likelyCount)} possible.`;
}

/** Why a slip is suspected although listed words fit. */
export function describeDoubt(board: BoardSummary): string | undefined {
  const { candidateCount, unconfirmed, onlyRareWordsFit } = board;
  if (candidateCount === 0 || unconfirmed) return undefined;
  return onlyRareWordsFit ? 'Only rare words fit.' : 'Few words fit.';
}

/** On several boards a corrected word changes every board, so this sentence gives no count of words. */
export const describeWordRepair = ({ row, attempt }: Repair, { display }: Alphabet): string =>
  `Row ${row + 1}: if the word was ${display(attempt.guess)}, words fit on every board.`;

export function describeRepair(repair: Repair, { display }: Alphabet, spoil = true): string {
  const { row, place, kind, attempt, candidateCount, examples } = repair;
  const word = display(attempt.guess);
  const fix =
    kind === 'letter'
      ? `the word was ${word}`
      : `letter ${place + 1} (${lettersOf(word)[place]}) was ${attempt.feedback[place]}`;
  const named =
    spoil && examples.length > 0
      ? ` (${examples.map(display).join(', ')}${candidateCount > examples.length ? ', …' : ''})`
      : '';
  return `Row ${row + 1}: if ${fix}, ${countOf(candidateCount, 'word fits', 'words fit')}${named}.`;
}

/** A row in one short sentence, for screen readers. */
export function describeAttempt({ guess, feedback }: Attempt, { display }: Alphabet): string {
  const letters = lettersOf(display(guess));
  const parts = (['correct', 'present'] as const).flatMap((tile) => {
    const marked = letters.filter((_, place) => feedback[place] === tile);
    return marked.length === 0
      ? []
      : [`${marked.length === letters.length ? 'all' : joinWithAnd(marked)} ${tile}`];
  });
  return `${display(guess)}: ${parts.join(', ') || 'all absent'}.`;
}

/** Names the board, where there are others. */
export const onBoard = (board: number, boards: number, text: string): string =>
  boards > 1 ? `Board ${board + 1}: ${text}` : text;

export const describeWin = (taken: number, limit: number): string =>
  `Solved in ${countOf(taken, 'guess', 'guesses')}${taken > limit ? `, past the limit of ${limit}` : ''}.`;

export const describeLoss = (answers: readonly string[], { display }: Alphabet): string =>
  `Out of guesses. It was ${joinWithAnd(answers.map(display))}.`;

export function describePastInUse({ past }: PositionSummary, setup: Setup): string | undefined {
  const [date, puzzle] = [dateOf(setup), setup.puzzle.date];
  const lead = puzzle ? `For ${describePuzzle(puzzle)}, using` : 'Using';
  return past && date && `${lead} ${describeFreshness(past, date)}.`;
}

/** All the remarks on a position: on its rows, and on the files in use. */
export const describeNotes = ({ objections, fileNotes }: PositionSummary, alphabet: Alphabet): string[] => [
  ...objections.map((each) => describeObjection(each, alphabet)),
  ...fileNotes.map(describeFileNote),
];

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
