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

export function isPastTense(word: string, dictionary: Dictionary): boolean {
  if (!word.endsWith('ed') || word.endsWith('eed')) return false;
  const stems = [word.slice(0, -1), word.slice(0, -2), word.replace(/ied$/, 'y')].filter(
    (stem) => stem !== word,
  );
  return stems.some((stem) => dictionary.has(stem)) || !dictionary.has(word);
}
