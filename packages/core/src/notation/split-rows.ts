import { InputError, quote } from '../basics/input-error.ts';
import { isDigitsAndSigns, isLetters, lengthOf } from '../rules/word.ts';
import { NOTATIONS, readFeedback, readInline, tidyTyping } from './notations.ts';

/** A row as typed: a guess with the text of its feedback, or one inline token. */
export type TypedRow = { readonly guess: string; readonly feedback: string } | { readonly inline: string };

const MAX_TEXT = 20_000;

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

function looksLikeFeedback(token: string, guess: string): boolean {
  if (splitToken(token) || token.includes('/')) return false;
  return (
    !isLetters(token) ||
    NOTATIONS.some((notation) => readFeedback(token, guess.toLowerCase(), notation, true))
  );
}

/** Cuts typed or pasted text into rows, without yet reading any feedback. */
export function splitRows(text: string): TypedRow[] {
  if (text.length > MAX_TEXT)
    throw new InputError('too-large', `That is too long for a game (over ${MAX_TEXT} characters).`);
  const tokens = tidyTyping(text)
    .replace(/[ \t]+/g, ' ')
    .replace(/ ?([:=]) ?/g, '$1')
    .replace(/(?<=[🟩🟧🟨🟦⬛⬜]) (?=[🟩🟧🟨🟦⬛⬜])/gu, '')
    .replace(/ ?, ?/g, ',')
    .replace(/[,+](?=\p{L}+[:=]|[\p{L}]*\/\p{L})/gu, ' ')
    .replace(/^(\p{L}+),|,(?=\p{L}*[^\P{L}gybxGYBX]\p{L}* )/gmu, '$1 ')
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
      looksLikeFeedback(next, token.normalize())
    ) {
      rows.push({ guess: token, feedback: tokens[++i] });
    } else if (readInline(token.replace(/,$/, ''))) rows.push({ inline: token.replace(/,$/, '') });
    else
      throw new InputError(
        'bad-feedback',
        `Cannot read ${quote(token)}. Write a row as GUESS:FEEDBACK, such as crane:--y-g.`,
      );
  }
  return rows;
}
