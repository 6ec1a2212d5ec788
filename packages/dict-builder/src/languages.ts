// Estimates the answers of a language whose game lists are unknown, from a dictionary and a ranking of common words.
import type { Dictionary } from '@wordle-solver/core';
import { ALPHABETS, LENGTHS, type Alphabet } from '@wordle-solver/core/rules';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as portuguese } from 'cuss/pt';
import type { Extras } from './built-file.ts';
import { SURELY_PROFANE } from './english/offensive.ts';
import { wordsIn, type ReadRaw } from './raw.ts';

const RUDENESS = new Map<Alphabet, Readonly<Record<string, number>>>([
  [ALPHABETS.es, spanish],
  [ALPHABETS.fr, french],
  [ALPHABETS.pt, portuguese],
]);

const MAX_PLAUSIBILITY = 65_535;
/** A guess at the share of an editor's answers that are of each kind, whatever the language. */
const SHARES = { common: 0.55, commonInflected: 0.2, rare: 0.18, rareInflected: 0.06, notInDictionary: 0.01 };
type Kind = keyof typeof SHARES;
/** Among inflected words, a plural has this weight, and any other has 1. */
const PLURAL_WEIGHT = 0.2;

/** Each kind's share is divided among its words of one length. The likeliest word has `MAX_PLAUSIBILITY`. */
function plausibilityOf(
  words: readonly string[],
  kindOf: (word: string) => Kind,
  isPlural: (word: string) => boolean,
): [string, number][] {
  const weightOf = (word: string): number => (isPlural(word) ? PLURAL_WEIGHT : 1);
  const totals = new Map<Kind, number>();
  for (const word of words) totals.set(kindOf(word), (totals.get(kindOf(word)) ?? 0) + weightOf(word));
  const unitOf = (kind: Kind): number => SHARES[kind] / totals.get(kind)!;
  const most = Math.max(...[...totals.keys()].map(unitOf));
  return words.map((word) => [
    word,
    Math.ceil((MAX_PLAUSIBILITY * weightOf(word) * unitOf(kindOf(word))) / most - 1e-6),
  ]);
}

export function languageExtras(
  { alphabet, sets, ranks: ranksFile }: Dictionary,
  read: ReadRaw,
  readAsWritten: ReadRaw,
): Extras {
  const ranks = read(ranksFile!);
  const [inDictionary, headwords, sure] = [sets.dictionary, sets.headword, sets.sure].map((set) =>
    wordsIn(set, read),
  );
  const profane = Object.entries(RUDENESS.get(alphabet) ?? {}).filter(
    ([, rating]) => rating === SURELY_PROFANE,
  );
  const offensive = new Set(profane.map(([word]) => alphabet.fold(word)));

  const isEveryday = (word: string): boolean => ranks.has(word) && inDictionary.has(word);
  // A plural is not marked down if it counts as rare only because the subtitles have just its singular.
  const isPlural = (word: string): boolean =>
    word.endsWith('s') && !headwords.has(word) && (ranks.has(word) || !isEveryday(word.slice(0, -1)));
  const kindOf = (word: string): Kind =>
    inDictionary.has(word)
      ? `${ranks.has(word) ? 'common' : 'rare'}${headwords.has(word) ? '' : 'Inflected'}`
      : 'notInDictionary';

  // Of several spellings that fold to one word, the commonest that the dictionary has is kept.
  const [ranked, written] = [ranksFile!, sets.dictionary[0].file].map(readAsWritten);
  const spellings = new Map<string, string>();
  const preferred = [...ranked.keys()].filter((word) => written.has(word));
  for (const word of [...preferred, ...written.keys(), ...ranked.keys()])
    if (!spellings.has(alphabet.fold(word))) spellings.set(alphabet.fold(word), word);

  const wordsOf = (length: number): string[] =>
    [...spellings.keys()].filter((word) => word.length === length);
  return {
    counts: new Map([...ranks].map(([word, rank]) => [word, 1 + Math.round(1e8 / rank)])),
    spellings,
    plausibility: new Map(LENGTHS.flatMap((length) => plausibilityOf(wordsOf(length), kindOf, isPlural))),
    sets: {
      everyday: isEveryday,
      // The profanity lists flag many innocent words too, so a flagged word is never a probe but stays a candidate.
      sure: (word) => (isEveryday(word) || sure.has(word)) && !offensive.has(word),
    },
  };
}
