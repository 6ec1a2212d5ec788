// What a dictionary and a ranking of common words tell of a game whose own lists are not known.
import { ALPHABETS, LENGTHS, type Alphabet, type Dictionary } from '@wordle-solver/core';
import { cuss as spanish } from 'cuss/es';
import { cuss as french } from 'cuss/fr';
import { cuss as portuguese } from 'cuss/pt';
import type { Extras } from './built-file.ts';
import { wordsIn, type ReadRaw } from './raw.ts';

const RUDENESS = new Map<Alphabet, Readonly<Record<string, number>>>([
  [ALPHABETS.es, spanish],
  [ALPHABETS.fr, french],
  [ALPHABETS.pt, portuguese],
]);
const SURELY_PROFANE = 2;

const FULL = 65_535;
/** A guess at the share of an editor's answers that are of each kind, whatever the language. */
const SHARES = { common: 0.55, commonInflected: 0.2, rare: 0.18, rareInflected: 0.06, unlisted: 0.01 };
type Kind = keyof typeof SHARES;
/** Among inflected words, a plural is this much less likely. */
const PLURAL = 0.2;

/** Each kind's share is divided among its words of one length. The likeliest word has `FULL`. */
function plausibilityOf(
  words: readonly string[],
  kindOf: (word: string) => Kind,
  isPlural: (word: string) => boolean,
): [string, number][] {
  const weightOf = (word: string): number => (isPlural(word) ? PLURAL : 1);
  const totals = new Map<Kind, number>();
  for (const word of words) totals.set(kindOf(word), (totals.get(kindOf(word)) ?? 0) + weightOf(word));
  const unitOf = (kind: Kind): number => SHARES[kind] / totals.get(kind)!;
  const most = Math.max(...[...totals.keys()].map(unitOf));
  return words.map((word) => [word, Math.ceil((FULL * weightOf(word) * unitOf(kindOf(word))) / most - 1e-6)]);
}

export function languageExtras(
  { alphabet, sets, ranks: ranksFile }: Dictionary,
  read: ReadRaw,
  readAsWritten: ReadRaw,
): Extras {
  const ranks = read(ranksFile!);
  const [listed, headwords, sure] = [sets.dictionary, sets.headword, sets.sure].map((set) =>
    wordsIn(set, read),
  );
  const profane = Object.entries(RUDENESS.get(alphabet) ?? {}).filter(
    ([, rating]) => rating === SURELY_PROFANE,
  );
  const offensive = new Set(profane.map(([word]) => alphabet.fold(word)));

  const isEveryday = (word: string): boolean => ranks.has(word) && listed.has(word);
  // The plural of a common word is among the rare words only because subtitles happen to lack it.
  const isPlural = (word: string): boolean =>
    word.endsWith('s') && !headwords.has(word) && (ranks.has(word) || !isEveryday(word.slice(0, -1)));
  const kindOf = (word: string): Kind =>
    listed.has(word)
      ? `${ranks.has(word) ? 'common' : 'rare'}${headwords.has(word) ? '' : 'Inflected'}`
      : 'unlisted';

  // Of the spellings that fold alike, the dictionary's commonest stands.
  const [ranked, written] = [ranksFile!, sets.dictionary[0].file].map(readAsWritten);
  const spellings = new Map<string, string>();
  for (const word of [
    ...[...ranked.keys()].filter((each) => written.has(each)),
    ...written.keys(),
    ...ranked.keys(),
  ])
    if (!spellings.has(alphabet.fold(word))) spellings.set(alphabet.fold(word), word);

  const words = [...spellings.keys()];
  return {
    counts: new Map([...ranks].map(([word, rank]) => [word, 1 + Math.round(1e8 / rank)])),
    spellings,
    plausibility: new Map(
      LENGTHS.flatMap((length) =>
        plausibilityOf(
          words.filter((word) => word.length === length),
          kindOf,
          isPlural,
        ),
      ),
    ),
    sets: {
      everyday: isEveryday,
      // Those lists flag many an innocent word too, so it stays a candidate like any other.
      sure: (word) => (isEveryday(word) || sure.has(word)) && !offensive.has(word),
    },
  };
}
