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

export function standingsOf(results: readonly ChatResult[]): Standings {
  const byPuzzle = groupedBy(
    results.toSorted((a, b) => a.guesses - b.guesses),
    ({ puzzle }) => puzzle,
  );
  const isBest = ({ puzzle, guesses, won }: ChatResult): boolean => {
    const all = byPuzzle.get(puzzle)!;
    return won && all.length > 1 && guesses === all[0].guesses;
  };
  const people = [...groupedBy(results, ({ name }) => name)]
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
    puzzles: [...byPuzzle]
      .sort(([a = 0], [b = 0]) => b - a)
      .map(([puzzle, all]) => ({ puzzle, results: new Map(all.map((each) => [each.name, each])) })),
  };
}
