import type { Assessment } from '../analysis/assess.ts';
import type { Repair } from '../analysis/repair.ts';
import type { BoardSurvey, Survey } from '../analysis/survey.ts';
import { countOf, formatChance, groupDigits } from '../basics/format.ts';
import type { Alphabet } from '../rules/alphabet.ts';
import { lettersOf } from '../rules/word.ts';
import type { StrategyName } from '../setup/strategy-names.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';

/** The rows conflict, or not even a fallback word fits them. */
export const fitsNoWord = ({ candidateCount, solved, conflict }: BoardSurvey): boolean =>
  conflict !== undefined || (candidateCount === 0 && !solved);

/** How many words are left. Without `spoil`, it names none. */
export function describeCandidates(
  board: BoardSurvey,
  weighted: boolean,
  { display }: Alphabet,
  spoil = true,
): string {
  const { candidateCount: count, likelyCount, candidates, conflict, unconfirmed, solved } = board;
  if (conflict) return conflict.message;
  if (solved) return 'Solved.';
  if (count === 0) return 'No word on this list fits these rows.';
  if (unconfirmed)
    return `No listed word fits. ${countOf(count, 'unconfirmed word does', 'unconfirmed words do')}, which the game may not accept.`;
  const first = spoil && candidates.length > 0 ? display(candidates[0].word) : undefined;
  if (count === 1) {
    if (!first) return '1 word fits.';
    return weighted
      ? `${first} is the only listed word that fits.`
      : `The answer is ${first}: no other word on this list fits.`;
  }
  if (!weighted || likelyCount === count) return `${countOf(count, 'word')} fit.`;
  if (likelyCount === 0) return `${countOf(count, 'word')} fit, none of them likely.`;
  if (likelyCount === 1 && first) {
    return `${first} is likely; ${count === 2 && candidates[1] ? `${display(candidates[1].word)} is` : `${countOf(count - 1, 'other word is', 'other words are')}`} possible.`;
  }
  return `${countOf(count, 'word')} fit: ${groupDigits(likelyCount)} likely, ${groupDigits(count - likelyCount)} possible.`;
}

/** What the figures of a ranking rest on, or nothing for a strategy that does not search. */
export function describeProof(
  { proven, estimate, covered, suggestions }: Ranking,
  survey: Survey | undefined,
  isSearching = false,
): string | undefined {
  const open = survey?.boards.filter(({ solved }) => !solved) ?? [];
  const candidateCount = open.reduce((sum, board) => sum + board.candidateCount, 0);
  const scope =
    covered < candidateCount
      ? ` for the ${covered === 1 ? 'likeliest word' : `${groupDigits(covered)} likeliest words`}`
      : '';
  if (proven) return `Proven best${scope}`;
  if (isSearching) return 'Searching…';
  if (estimate) return 'An estimate: too many words to score in full';
  return suggestions.at(0)?.expectedGuesses === undefined ? undefined : `Not proven${scope}`;
}

export function describeRisk(
  { suggestions: [best], proven, covered }: Ranking,
  survey: Survey,
): string | undefined {
  const isUniform = !survey.weighted && survey.boards.length === 1;
  // A weighted list nearly always has some rare word that could be lost, which is no cause for alarm.
  if (best?.winChance === undefined || best.winChance >= (isUniform ? 1 : 0.995)) return undefined;
  if (best.winChance === 0) return 'The guesses have run out, but you can play on.';
  const odds = isUniform
    ? `${groupDigits(Math.round(best.winChance * covered))} in ${groupDigits(covered)}`
    : formatChance(best.winChance);
  return `${proven ? 'No play is safe' : 'No safe play found'}: the best chance of winning is ${odds}.`;
}

export function describeScore(strategy: StrategyName, score: number): string {
  if (strategy === 'entropy') return `${score.toFixed(3)} bits`;
  if (strategy === 'minimax') return `leaves ${groupDigits(Math.ceil(score))} at most`;
  return `score ${Number.isInteger(score) ? groupDigits(score) : score.toFixed(3)}`;
}

/** With ≈ where a longer search might lower it. */
export const formatExpected = ({ expectedGuesses, exact }: Suggestion, digits: number): string | undefined =>
  expectedGuesses === undefined
    ? undefined
    : `${exact === false ? '≈' : ''}${expectedGuesses.toFixed(digits)}`;

export function describeFigures(suggestion: Suggestion): string | undefined {
  const { expectedGuesses, worstCase, winChance } = suggestion;
  if (expectedGuesses === undefined) return undefined;
  const parts = [`${formatExpected(suggestion, 2)} guesses`];
  if (worstCase !== undefined) parts.push(`at most ${worstCase}`);
  if (winChance !== undefined) parts.push(`${formatChance(winChance)} win`);
  return parts.join(', ');
}

/** Why not to play this word, if there is a reason. */
export function describeWarning(
  { word, listed, violation, figures }: Assessment,
  best: Suggestion | undefined,
  { display }: Alphabet,
  namesBest = true,
): string | undefined {
  const shown = display(word);
  if (violation) return `${shown} is not allowed in this mode: ${violation}.`;
  if (figures?.winChance !== undefined && figures.winChance < 1 && best?.winChance === 1) {
    const safe = namesBest ? `${display(best.word)} is safe` : 'a safe guess exists';
    return `${shown} ${figures.exact ? 'can' : 'may'} lead into a trap (${formatChance(figures.winChance)} chance of winning); ${safe}.`;
  }
  return listed ? undefined : `${shown} is not in the word list; the game may refuse it.`;
}

export function describeRepair(
  { row, place, kind, attempt, candidateCount, examples }: Repair,
  { display }: Alphabet,
  spoil = true,
): string {
  const word = display(attempt.guess);
  const fix =
    kind === 'letter'
      ? `the word was ${word}`
      : `letter ${place + 1} (${lettersOf(word)[place]}) was ${attempt.feedback[place]}`;
  const named =
    spoil && examples.length > 0
      ? ` (${examples.map(display).join(', ')}${candidateCount > examples.length ? ', …' : ''})`
      : '';
  return `Row ${row + 1}: if ${fix}, ${countOf(candidateCount, 'word fits', 'words fit')}${named}.`;
}
