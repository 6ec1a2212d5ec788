// Why a guess or a row cannot be right, in words.
import { badWord, formatList, paragraph, t } from '../base/index.ts';
import type { Alphabet } from './alphabet.ts';
import type { Conflict } from './conflict.ts';
import type { Mode, Violation } from './mode.ts';

/** A clause such as "it must contain E 2 times". */
export function describeViolation(violation: Violation, { display }: Alphabet): string {
  if (violation.code === 'misfit')
    return t('it does not fit the colours of {word}', { word: display(violation.guess) });
  const letter = display(violation.letter);
  if (violation.code === 'moved-letter')
    return t('letter {place} must be {letter}', { place: violation.place + 1, letter });
  return t('it must contain {letter}{count, plural, one {} other { # times}}', {
    letter,
    count: violation.count,
  });
}

export function describeConflict(conflict: Conflict, { display }: Alphabet): string {
  const { code, rows, place = 0, atLeast, atMost } = conflict;
  const [letter, other] = conflict.letters.map(display);
  const reason = {
    misordered: t('{letter} is yellow after a grey {letter}, but the game colours the first one', { letter }),
    'absent-and-present': t('{letter} is grey, but also green or yellow', { letter }),
    count: t('{letter} must appear at least {atLeast} times but at most {atMost}', {
      letter,
      atLeast,
      atMost,
    }),
    'two-letters': t('letter {place} cannot be both {letter} and {other}', {
      place: place + 1,
      letter,
      other,
    }),
    'correct-and-wrong': t('{letter} is green as letter {place} in one row but not in another', {
      letter,
      place: place + 1,
    }),
    'no-place': t('{letter} is yellow but has no place left', { letter }),
  }[code];
  const named = formatList(rows.map(({ row, guess }) => `${row + 1} (${display(guess)})`));
  return t('{count, plural, one {No word can give row {named}} other {Rows {named} conflict}}: {reason}.', {
    count: rows.length,
    named,
    reason,
  });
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
    return t('{word} breaks {mode} mode: {reason}.', {
      word,
      mode: objection.mode,
      reason: describeViolation(objection.violation, alphabet),
    });
  return objection.code === 'unlisted'
    ? t('{word} is not in the word list{wasPlayed, select, true {, but is taken as played} other {}}.', {
        word,
        wasPlayed,
      })
    : t('{word} does not start with {letter}{wasPlayed, select, true {, but is taken as played} other {}}.', {
        word,
        letter: alphabet.display(objection.letter),
        wasPlayed,
      });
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
  paragraph(
    t('{word} is not a known word.', { word: display(word) }),
    nearest && t('Did you mean {word}?', { word: display(nearest) }),
  );
