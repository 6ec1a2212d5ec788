type Dictionary = { has(word: string): boolean };

/** Judged by the stem, so that ATLAS, PIOUS and OASIS are not taken for plurals. */
export function isRegularPlural(word: string, dictionary: Dictionary): boolean {
  if (!word.endsWith('s') || word.endsWith('ss')) return false;
  const stems = [word.slice(0, -1), word.replace(/es$/, ''), word.replace(/ies$/, 'y')];
  // A word that is not in the dictionary is taken for a rare plural, whose stem would be missing too.
  return stems.some((stem) => stem !== word && dictionary.has(stem)) || !dictionary.has(word);
}

/** A -D, -ED or -IED on a stem, so that SPEED and EMBED are not taken for past tenses. */
export function isPastTense(word: string, dictionary: Dictionary): boolean {
  if (word.endsWith('ied')) return dictionary.has(word.replace(/ied$/, 'y'));
  if (!/[^e]ed$/.test(word)) return false;
  return dictionary.has(word.slice(0, -1)) || dictionary.has(word.slice(0, -2)) || !dictionary.has(word);
}
