import { groupedBy } from '../../base/index.ts';
import type { ChatResult } from './chat.ts';

export interface Standing {
  /** People with equal means share a rank. */
  readonly place: number;
  readonly name: string;
  readonly played: number;
  readonly won: number;
  /** Guesses, with a loss as one past the limit. */
  readonly mean: number;
  /** The puzzles in which others played too, and none did better. */
  readonly best: number;
}

export interface PuzzleResults {
  readonly puzzle?: number;
  /** By name, the quickest first. */
  readonly results: ReadonlyMap<string, ChatResult>;
}

export interface Standings {
  readonly leaderboard: readonly Standing[];
  /** The latest first. */
  readonly puzzles: readonly PuzzleResults[];
}

const dayOf = ({ puzzle, summary }: ChatResult): string => `${puzzle} ${summary}`;

/** Only results whose sender is certain are ranked. The others are still listed under their puzzles. */
export function standingsOf(results: readonly ChatResult[]): Standings {
  const quickestFirst = results.toSorted((a, b) => a.guesses - b.guesses);
  const isRanked = ({ unranked }: ChatResult): boolean => !unranked;
  const ranked = groupedBy(quickestFirst.filter(isRanked), dayOf);
  const isBest = (result: ChatResult): boolean => {
    const all = ranked.get(dayOf(result))!;
    return result.won && all.length > 1 && result.guesses === all[0].guesses;
  };
  const people = [...groupedBy(results.filter(isRanked), ({ name }) => name)]
    .map(([name, own]) => ({
      name,
      played: own.length,
      won: own.filter(({ won }) => won).length,
      mean: own.reduce((sum, { guesses }) => sum + guesses, 0) / own.length,
      best: own.filter(isBest).length,
    }))
    .sort((a, b) => a.mean - b.mean || b.played - a.played);
  return {
    leaderboard: people.map((person) => ({
      place: 1 + people.findIndex(({ mean }) => mean === person.mean),
      ...person,
    })),
    puzzles: [...groupedBy(quickestFirst, dayOf).values()]
      .sort(([a], [b]) => (b.puzzle ?? 0) - (a.puzzle ?? 0) || (b.summary ?? 0) - (a.summary ?? 0))
      .map((all) => ({ puzzle: all[0].puzzle, results: new Map(all.map((each) => [each.name, each])) })),
  };
}
