// What a dictionary and a ranking of common words tell of a game whose own lists are not known.
import { ALPHABETS } from '@wordle-solver/core';
import type { Alphabet, Dictionary } from '@wordle-solver/core';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as portuguese } from 'cuss/pt';
import type { Extras } from './built-file.ts';
import { wordsIn } from './raw.ts';
import type { ReadRaw } from './raw.ts';

const RUDENESS = new Map<Alphabet, Readonly<Record<string, number>>>([
  [ALPHABETS.es, spanish],
  [ALPHABETS.fr, french],
  [ALPHABETS.pt, portuguese],
]);
const SURELY_PROFANE = 2;

const FULL = 65_535;
/** Up to this rank, everybody knows a word. */
const WELL_KNOWN = 8000;
/** An editor picks headwords that people know. These scale the chance of any other word. */
const ODDS = { unranked: 1 / 6, inflected: 1 / 3, plural: 1 / 12, outsideDictionary: 1 / 32 };

export function languageExtras(
  { alphabet, sets, ranks: ranksFile }: Dictionary,
  read: ReadRaw,
  readAsWritten: ReadRaw,
): Extras {
  const ranks = read(ranksFile!);
  const [listed, headwords] = [sets.dictionary, sets.headword].map((set) => wordsIn(set, read));
  const profane = Object.entries(RUDENESS.get(alphabet) ?? {}).filter(
    ([, rating]) => rating === SURELY_PROFANE,
  );
  const offensive = new Set(profane.map(([word]) => alphabet.fold(word)));

  const chanceOf = (word: string): number => {
    const rank = ranks.get(word);
    const known = rank === undefined ? ODDS.unranked : Math.min(1, Math.sqrt(WELL_KNOWN / rank));
    if (!listed.has(word)) return known * ODDS.outsideDictionary;
    return known * (headwords.has(word) ? 1 : word.endsWith('s') ? ODDS.plural : ODDS.inflected);
  };

  // Of the spellings that fold alike, the dictionary's commonest stands.
  const [ranked, written] = [ranksFile!, sets.dictionary[0].file].map(readAsWritten);
  const spellings = new Map<string, string>();
  for (const word of [
    ...[...ranked.keys()].filter((each) => written.has(each)),
    ...written.keys(),
    ...ranked.keys(),
  ])
    if (!spellings.has(alphabet.fold(word))) spellings.set(alphabet.fold(word), word);

  return {
    counts: new Map([...ranks].map(([word, rank]) => [word, 1 + Math.round(1e8 / rank)])),
    spellings,
    plausibility: new Map([...spellings.keys()].map((word) => [word, Math.round(FULL * chanceOf(word))])),
    sets: {
      everyday: (word) => ranks.has(word) && listed.has(word),
      // Those lists flag many an innocent word too, so it stays a candidate like any other.
      sure: (word) => ranks.has(word) && headwords.has(word) && !offensive.has(word),
    },
  };
}
