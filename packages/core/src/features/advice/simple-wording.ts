// The advice for a player who knows only Wordle. With "Show details", wording.ts and figures.ts take its place.
import { formatList, t } from '../../base/index.ts';
import type { Alphabet } from '../../rules/index.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import { describeProof, describeRisk } from './figures.ts';
import type { RarerGuess } from './outlook.ts';
import type { BoardSummary, PositionSummary } from './summary.ts';
import { describeCandidates } from './wording.ts';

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

/** Why to play a word: that it could be the answer, or what it will find out. */
export function describeReason(
  { word, outlook, couldWin, isCandidate, basis }: Suggestion,
  { boards }: PositionSummary,
  isFirstGuess: boolean,
  { display }: Alphabet,
): string | undefined {
  if (!outlook) return undefined;
  if (basis?.covers === 'unconfirmed' && isCandidate)
    return t('Fits your colours, but may not be a real word.');
  const [letters, { leaves }] = [formatList(outlook.tests.map(display)), outlook];
  const left = Number(Math.round(leaves ?? 0).toPrecision(2));
  const only = boards.findIndex(
    ({ plausibleCount, candidates, solved }) =>
      !solved && plausibleCount === 1 && candidates[0]?.word === word,
  );
  if (only >= 0 && boards.length > 1) return t('Should solve board {board}.', { board: only + 1 });
  if (only >= 0)
    return boards[0].candidateCount === 1 ? t('The only word that fits.') : t('The only likely word.');
  if (couldWin && !isFirstGuess)
    return leaves === undefined
      ? t('Could be an answer.')
      : t('Could be the answer. If not, it leaves about {left, plural, one {# word} other {# words}}.', {
          left,
        });
  if (leaves === undefined)
    return letters ? t('Tests {letters}.', { letters }) : t('Tests where your letters go.');
  if (!letters)
    return t('Tests where your letters go, and leaves about {left, plural, one {# word} other {# words}}.', {
      left,
    });
  return isCandidate
    ? t('Tests {letters}, and leaves about {left, plural, one {# word} other {# words}}.', { letters, left })
    : t(
        'Not the answer, but tests {letters} and leaves about {left, plural, one {# word} other {# words}}.',
        { letters, left },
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
