// The advice for a player who knows only Wordle. With "Show details", wording.ts and figures.ts take its place.
import { formatList, paragraph, t } from '../../base/index.ts';
import type { Alphabet } from '../../rules/index.ts';
import { lettersOf } from '../../rules/index.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import { describeProof, describeRisk } from './figures.ts';
import type { RarerGuess } from './outlook.ts';
import type { Repair } from './repair.ts';
import type { BoardSummary, PositionSummary } from './summary.ts';
import { colorOf, describeCandidates } from './wording.ts';

/** Counts the words that could really be the answer, out of all that fit. */
export const describeWordsLeft = (plausible: number, all: number): string =>
  plausible < all
    ? t('{plausible, plural, one {# likely word} other {# likely words}} left', { plausible })
    : t('{all, plural, one {# word} other {# words}} left', { all });

export function describeCandidatesSimply(board: BoardSummary, alphabet: Alphabet): string {
  const { candidateCount, plausibleCount, likelyCount, unconfirmed, conflict, solved, unaccentedCount } =
    board;
  if (unaccentedCount || conflict || solved) return describeCandidates(board, true, alphabet, false);
  if (candidateCount === 0 || unconfirmed) return t('No known word fits. Check your colours.');
  if (likelyCount === 0)
    return t('{candidateCount, plural, one {# rare word} other {# rare words}} left.', { candidateCount });
  return `${describeWordsLeft(plausibleCount, candidateCount)}.`;
}

/** Why to play a word: that it could be the answer, or which letters it tests. */
export function describeReason(
  { word, outlook, couldWin, isCandidate, basis }: Suggestion,
  { boards }: PositionSummary,
  isFirstGuess: boolean,
  { display }: Alphabet,
): string | undefined {
  if (!outlook) return undefined;
  if (basis?.covers === 'unconfirmed' && isCandidate)
    return t('Fits your colours, but may not be a real word.');
  const only = boards.findIndex(
    ({ plausibleCount, candidates, solved }) =>
      !solved && plausibleCount === 1 && candidates[0]?.word === word,
  );
  if (only >= 0 && boards.length > 1) return t('Should solve board {board}.', { board: only + 1 });
  if (only >= 0)
    return boards[0].candidateCount === 1 ? t('The only word that fits.') : t('The only likely word.');
  if (couldWin && !isFirstGuess) return t('Could be the answer.');
  const letters = formatList(outlook.tests.map(display));
  if (isCandidate) return letters ? t('Tests {letters}.', { letters }) : t('Tests where your letters go.');
  return letters
    ? t('Not the answer, but tests {letters}.', { letters })
    : t('Not the answer, but tests where your letters go.');
}

/** Only the best guess shows this figure. Guesses are not ranked by it, so in a list it would seem to contradict them. */
export function describeOutlook(
  { outlook, couldWin }: Suggestion,
  isFirstGuess: boolean,
): string | undefined {
  const left = Number(Math.round(outlook?.leaves ?? 0).toPrecision(2));
  if (left === 0) return undefined;
  return couldWin && !isFirstGuess
    ? t('If not, it {left, plural, one {should leave one word} other {leaves about # words}}.', { left })
    : t('It {left, plural, one {should leave one word} other {leaves about # words}}.', { left });
}

/** A count would include rare words, so this names a few words instead. */
export function describeRepairSimply(repair: Repair, { display }: Alphabet, spoil: boolean): string {
  const { row, place, kind, attempt } = repair;
  const word = display(attempt.guess);
  const example = spoil && repair.examples.length > 0 ? display(repair.examples[0]) : undefined;
  return paragraph(
    kind === 'letter'
      ? t('Was row {row} {word}?', { row: row + 1, word })
      : t('In row {row}, was letter {place} ({letter}) {color}?', {
          row: row + 1,
          place: place + 1,
          letter: lettersOf(word)[place],
          color: colorOf(attempt.feedback[place]),
        }),
    example && t('Then {example} would fit.', { example }),
  );
}

export const describeRarerGuess = ({ word, isSafer }: RarerGuess, { display }: Alphabet): string =>
  isSafer
    ? t('{word} is a rare word, but less likely to lose the game.', { word: display(word) })
    : t('{word} is a rare word, but finds the answer sooner on average.', { word: display(word) });

/** Speaks of a proof only where there is one. */
export const describeProofSimply = (ranking: Ranking, isSearching: boolean): string | undefined =>
  ranking.proven || (isSearching && !ranking.settled) ? describeProof(ranking, isSearching) : undefined;

/** Warns that the game may be lost, whatever is played. */
export function describeRiskSimply(ranking: Ranking, summary: PositionSummary): string | undefined {
  const best = ranking.suggestions.at(0);
  if (!best?.winChance || !describeRisk(ranking, summary)) return describeRisk(ranking, summary);
  return t('More words are left than your guesses can check, so you may need some luck.');
}
