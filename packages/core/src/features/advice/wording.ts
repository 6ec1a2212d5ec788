import { describePuzzle, formatList, t } from '../../base/index.ts';
import { alphabetOf } from '../../game/game.ts';
import { dateOf } from '../../game/puzzle.ts';
import type { Setup } from '../../game/setup.ts';
import type { Alphabet, Attempt, Placement } from '../../rules/index.ts';
import {
  allowsAt,
  describeConflict,
  describeObjection,
  lettersOf,
  placesOf,
  restrictionsOf,
  type Tile,
} from '../../rules/index.ts';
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
  const { candidateCount: count, likelyCount, candidates, conflict, unconfirmed, unaccentedCount } = board;
  if (unaccentedCount)
    return t(
      'No word fits, but {unaccentedCount, plural, one {# word does} other {# words do}} if accents are ignored. Choose an alphabet for the word file.',
      { unaccentedCount },
    );
  if (conflict) return describeConflict(conflict, alphabet);
  if (board.solved) return t('Solved.');
  if (count === 0) return t('No word on this list fits these rows.');
  if (unconfirmed)
    return t(
      'No listed word fits. {count, plural, one {# unconfirmed word does} other {# unconfirmed words do}}, which the game may not accept.',
      { count },
    );
  const [first, second] = spoil ? candidates.slice(0, 2).map(({ word }) => display(word)) : [];
  if (count === 1 && first)
    return weighted
      ? t('{word} is the only listed word that fits.', { word: marked(first, candidates[0].used) })
      : t('The answer is {first}: no other word on this list fits.', { first });
  if (count === 1 || !weighted || likelyCount === count)
    return t('{count, plural, one {# word fits} other {# words fit}}.', { count });
  if (likelyCount === 0) return t('{count, number} words fit, none of them likely.', { count });
  const rest = count - likelyCount;
  if (likelyCount > 1 || !first)
    return t('{count, number} words fit: {likelyCount, number} likely, {rest, number} possible.', {
      count,
      likelyCount,
      rest,
    });
  return rest === 1 && second
    ? t('{first} is likely; {second} is possible.', { first, second })
    : t('{first} is likely; {rest, plural, one {# other word is} other {# other words are}} possible.', {
        first,
        rest,
      });
}

/** Why a slip is suspected although listed words fit. */
export function describeDoubt(board: BoardSummary): string | undefined {
  const { candidateCount, unconfirmed, onlyRareWordsFit } = board;
  if (candidateCount === 0 || unconfirmed) return undefined;
  return onlyRareWordsFit ? t('Only rare words fit.') : t('Few words fit.');
}

/** On several boards a corrected word changes every board, so this sentence gives no count of words. */
export const describeWordRepair = ({ row, attempt }: Repair, { display }: Alphabet): string =>
  t('Row {row}: if the word was {word}, words fit on every board.', {
    row: row + 1,
    word: display(attempt.guess),
  });

export const colorOf = (tile: Tile): string =>
  t('{tile, select, correct {green} present {yellow} other {grey}}', { tile });

export function describeRepair(repair: Repair, { display }: Alphabet, spoil = true): string {
  const { row, place, kind, attempt, candidateCount: count, examples } = repair;
  const word = display(attempt.guess);
  const named =
    spoil && examples.length > 0
      ? ` (${examples.map(display).join(', ')}${count > examples.length ? ', …' : ''})`
      : '';
  return kind === 'letter'
    ? t('Row {row}: if the word was {word}, {count, plural, one {# word fits} other {# words fit}}{named}.', {
        row: row + 1,
        word,
        count,
        named,
      })
    : t(
        'Row {row}: if letter {place} ({letter}) was {color}, {count, plural, one {# word fits} other {# words fit}}{named}.',
        {
          row: row + 1,
          place: place + 1,
          letter: lettersOf(word)[place],
          color: colorOf(attempt.feedback[place]),
          count,
          named,
        },
      );
}

/** A row in one short sentence, for screen readers. */
export function describeAttempt({ guess, feedback }: Attempt, { display }: Alphabet): string {
  const word = display(guess);
  if (feedback.every((tile) => tile === feedback[0]))
    return t('{word}: all {color}.', { word, color: colorOf(feedback[0]) });
  const parts = (['correct', 'present'] as const).flatMap((tile) => {
    const letters = formatList(lettersOf(word).filter((_, place) => feedback[place] === tile));
    return letters ? t('{letters} {color}', { letters, color: colorOf(tile) }) : [];
  });
  return `${word}: ${parts.join(', ')}.`;
}

/** Names the board, where there are others. */
export const onBoard = (board: number, boards: number, text: string): string =>
  boards > 1 ? t('Board {board}: {text}', { board: board + 1, text }) : text;

export const describeWin = (taken: number, limit: number): string =>
  taken > limit
    ? t('Lost: it took {taken} rows, past the limit of {limit}.', { taken, limit })
    : t('Solved in {taken, plural, one {# guess} other {# guesses}}.', { taken });

export const describeLoss = (answers: readonly string[], { display }: Alphabet): string =>
  t('Out of guesses. It was {answers}.', { answers: formatList(answers.map(display)) });

export function describePastInUse({ past }: PositionSummary, setup: Setup): string | undefined {
  const [date, puzzle] = [dateOf(setup), setup.puzzle.date];
  if (!past || !date) return undefined;
  const record = describeFreshness(past, date);
  return puzzle
    ? t('For {puzzle}, using {record}.', { puzzle: describePuzzle(puzzle), record })
    : t('Using {record}.', { record });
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
  const list = (items: readonly string[]): string => items.toSorted().join(', ') || t('nothing yet');
  const placed = (placements: readonly Placement[]): string =>
    list(
      [...atLeast.keys()].flatMap((letter) =>
        placesOf(placements, letter).map((place) =>
          t('{letter} at {place}', { letter: display(letter), place: place + 1 }),
        ),
      ),
    );
  const required = [...atLeast].map(([each, copies]) => {
    const letter = display(each);
    if (atMost.get(each) === copies) return t('{letter} (exactly {copies})', { letter, copies });
    return copies > 1 ? t('{letter} (at least {copies})', { letter, copies }) : letter;
  });
  return [
    [t('Must contain'), list(required)],
    [
      t('Cannot contain'),
      list([...atMost].flatMap(([letter, copies]) => (copies === 0 ? [display(letter)] : []))),
    ],
    [t('Letter at position'), placed(at)],
    [t('Letter not at position'), placed(notAt)],
    ...Array.from({ length: setup.game.length }, (_, place): [string, string] => [
      t('Position {place}', { place: place + 1 }),
      display(letters.filter((letter) => allowsAt(restrictions, letter, place)).join('')),
    ]),
  ];
}
