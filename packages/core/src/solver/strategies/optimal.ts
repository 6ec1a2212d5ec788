import type { Position } from '../position/position.ts';
import type { RatedGuess } from '../search/best-so-far.ts';
import { holdsForTrueChances, planOf } from '../search/plan.ts';
import { guessesOf, lostWeightOf } from '../search/problem.ts';
import { searchBest, type SearchReport } from '../search/rank.ts';
import type { Ranking, Strategy, Suggestion } from './strategy.ts';

export function figuresOf(
  position: Position,
  { cost, exact }: Pick<RatedGuess, 'cost' | 'exact'>,
): Pick<Suggestion, 'expectedGuesses' | 'totalGuesses' | 'winChance' | 'exact'> {
  const { total } = planOf(position);
  return {
    expectedGuesses: guessesOf(cost) / total,
    totalGuesses: position.game.list.chances ? undefined : guessesOf(cost),
    winChance: position.guessesLeft === 0 ? 0 : (total - lostWeightOf(cost)) / total,
    exact: exact && holdsForTrueChances(position, cost),
  };
}

export function suggestionOf(position: Position, { guess, cost, exact, worstCase }: RatedGuess): Suggestion {
  return { ...position.describe(guess), ...figuresOf(position, { cost, exact }), worstCase };
}

function rankingOf(position: Position, { top, unsearched, proven }: SearchReport): Ranking {
  const searched = top.map((rated) => suggestionOf(position, rated));
  return {
    suggestions: [...searched, ...unsearched.map((guess) => position.describe(guess))],
    proven: proven && holdsForTrueChances(position, top[0].cost),
    settled: proven,
    estimate: top.length === 0,
    covered: planOf(position).words.length,
  };
}

export const optimal: Strategy = {
  *rank(position, { count, onUpdate, ...options }) {
    const publish = onUpdate && ((report: SearchReport): void => onUpdate(rankingOf(position, report)));
    return rankingOf(position, yield* searchBest(position, count, options, publish));
  },
};
