/** How the strategies are offered. Their code is in `solver/strategies/`, which a screen never loads. */
export const STRATEGY_WORDING = {
  optimal: { label: 'Optimal', summary: 'Searches for the safest play with the fewest guesses' },
  entropy: { label: 'Entropy', summary: 'The guess that gives the most information' },
  minimax: { label: 'Minimax', summary: 'The guess whose worst feedback leaves the fewest words' },
  letters: { label: 'Common letters', summary: 'The candidate with the commonest letters' },
  usage: { label: 'Word usage', summary: 'Common letters, weighted by how often words are used' },
  english: { label: 'English letters', summary: 'The commonest letters of English text' },
  positional: { label: 'Positional', summary: 'The commonest letter at each position' },
  'new-letters': { label: 'New letters', summary: 'The commonest letters not yet played' },
};

export type StrategyName = keyof typeof STRATEGY_WORDING;
export const STRATEGY_NAMES = Object.keys(STRATEGY_WORDING) as readonly StrategyName[];
