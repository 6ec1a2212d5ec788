import type { Position } from '../position/position.ts';
import { guessesOf, lostWeightOf } from '../search/cost.ts';
import { searchBest } from '../search/rank.ts';
import type { SearchReport } from '../search/rank.ts';
import type { Rated } from '../search/best-so-far.ts';
import type { Ranking, Strategy, Suggestion } from './strategy.ts';

export function figuresOf(
  { covered, game, guessesLeft }: Position,
  cost: number,
): Pick<Suggestion, 'expectedGuesses' | 'totalGuesses' | 'winChance'> {
  return {
    expectedGuesses: guessesOf(cost) / covered.total,
    totalGuesses: game.list.chances ? undefined : guessesOf(cost),
    winChance: guessesLeft === 0 ? 0 : (covered.total - lostWeightOf(cost)) / covered.total,
  };
}

export function suggestionOf(position: Position, { guess, cost, exact, worstCase }: Rated): Suggestion {
  const word = position.game.partitioner.wordAt(guess);
  return {
    word,
    isCandidate: position.candidates.includes(guess),
    ...figuresOf(position, cost),
    worstCase,
    exact,
  };
}

function rankingOf(position: Position, { top, unrated, proven }: SearchReport): Ranking {
  const unsearched = unrated.map((guess) => ({
    word: position.game.partitioner.wordAt(guess),
    isCandidate: position.candidates.includes(guess),
  }));
  return {
    suggestions: [...top.map((rated) => suggestionOf(position, rated)), ...unsearched],
    proven,
    estimate: top.length === 0,
    covered: position.covered.words.length,
  };
}

export const optimal: Strategy = {
  *rank(position, { count, onUpdate, ...options }) {
    const publish = onUpdate && ((report: SearchReport): void => onUpdate(rankingOf(position, report)));
    return rankingOf(position, yield* searchBest(position, count, options, publish));
  },
};
