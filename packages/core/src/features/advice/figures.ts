// Formats a guess's figures, and marks those that are bounds or estimates.
import {
  compact,
  formatChance,
  formatCost,
  formatFixed,
  formatPercent,
  paragraph,
  t,
} from '../../base/index.ts';
import type { StrategyName } from '../../game/options.ts';
import { describeViolation, type Alphabet } from '../../rules/index.ts';
import type { ProofScope } from '../../solver/position/position.ts';
import type { Figures, Ranking, Suggestion } from '../../solver/strategies/strategy.ts';
import type { Assessment } from './assess.ts';
import { NOTABLE_RISK, isRiskier } from './compare.ts';
import type { Candidate, PositionSummary } from './summary.ts';

const LOOSEST_BOUND = 0.98;

/** Shows 100% only for a proven win. It shows nothing for words that the game may not accept. */
export function formatWin({ winChance, basis }: Figures): string | undefined {
  if (winChance === undefined || basis?.covers === 'unconfirmed') return undefined;
  // A low bound here only means that many rare words were left out of the search, but it would look like a risk.
  if (basis?.standing === 'bound' && basis.plannedWinChance === 1 && winChance < LOOSEST_BOUND)
    return undefined;
  if (winChance === 0 && basis?.standing !== 'bound') return formatChance(0);
  if (basis?.standing === 'estimate')
    return `≈${formatPercent(Math.min(99, Math.max(1, Math.round(winChance * 100))))}`;
  if (basis?.standing !== 'bound' || winChance > 0.999) return formatChance(winChance);
  return `≥${formatPercent(Math.floor(winChance * 1000) / 10)}`;
}

export function formatWorst({ worstCase, basis }: Figures): string | undefined {
  if (worstCase === undefined || basis?.standing === 'estimate') return undefined;
  return `${basis?.standing === 'bound' ? '≥' : ''}${worstCase}`;
}

/** Adds ≈ if a longer search might lower the figure. */
export const formatExpected = (
  { expectedGuesses, exact, basis }: Figures,
  digits: number,
): string | undefined =>
  expectedGuesses === undefined
    ? undefined
    : `${exact === false || basis?.covers === 'unconfirmed' ? '≈' : ''}${formatFixed(expectedGuesses, digits)}`;

export function describeFigures(figures: Figures): string | undefined {
  if (figures.expectedGuesses === undefined) return undefined;
  const worst = figures.basis?.standing === 'exact' && formatWorst(figures);
  const win = formatWin(figures);
  return compact([
    t('{mean} guesses', { mean: formatExpected(figures, 2) }),
    worst && t('at most {worst}', { worst }),
    win && t('{win} win', { win }),
  ]).join(', ');
}

/** A fallback word has no known chance of being the answer, so it shows none. */
export const formatProbability = ({ probability, unconfirmed }: Candidate): string =>
  unconfirmed ? '' : formatChance(probability);

export function describeScore(strategy: StrategyName, score?: number): string | undefined {
  if (score === undefined) return undefined;
  if (strategy === 'entropy') return t('{score, number, ::.000} bits', { score });
  if (strategy === 'minimax') return t('leaves {score, number} at most', { score });
  return t('score {score, number, ::.###}', { score });
}

/** Qualifies a claim to be best when only everyday words were searched, or the game can be set to other rules. */
export const amongWords = ({ everyday, exactOrder }: ProofScope): string =>
  `${everyday ? ' among everyday words' : ''}${exactOrder ? ' (with reordered answers off)' : ''}`;

/** The extra guesses that an everyday word costs. It can be negative, since guesses are ranked by winning first. */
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
  const [word, extra, win] = [
    display(bestEveryday.word),
    formatExtra(bestEveryday, best),
    formatWin(bestEveryday),
  ];
  if (!extra) return t('Everyday word: {word}', { word });
  return win && win !== formatWin(best)
    ? t('Everyday word: {word}, at a cost of {extra} guesses, {win} win', { word, extra, win })
    : t('Everyday word: {word}, at a cost of {extra} guesses', { word, extra });
}

/** Says whether a ranking is proven. A strategy that does not search gets no such line. */
export function describeProof(ranking: Ranking, isSearching = false): string | undefined {
  const { proven, settled, estimate, suggestions, everyday, exactOrder } = ranking;
  const best = suggestions.at(0);
  const scope = exactOrder ? 'exactOrder' : everyday ? 'everyday' : 'all';
  if (best?.isOpener && !proven) return t('Your opener comes first');
  if (proven)
    return t(
      'Proven best{scope, select, everyday { among everyday words} exactOrder { (with reordered answers off)} other {}}',
      { scope },
    );
  if (settled)
    return t(
      'Best{scope, select, everyday { among everyday words} exactOrder { (with reordered answers off)} other {}}, with rare words set aside',
      { scope },
    );
  if (isSearching) return t('Still thinking…');
  if (estimate) return t('An estimate: too many words to score in full');
  return best?.expectedGuesses === undefined ? undefined : t('Not proven');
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
    ? t('Likelier words count for more, which puts {above} above {below}.', { above, below })
    : t(
        'Winning comes first: {below} is quicker on average, but the play found after {above} loses less often.',
        { above, below },
      );
}

export function describeRisk(
  { suggestions, settled, proven, covered }: Ranking,
  summary: PositionSummary,
): string | undefined {
  const best = suggestions.at(0);
  const win = best && formatWin(best);
  if (!best?.basis || win === undefined) return undefined;
  const { standing, plannedWinChance } = best.basis;
  const isUniform = !summary.weighted && summary.boards.length === 1 && best.basis.covers === 'all';
  const chance = standing === 'bound' ? plannedWinChance! : best.winChance!;
  if (chance >= (isUniform ? 1 : 1 - NOTABLE_RISK)) return undefined;
  if (chance === 0) return t('The guesses have run out, but you can play on.');
  const odds = isUniform
    ? t('{wins, number} in {covered, number}', { wins: Math.round(chance * covered), covered })
    : win;
  // Rounded weights can leave a settled search short of a proof that no other word wins more often.
  return t(
    '{isSure, select, true {No play is safe} other {No safe play found}}: {proven, select, true {the best chance of winning is} other {the best found has a winning chance of}} {odds}.',
    { isSure: settled && plannedWinChance! < 1, proven, odds },
  );
}

/** Why not to play this word, if there is a reason. */
export function describeWarning(
  { word: typed, listed, violation, figures }: Assessment,
  best: Suggestion | undefined,
  alphabet: Alphabet,
  { namesBest = true, showsDetails = true } = {},
): string | undefined {
  const word = alphabet.display(typed);
  if (violation)
    return t('{word} is not allowed in this mode: {reason}.', {
      word,
      reason: describeViolation(violation, alphabet),
    });
  const win = figures && formatWin(figures);
  if (!win || !best || !isRiskier(figures, best))
    return listed ? undefined : t('{word} is not in the word list; the game may refuse it.', { word });
  const isSafe = formatWin(best) === formatChance(1);
  return paragraph(
    showsDetails
      ? t('{word} {exact, select, true {can} other {may}} lead into a trap ({win} chance of winning).', {
          word,
          exact: figures.exact,
          win,
        })
      : t('With {word} you may run out of guesses.', { word }),
    namesBest
      ? t('{best} is {isSafe, select, true {safe} other {safer}}.', {
          best: alphabet.display(best.word),
          isSafe,
        })
      : t('A {isSafe, select, true {safe} other {safer}} guess exists.', { isSafe }),
  );
}

/** Puts the player's own opener first. The ranking stays proven only if that opener is also the best guess. */
export function withOpenerFirst(ranking: Ranking): Ranking {
  const { opener, suggestions, proven, settled } = ranking;
  if (!opener) return ranking;
  const ranked = suggestions.find(({ word }) => word === opener.word);
  const isBest = ranked !== undefined && ranked === suggestions[0];
  const first = ranked?.expectedGuesses === undefined ? { ...ranked, ...opener } : { ...opener, ...ranked };
  const reordered = [first, ...suggestions.filter((each) => each !== ranked)];
  return {
    ...ranking,
    suggestions: reordered.slice(0, Math.max(1, suggestions.length)),
    proven: proven && isBest,
    settled: settled && isBest,
    bestEveryday: undefined,
    opener: undefined,
  };
}
