import { formatCost, groupDigits } from '../../base/format.ts';
import type { StrategyName } from '../../game/strategy-names.ts';
import type { Alphabet } from '../../rules/alphabet.ts';
import { describeViolation } from '../../rules/wording.ts';
import type { Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import type { Assessment } from './assess.ts';
import { formatWin } from './figures.ts';
import type { PositionSummary } from './summary.ts';

/** A smaller chance of losing is no cause for alarm where some rare word can nearly always be lost. */
const NOTABLE_RISK = 0.005;

export function describeScore(strategy: StrategyName, score: number): string {
  if (strategy === 'entropy') return `${score.toFixed(3)} bits`;
  if (strategy === 'minimax') return `leaves ${groupDigits(score)} at most`;
  return `score ${Number.isInteger(score) ? groupDigits(score) : score.toFixed(3)}`;
}

/** What a claim to be best is limited to. */
export const amongWords = ({ everyday }: { readonly everyday?: true }): string =>
  everyday ? ' among everyday words' : '';

/** The guesses that an everyday word adds to those of the best guess. Winning comes first, so it may save some. */
export function formatExtra(everyday: Suggestion, best: Suggestion): string | undefined {
  if (everyday.expectedGuesses === undefined || best.expectedGuesses === undefined) return undefined;
  return `${everyday.exact && best.exact ? '' : '≈'}${formatCost(everyday.expectedGuesses - best.expectedGuesses)}`;
}

/** The everyday word that stands beside an obscure best guess, and what it costs. */
export function describeEveryday(
  { suggestions: [best], bestEveryday }: Pick<Ranking, 'suggestions' | 'bestEveryday'>,
  { display }: Alphabet,
): string | undefined {
  if (!bestEveryday) return undefined;
  const [extra, win] = [formatExtra(bestEveryday, best), formatWin(bestEveryday)];
  const figures = [
    extra && `at a cost of ${extra} guesses`,
    win !== formatWin(best) && win && `${win} win`,
  ].filter(Boolean);
  return `Everyday word: ${[display(bestEveryday.word), ...figures].join(', ')}`;
}

/** What the figures of a ranking rest on, or nothing for a strategy that does not search. */
export function describeProof(ranking: Ranking, isSearching = false): string | undefined {
  const { proven, settled, estimate, suggestions } = ranking;
  const best = suggestions.at(0);
  if (best?.isOpener && !proven) return 'Your opener comes first';
  if (proven) return `Proven best${amongWords(ranking)}`;
  if (settled) return `Best${amongWords(ranking)}, with rare words set aside`;
  if (isSearching) return 'Still thinking…';
  if (estimate) return 'An estimate: too many words to score in full';
  return best?.expectedGuesses === undefined ? undefined : 'Not proven';
}

/** Why the suggestions come in an order that their figures do not show. */
export function describeOrder(
  suggestions: readonly Suggestion[],
  strategy: StrategyName,
  { display }: Alphabet,
): string | undefined {
  const figureOf = ({ expectedGuesses, score }: Suggestion): number =>
    expectedGuesses ?? (strategy === 'minimax' ? score : undefined) ?? NaN;
  const at = suggestions.findIndex(
    (each, i) =>
      i > 0 && !suggestions[i - 1].isOpener && figureOf(each) < figureOf(suggestions[i - 1]) - 1e-9,
  );
  if (at < 0) return undefined;
  const [above, below] = [suggestions[at - 1], suggestions[at]].map(({ word }) => display(word));
  return suggestions[at].expectedGuesses === undefined
    ? `Likelier words count for more, which puts ${above} above ${below}.`
    : `Winning comes first: ${below} is quicker on average, but the play found after ${above} loses less often.`;
}

export function describeRisk(
  { suggestions, settled, covered }: Ranking,
  summary: PositionSummary,
): string | undefined {
  const best = suggestions.at(0);
  const win = best && formatWin(best);
  if (!best?.basis || win === undefined) return undefined;
  const { standing, plannedWinChance } = best.basis;
  const isUniform = !summary.weighted && summary.boards.length === 1 && best.basis.covers === 'all';
  const chance = standing === 'bound' ? plannedWinChance! : best.winChance!;
  if (chance >= (isUniform ? 1 : 1 - NOTABLE_RISK)) return undefined;
  if (chance === 0) return 'The guesses have run out, but you can play on.';
  const odds = isUniform ? `${groupDigits(Math.round(chance * covered))} in ${groupDigits(covered)}` : win;
  return `${settled && plannedWinChance! < 1 ? 'No play is safe' : 'No safe play found'}: the best chance of winning is ${odds}.`;
}

/** Why not to play this word, if there is a reason. */
export function describeWarning(
  { word, listed, violation, figures }: Assessment,
  best: Suggestion | undefined,
  alphabet: Alphabet,
  namesBest = true,
): string | undefined {
  const { display } = alphabet;
  const shown = display(word);
  if (violation) return `${shown} is not allowed in this mode: ${describeViolation(violation, alphabet)}.`;
  const win = figures && formatWin(figures);
  if (win && figures.basis!.plannedWinChance! < 1 && best?.basis?.plannedWinChance === 1) {
    const safe = formatWin(best) === '100%' ? 'safe' : 'safer';
    const other = namesBest ? `${display(best.word)} is ${safe}` : `a ${safe} guess exists`;
    return `${shown} ${figures.exact ? 'can' : 'may'} lead into a trap (${win} chance of winning); ${other}.`;
  }
  return listed ? undefined : `${shown} is not in the word list; the game may refuse it.`;
}

/** A ranking as it is shown: the player's own opener comes first, and claims no proof that is another word's. */
export function withOpenerFirst(ranking: Ranking): Ranking {
  const { opener, suggestions, proven, settled } = ranking;
  if (!opener) return ranking;
  const ranked = suggestions.find(({ word }) => word === opener.word);
  const isBest = ranked !== undefined && ranked === suggestions[0];
  const first = ranked?.expectedGuesses === undefined ? { ...ranked, ...opener } : { ...opener, ...ranked };
  return {
    ...ranking,
    suggestions: [first, ...suggestions.filter((each) => each !== ranked)].slice(
      0,
      Math.max(1, suggestions.length),
    ),
    proven: proven && isBest,
    settled: settled && isBest,
    bestEveryday: undefined,
    opener: undefined,
  };
}
