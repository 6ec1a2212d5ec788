import { formatFixed, formatList, groupDigits, paragraph, t } from '../../base/index.ts';
import { formatInLetters } from '../../game/notation/notations.ts';
import { describeUnknownWord, TILES, type Alphabet } from '../../rules/index.ts';
import type { Ranking } from '../../solver/strategies/strategy.ts';
import { formatCsv } from '../../words/files/table.ts';
import type { CheatSheet, SheetLine } from './cheat-sheet.ts';
import type { RatedOpener, RatedOpeners } from './openers.ts';

export const displayOpening = (opening: string, { display }: Alphabet): string =>
  opening.split(' ').map(display).join(' ');

/** Adds ≈ if a longer search might lower the mean, or the standard error if the mean is a sample's. */
export const formatMean = ({ expectedGuesses, exact, standardError }: RatedOpener, digits = 4): string =>
  standardError === undefined
    ? `${exact ? '' : '≈'}${formatFixed(expectedGuesses, digits)}`
    : `${formatFixed(expectedGuesses, 2)} ± ${formatFixed(standardError, 2)}`;

export const formatRank = ({ rank, rankIsEstimate }: RatedOpener): string | undefined =>
  rank === undefined ? undefined : `${rankIsEstimate ? '≈' : ''}${groupDigits(rank)}`;

export const describeField = ({ guesses, everyday }: Pick<RatedOpeners, 'guesses' | 'everyday'>): string =>
  everyday
    ? t('{guesses, plural, one {# everyday word} other {# everyday words}}', { guesses })
    : t('{guesses, plural, one {# legal guess} other {# legal guesses}}', { guesses });

export function describeRank(
  opener: RatedOpener,
  { guesses, everyday }: RatedOpeners,
  showsDetails: boolean,
): string | undefined {
  if (opener.rank === undefined) return undefined;
  if (showsDetails)
    return t(
      'Rank {rank} of {guesses, number} {everyday, select, true {everyday words} other {legal guesses}}',
      { rank: formatRank(opener), guesses, everyday },
    );
  return t(
    '{rank, selectordinal, =1 {Among the very best} one {About #st best} two {About #nd best} few {About #rd best} other {About #th best}} of {guesses, number} {everyday, select, true {everyday words} other {words}}',
    { rank: Math.min(guesses, Number(opener.rank.toPrecision(2))), guesses, everyday },
  );
}

/** Says which games the figures of some openers are based on. */
export function describeOpeners(
  { weighted, suggestions: [{ games, standardError }] }: RatedOpeners,
  showsDetails = true,
): string {
  if (standardError !== undefined)
    return t(
      'The figures are of {games, plural, one {# random game} other {# random games}}, the same for each opening.',
      { games },
    );
  if (!showsDetails)
    return t(
      'The figures are for the solver, which starts this way and then plays as well as it can. People usually need more guesses.',
    );
  return weighted
    ? t(
        'Each of {games, plural, one {# answer} other {# answers}} counts by its chance. The worst case is of them all, and the hardest are of the likely ones.',
        { games },
      )
    : t('The figures are of all {games, plural, one {# answer} other {# answers}}.', { games });
}

export const describeNoProof = (): string => t('These are the best that a search found, which is no proof.');

/** Explains why a ranking's means are lower than those from playing every answer. */
export const describeCovered = ({ suggestions, covered }: Ranking): string | undefined =>
  suggestions.at(0)?.basis?.covers === 'likeliest' && suggestions[0].expectedGuesses !== undefined
    ? t('The means are of the {covered, number} likeliest answers.', { covered })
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

export const describeSheet = (sheet: CheatSheet, { display }: Alphabet): string =>
  paragraph(
    t('Play {words}, find your colours, and play the word beside them.', {
      words: formatList(sheet.opening.map(display)),
    }),
    isDeepSheet(sheet)
      ? t('They are sorted tile by tile from the left: grey, then yellow, then green.')
      : t('The commonest come first.'),
    sheet.proven &&
      t(
        'Each of the solver’s words is proven best{everyday, select, true { among everyday words} other {}}{exactOrder, select, true { (with reordered answers off)} other {}}.',
        { everyday: sheet.everyday, exactOrder: sheet.exactOrder },
      ),
  );

/** More lines than a sheet for one word of five letters can have. */
const LONG_SHEET = 250;

export function describeSheetLength(sheet: CheatSheet): string | undefined {
  if (sheet.lines.length < LONG_SHEET) return undefined;
  return paragraph(
    t('This sheet has {lines, number} lines, so it takes many pages to print.', {
      lines: sheet.lines.length,
    }),
    isDeepSheet(sheet) && t('A sheet for one word is much shorter.'),
  );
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
  return formatCsv([['played', 'feedback', 'guess', 'candidates', 'probability'], ...data]);
}

export const describeOpenerNotes = (
  { notes }: RatedOpeners,
  alphabet: Alphabet,
  showsDetails = true,
): string[] =>
  notes.map((note) => {
    if (note.code === 'unknown-word') return describeUnknownWord(note, alphabet);
    if (note.code === 'skips-words')
      return t('A later word is skipped wherever {mode} mode forbids it.', { mode: note.mode });
    return showsDetails
      ? t('Here a rank goes by the mean alone, whatever the wins.')
      : t('Here words are ranked by their average alone, however often they lose.');
  });
