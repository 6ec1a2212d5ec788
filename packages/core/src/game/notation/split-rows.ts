import { badFeedback, exampleRow, quote, t, tooLarge } from '../../base/index.ts';
import { isDigitsAndSigns, isLetters, lengthOf, type Alphabet } from '../../rules/index.ts';
import { isInline, NOTATIONS, readFeedback, tidyTyping } from './notations.ts';

/** A row as typed: a guess with the text of its feedback, or one inline token. */
export type TypedRow = { readonly guess: string; readonly feedback: string } | { readonly inline: string };

const MAX_TEXT = 20_000;

const SPACED_SEPARATOR = / ?([:=]) ?/g;
const SPACE_BETWEEN_SQUARES = /(?<=[🟩🟧🟨🟦⬛⬜]) (?=[🟩🟧🟨🟦⬛⬜])/gu;
const SPACED_COMMA = / ?, ?/g;
/** A comma separates boards and a plus belongs to equations, unless a new row clearly follows. */
const MARK_BEFORE_A_ROW = /[,+](?=\p{L}+[:=]|[\p{L}]*\/\p{L})/gu;
/** Matches a comma after the word that starts a line, or before a word that cannot be colours. */
const COMMA_BESIDE_A_GUESS = /^(\p{L}+),|,(?=\p{L}*[^\P{L}gybxGYBX]\p{L}* )/gmu;

/** Equations contain `=`, so it separates only where that leaves a whole row of feedback. */
function splitToken(token: string): TypedRow | undefined {
  const separators = [...token.matchAll(token.includes(':') ? /:/g : /=/g)];
  const splits = separators.map(({ index }) => ({
    guess: token.slice(0, index),
    feedback: token.slice(index + 1),
  }));
  return splits.find(
    ({ guess, feedback }) =>
      token.includes(':') ||
      isLetters(guess) ||
      feedback.split(',').some((part) => lengthOf(part) === lengthOf(guess)),
  );
}

function looksLikeFeedback(token: string, guess: string, alphabet: Alphabet): boolean {
  if (splitToken(token) || token.includes('/')) return false;
  return (
    !isLetters(token) ||
    NOTATIONS.some((notation) => readFeedback(token, alphabet.fold(guess), notation, alphabet, true))
  );
}

/** Cuts typed or pasted text into rows, without yet reading any feedback. */
export function splitRows(text: string, alphabet: Alphabet): TypedRow[] {
  if (text.length > MAX_TEXT)
    throw tooLarge(t('That is too long for a game (over {most} characters).', { most: MAX_TEXT }));
  const tokens = tidyTyping(text)
    .replace(/[ \t]+/g, ' ')
    .replace(SPACED_SEPARATOR, '$1')
    .replace(SPACE_BETWEEN_SQUARES, '')
    .replace(SPACED_COMMA, ',')
    .replace(MARK_BEFORE_A_ROW, ' ')
    .replace(COMMA_BESIDE_A_GUESS, '$1 ')
    .split(/[\s;"']+/)
    .filter((token) => token !== '' && token !== ',');

  const rows: TypedRow[] = [];
  for (let i = 0; i < tokens.length; i++) {
    const token = tokens[i];
    const next = tokens.at(i + 1);
    const joined = splitToken(token);
    if (joined) rows.push(joined);
    else if (
      next !== undefined &&
      (isLetters(token) || isDigitsAndSigns(token)) &&
      looksLikeFeedback(next, token, alphabet)
    ) {
      rows.push({ guess: token, feedback: tokens[++i] });
    } else if (isInline(token.replace(/,$/, ''))) rows.push({ inline: token.replace(/,$/, '') });
    else
      throw badFeedback(
        t('Cannot read {text}. Write a row as GUESS:FEEDBACK, such as {example}.', {
          text: quote(token),
          example: exampleRow(),
        }),
      );
  }
  return rows;
}
