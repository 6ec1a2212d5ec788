import Papa from 'papaparse';
import { countOf, groupDigits, joinWithAnd } from '../../base/index.ts';
import { formatInLetters } from '../../game/notation/notations.ts';
import { describeUnknownWord, TILES, type Alphabet } from '../../rules/index.ts';
import type { Ranking } from '../../solver/strategies/strategy.ts';
import { amongWords } from '../advice/figures.ts';
import type { CheatSheet, SheetLine } from './cheat-sheet.ts';
import type { RatedOpener, RatedOpeners } from './openers.ts';

export const displayOpening = (opening: string, { display }: Alphabet): string =>
  opening.split(' ').map(display).join(' ');

/** Adds ≈ if a longer search might lower the mean, or the standard error if the mean is a sample's. */
export const formatMean = ({ expectedGuesses, exact, standardError }: RatedOpener, digits = 4): string =>
  standardError === undefined
    ? `${exact ? '' : '≈'}${expectedGuesses.toFixed(digits)}`
    : `${expectedGuesses.toFixed(2)} ± ${standardError.toFixed(2)}`;

export const formatRank = ({ rank, rankIsEstimate }: RatedOpener): string | undefined =>
  rank === undefined ? undefined : `${rankIsEstimate ? '≈' : ''}${groupDigits(rank)}`;

export const describeField = ({ guesses, everyday }: Pick<RatedOpeners, 'guesses' | 'everyday'>): string =>
  everyday ? countOf(guesses, 'everyday word') : countOf(guesses, 'legal guess', 'legal guesses');

/** Says which games the figures of some openers are based on. */
export function describeOpeners({ weighted, suggestions: [{ games, standardError }] }: RatedOpeners): string {
  if (standardError !== undefined)
    return `The figures are of ${countOf(games, 'random game')}, the same for each opening.`;
  return weighted
    ? `Each of ${countOf(games, 'answer')} counts by its chance. The worst case is of them all, and the hardest are of the likely ones.`
    : `The figures are of all ${countOf(games, 'answer')}.`;
}

export const NOT_A_PROOF = 'These are the best that a search found, which is no proof.';

/** Explains why a ranking's means are lower than those from playing every answer. */
export const describeCovered = ({ suggestions, covered }: Ranking): string | undefined =>
  suggestions.at(0)?.basis?.covers === 'likeliest' && suggestions[0].expectedGuesses !== undefined
    ? `The means are of the ${groupDigits(covered)} likeliest answers.`
    : undefined;

/** Whether a line may have the colours of several words, which makes too many lines to scan. */
export const isDeepSheet = ({ lines }: CheatSheet): boolean =>
  lines.some(({ attempts }) => attempts.length > 1);

/** The lines as a reader gets them. A deep sheet is sorted by its colours, as a dictionary is by letters. */
export function linesToRead(sheet: CheatSheet): readonly SheetLine[] {
  if (!isDeepSheet(sheet)) return sheet.lines;
  const keyOf = ({ attempts }: SheetLine): string =>
    attempts.flatMap(({ feedback }) => feedback.map((tile) => TILES.indexOf(tile))).join('');
  return sheet.lines.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
}

export function describeSheet(sheet: CheatSheet, { display }: Alphabet): string {
  const order = isDeepSheet(sheet)
    ? 'They are sorted tile by tile from the left: grey, then yellow, then green.'
    : 'The commonest come first.';
  const proof = sheet.proven ? ` Each of the solver’s words is proven best${amongWords(sheet)}.` : '';
  return `Play ${joinWithAnd(sheet.opening.map(display))}, find your colours, and play the word beside them. ${order}${proof}`;
}

/** More lines than a sheet for one word of five letters can have. */
const LONG_SHEET = 250;

export function describeSheetLength(sheet: CheatSheet): string | undefined {
  if (sheet.lines.length < LONG_SHEET) return undefined;
  const remedy = isDeepSheet(sheet) ? ' A sheet for one word is much shorter.' : '';
  return `This sheet has ${countOf(sheet.lines.length, 'line')}, so it takes many pages to print.${remedy}`;
}

/** Writes one line for each feedback. In a deeper sheet, a line has several words and their colours. */
export function formatSheetCsv({ lines }: CheatSheet, { spell }: Alphabet): string {
  const data = lines.map(({ attempts, guess, candidates, probability }) => [
    attempts.map((attempt) => spell(attempt.guess)).join(' '),
    attempts.map(({ feedback }) => formatInLetters(feedback)).join(' '),
    spell(guess),
    candidates,
    probability.toFixed(6),
  ]);
  const fields = ['played', 'feedback', 'guess', 'candidates', 'probability'];
  return `${Papa.unparse([fields, ...data], { escapeFormulae: true, newline: '\n' })}\n`;
}

export const describeOpenerNotes = ({ notes }: RatedOpeners, alphabet: Alphabet): string[] =>
  notes.map((note) => {
    if (note.code === 'unknown-word') return describeUnknownWord(note, alphabet);
    return note.code === 'skips-words'
      ? `A later word is skipped wherever ${note.mode} mode forbids it.`
      : 'Here a rank goes by the mean alone, whatever the wins.';
  });
