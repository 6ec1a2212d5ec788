type Dictionary = { has(word: string): boolean };

/** Judged by the stem, so that ATLAS, PIOUS and OASIS are not taken for plurals. */
export function isRegularPlural(word: string, dictionary: Dictionary): boolean {
  if (!word.endsWith('s') || word.endsWith('ss')) return false;
  const stems = [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')].filter(
    (stem) => stem !== word,
  );
  // The stem of a rare plural is in no dictionary, but then neither is the plural.
  return stems.some((stem) => dictionary.has(stem)) || !dictionary.has(word);
}

/** The game takes the likes of TRIED, whose stem changes, and SPEED, so only a plain -D or -ED counts. */
export function isPastTense(word: string, dictionary: Dictionary): boolean {
  if (!/[^ei]ed$/.test(word)) return false;
  return dictionary.has(word.slice(0, -1)) || dictionary.has(word.slice(0, -2)) || !dictionary.has(word);
}
