// The sentences that every front end says, so that they all say the same.
import type { Assessment } from '../analysis/assess.ts';
import type { Repair } from '../analysis/repair.ts';
import type { BoardSurvey } from '../analysis/survey.ts';
import { daysBetween } from '../basics/calendar.ts';
import type { IsoDate } from '../basics/calendar.ts';
import { countOf, formatChance, groupDigits, joinWithAnd } from '../basics/format.ts';
import type { PastSummary } from '../past-answers/record.ts';
import type { Attempt } from '../rules/feedback.ts';
import { displayWord, lettersOf } from '../rules/word.ts';
import type { StrategyName } from '../strategies/names.ts';
import type { Ranking, Suggestion } from '../strategies/strategy.ts';

/** How many words are left. Without `spoil`, it names none. */
export function describeCandidates(board: BoardSurvey, weighted: boolean, spoil = true): string {
  const { candidateCount: count, likelyCount, candidates, conflict, unconfirmed, solved } = board;
  if (conflict) return conflict.message;
  if (solved) return 'Solved.';
  if (count === 0) return 'No word on this list fits these rows.';
  if (unconfirmed)
    return `No listed word fits. ${countOf(count, 'unconfirmed word does', 'unconfirmed words do')}, which the game may not accept.`;
  const first = spoil && candidates.length > 0 ? displayWord(candidates[0].word) : undefined;
  if (count === 1) {
    if (!first) return '1 word fits.';
    return weighted
      ? `${first} is the only listed word that fits.`
      : `The answer is ${first}: no other word on this list fits.`;
  }
  if (!weighted || likelyCount === count) return `${countOf(count, 'word')} fit.`;
  if (likelyCount === 0) return `${countOf(count, 'word')} fit, none of them likely.`;
  if (likelyCount === 1 && first) {
    return `${first} is likely; ${count === 2 && candidates[1] ? `${displayWord(candidates[1].word)} is` : `${countOf(count - 1, 'other word is', 'other words are')}`} possible.`;
  }
  return `${countOf(count, 'word')} fit: ${groupDigits(likelyCount)} likely, ${groupDigits(count - likelyCount)} possible.`;
}

/** What the figures of a ranking rest on, or nothing for a strategy that does not search. */
export function describeProof(
  { proven, estimate, covered, suggestions }: Ranking,
  candidateCount: number,
  isSearching = false,
): string | undefined {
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
  isUniform: boolean,
): string | undefined {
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

export function describeFigures({
  expectedGuesses,
  worstCase,
  winChance,
  exact,
}: Suggestion): string | undefined {
  if (expectedGuesses === undefined) return undefined;
  const parts = [`${exact === false ? '≈' : ''}${expectedGuesses.toFixed(2)} guesses`];
  if (worstCase !== undefined) parts.push(`at most ${worstCase}`);
  if (winChance !== undefined) parts.push(`${formatChance(winChance)} win`);
  return parts.join(', ');
}

/** Why not to play this word, if there is a reason. */
export function describeWarning(
  { word, listed, violation, figures }: Assessment,
  best: Suggestion | undefined,
  namesBest = true,
): string | undefined {
  const shown = displayWord(word);
  if (violation) return `${shown} is not allowed in this mode: ${violation}.`;
  if (figures?.winChance !== undefined && figures.winChance < 1 && best?.winChance === 1) {
    const safe = namesBest ? `${displayWord(best.word)} is safe` : 'a safe guess exists';
    return `${shown} ${figures.exact ? 'can' : 'may'} lead into a trap (${formatChance(figures.winChance)} chance of winning); ${safe}.`;
  }
  return listed ? undefined : `${shown} is not in the word list; the game may refuse it.`;
}

export function describeRepair(
  { row, place, kind, attempt, candidateCount, examples }: Repair,
  spoil = true,
): string {
  const word = displayWord(attempt.guess);
  const fix =
    kind === 'letter'
      ? `the word was ${word}`
      : `letter ${place + 1} (${lettersOf(word)[place]}) was ${attempt.feedback[place]}`;
  const named =
    spoil && examples.length > 0
      ? ` (${examples.map(displayWord).join(', ')}${candidateCount > examples.length ? ', …' : ''})`
      : '';
  return `Row ${row + 1}: if ${fix}, ${countOf(candidateCount, 'word fits', 'words fit')}${named}.`;
}

export function describeFreshness({ count, last }: PastSummary, today: IsoDate): string {
  const known = countOf(count, 'past answer');
  if (last === undefined) return `${known}, without dates`;
  const behind = daysBetween(last, today) - 1;
  // Yesterday's puzzle may still be current somewhere, so a record cannot be expected to have it.
  return behind <= 1 ? `${known}, up to date` : `${known} to ${last}, ${countOf(behind, 'day')} behind`;
}

/** A row in one short sentence, for screen readers. */
export function describeAttempt({ guess, feedback }: Attempt): string {
  const letters = lettersOf(displayWord(guess));
  const parts = (['correct', 'present'] as const).flatMap((tile) => {
    const marked = letters.filter((_, place) => feedback[place] === tile);
    return marked.length === 0
      ? []
      : [`${marked.length === letters.length ? 'all' : joinWithAnd(marked)} ${tile}`];
  });
  return `${displayWord(guess)}: ${parts.join(', ') || 'all absent'}.`;
}
