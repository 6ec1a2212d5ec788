// Why a guess or a row cannot be right, in words.
import { badWord, joinWithAnd } from '../base/index.ts';
import type { Alphabet } from './alphabet.ts';
import type { Conflict } from './conflict.ts';
import type { Mode, Violation } from './mode.ts';

/** A clause such as "it must contain E 2 times". */
export function describeViolation(violation: Violation, { display }: Alphabet): string {
  if (violation.code === 'misfit') return `it does not fit the feedback for ${display(violation.guess)}`;
  const letter = display(violation.letter);
  if (violation.code === 'moved-letter') return `letter ${violation.place + 1} must be ${letter}`;
  return `it must contain ${letter}${violation.count > 1 ? ` ${violation.count} times` : ''}`;
}

export function describeConflict(conflict: Conflict, { display }: Alphabet): string {
  const { code, rows, place = 0, atLeast, atMost } = conflict;
  const [letter, other] = conflict.letters.map(display);
  const reason = {
    misordered: `${letter} is marked present after an absent copy, but the game marks the first copy`,
    'absent-and-present': `${letter} is marked both absent and in the word`,
    count: `${letter} must appear at least ${atLeast} times but at most ${atMost}`,
    'two-letters': `letter ${place + 1} cannot be both ${letter} and ${other}`,
    'correct-and-wrong': `${letter} is marked both correct and wrong as letter ${place + 1}`,
    'no-place': `${letter} is marked present but has no place left`,
  }[code];
  const named = joinWithAnd(rows.map(({ row, guess }) => `${row + 1} (${display(guess)})`));
  return rows.length === 1
    ? `No word can give row ${named}: ${reason}.`
    : `Rows ${named} conflict: ${reason}.`;
}

/** What a real game would have against a word. */
export type Objection = { readonly word: string } & (
  | { readonly code: 'unlisted' }
  | { readonly code: 'wrong-first-letter'; readonly letter: string }
  | { readonly code: 'breaks-mode'; readonly mode: Mode; readonly violation: Violation }
);

/** @param wasPlayed The word is in a row that was entered, so the sentence says that it counts all the same. */
export function describeObjection(objection: Objection, alphabet: Alphabet, wasPlayed = true): string {
  const word = alphabet.display(objection.word);
  if (objection.code === 'breaks-mode')
    return `${word} breaks ${objection.mode} mode: ${describeViolation(objection.violation, alphabet)}.`;
  const problem =
    objection.code === 'unlisted'
      ? 'is not in the word list'
      : `does not start with ${alphabet.display(objection.letter)}`;
  return `${word} ${problem}${wasPlayed ? ', but is taken as played' : ''}.`;
}

export function refuseGuess(objection: Objection, alphabet: Alphabet): never {
  throw badWord(describeObjection(objection, alphabet, false));
}

/** A word that the list lacks, with the commonest word that it could be a typo of. */
export interface UnknownWord {
  readonly code: 'unknown-word';
  readonly word: string;
  readonly nearest?: string;
}

export const describeUnknownWord = ({ word, nearest }: UnknownWord, { display }: Alphabet): string =>
  `${display(word)} is not a known word.${nearest ? ` Did you mean ${display(nearest)}?` : ''}`;
