import type { Position } from '../position/position.ts';
import type { Rated } from '../search/best-so-far.ts';
import { guessesOf, lostWeightOf } from '../search/cost.ts';
import { holdsAsGiven, planOf } from '../search/plan.ts';
import { searchBest, type SearchReport } from '../search/rank.ts';
import type { Ranking, Strategy, Suggestion } from './strategy.ts';

export function figuresOf(
  position: Position,
  { cost, exact }: Pick<Rated, 'cost' | 'exact'>,
): Pick<Suggestion, 'expectedGuesses' | 'totalGuesses' | 'winChance' | 'exact'> {
  const { total } = planOf(position);
  return {
    expectedGuesses: guessesOf(cost) / total,
    totalGuesses: position.game.list.chances ? undefined : guessesOf(cost),
    winChance: position.guessesLeft === 0 ? 0 : (total - lostWeightOf(cost)) / total,
    exact: exact && holdsAsGiven(position, cost),
  };
}

export function suggestionOf(position: Position, { guess, cost, exact, worstCase }: Rated): Suggestion {
  const word = position.game.partitioner.wordAt(guess);
  return {
    word,
    isCandidate: position.candidates.includes(guess),
    ...figuresOf(position, { cost, exact }),
    worstCase,
  };
}

function rankingOf(position: Position, { top, unrated, proven }: SearchReport): Ranking {
  const unsearched = unrated.map((guess) => ({
    word: position.game.partitioner.wordAt(guess),
    isCandidate: position.candidates.includes(guess),
  }));
  return {
    suggestions: [...top.map((rated) => suggestionOf(position, rated)), ...unsearched],
    proven: proven && holdsAsGiven(position, top[0].cost),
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
