import type { Ranking } from '../strategies/strategy.ts';

export const OPENER_WORDING = {
  label: 'My opener',
  help: 'One word, or a few that you always start with. They lead the suggestions until played.',
};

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
