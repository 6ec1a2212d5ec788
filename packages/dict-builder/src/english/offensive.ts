import tagged from '@dsojevic/profanity-list/en.json' with { type: 'json' };
import { cuss } from 'cuss';
import type { EnglishSources } from './sources.ts';

/** The highest rating in the `cuss` package. */
export const SURELY_PROFANE = 2;
/** Words up to this SCOWL level are among the commonest, and mostly meant innocently. */
const COMMONEST_LEVEL = 20;

const wordsOf = (entries: typeof tagged): string[] =>
  entries.flatMap(({ match }) => match.replaceAll('*', '').split('|'));

/** Whether a word is often meant rudely, whatever else it means. */
export const mayBeRude = (word: string): boolean => cuss[word] > 0;

/** Model-labelled: words that neither package flags clearly, and that a player would not want to be told to type. */
const INDELICATE = new Set(
  `bimbo booby booty busty enema gonad gypsy harem hussy hymen kinky labia lynch moron porno prick pubic queer randy raped
  slave sperm urine vulva`.split(/\s+/),
);

/** Returns a test for words, and their plurals, that are too rude to offer as everyday words. */
export function rudenessTest({ levels }: EnglishSources): (word: string) => boolean {
  const flagged = new Set([...INDELICATE, ...wordsOf(tagged)]);
  const isRude = (word: string): boolean =>
    flagged.has(word) || (mayBeRude(word) && (levels.get(word) ?? Infinity) > COMMONEST_LEVEL);
  return (word) => isRude(word) || isRude(word.replace(/s$/, ''));
}

/**
 * Returns a test for slurs and words that are nearly always offensive, and for their plurals. Both packages also flag
 * some innocent words, so the commonest words and the newspaper's own answers are exempt.
 */
export function offensiveTest({ levels, nytListed }: EnglishSources): (word: string) => boolean {
  const slurs = tagged.filter(({ tags }) => tags?.some((tag) => tag === 'racial' || tag === 'lgbtq'));
  const flagged = new Set([
    ...Object.keys(cuss).filter((word) => cuss[word] === SURELY_PROFANE),
    ...wordsOf(slurs),
  ]);
  const isSpared = (word: string): boolean =>
    nytListed.has(word) || (levels.get(word) ?? Infinity) <= COMMONEST_LEVEL;
  const isFlagged = (word: string): boolean => flagged.has(word) && !isSpared(word);
  return (word) => isFlagged(word) || (!isSpared(word) && isFlagged(word.replace(/s$/, '')));
}
