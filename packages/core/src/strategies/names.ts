export const STRATEGY_SUMMARIES = {
  optimal: 'Searches for the safest play with the fewest guesses',
  entropy: 'The guess that gives the most information',
  minimax: 'The guess whose worst feedback leaves the fewest words',
  letters: 'The candidate with the commonest letters',
  usage: 'Common letters, weighted by how often words are used',
  english: 'The commonest letters of English text',
  positional: 'The commonest letter at each position',
  'new-letters': 'The commonest letters not yet played',
} as const;

export type StrategyName = keyof typeof STRATEGY_SUMMARIES;
export const STRATEGY_NAMES = Object.keys(STRATEGY_SUMMARIES) as readonly StrategyName[];
