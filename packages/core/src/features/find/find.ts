import { alphabetOf } from '../../game/game.ts';
import { reshape, type Setup } from '../../game/setup.ts';
import type { Advisor } from '../../solver/advisor.ts';
import { idsWithin, maskOfRestrictions } from '../../words/filter.ts';
import type { Used } from '../../words/past-answers/record.ts';
import { parseQuery, patternLength, type Query } from './query.ts';

export interface FoundWords {
  readonly count: number;
  /** Commonest first, and cut off at the number asked for. */
  readonly words: readonly string[];
  /** How many of those counted are offensive, and are left out of `words`. */
  readonly hidden?: number;
  /** Those of `words` that have been an answer. */
  readonly used?: Readonly<Record<string, Used>>;
}

export interface FindQuestion {
  readonly query: Query;
  readonly shown: number;
}

export function findWords({ game, listInfo: { used } }: Advisor, { query, shown }: FindQuestion): FoundWords {
  const { index, guesses, alphabet } = game.list;
  const restrictions = parseQuery(query, alphabet, index.length, index.data.letterNames);
  const ids = idsWithin(maskOfRestrictions(index, restrictions), guesses);
  const words = ids.slice(0, shown).map((id) => index.wordAt(id));
  const marks =
    used && words.filter((word) => used.has(word)).map((word) => [word, used.get(word)!] as const);
  return { count: ids.length, words, ...(marks && { used: Object.fromEntries(marks) }) };
}

/** The request for a query, whose pattern may have another length than the game's words. */
export function findRequestFor(
  usual: Setup,
  query: Query,
  shown: number,
): FindQuestion & { kind: 'find'; setup: Setup } {
  return {
    kind: 'find',
    setup: reshape(usual, { length: patternLength(query, alphabetOf(usual.game)) }),
    query,
    shown,
  };
}
