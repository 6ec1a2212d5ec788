import { ENGLISH, packFile, UNCONFIRMED_FILE } from '@wordle-solver/core';
import type { Extras } from '../built-file.ts';
import { wordsIn, type ReadRaw } from '../raw.ts';
import { offensiveTest, rudenessTest } from './offensive.ts';
import { FEATURE_NAMES, fitPlausibility, SLANG } from './plausibility.ts';
import { englishSources } from './sources.ts';

export function englishExtras(read: ReadRaw): Extras {
  const sources = englishSources(read);
  const offensive = offensiveTest(sources);
  const { coefficients, byWord } = fitPlausibility(sources);
  const unconfirmed = [...sources.counts.keys()].filter(
    (word) => word.length === 5 && !byWord.has(word) && !offensive(word),
  );
  const [known, isRude] = [wordsIn(ENGLISH.sets.everyday, read), rudenessTest(sources)];
  const bytes = packFile(unconfirmed.join(' '));
  return {
    sets: { offensive, everyday: (word) => known.has(word) && !isRude(word) && !SLANG.has(word) },
    plausibility: byWord,
    files: [{ name: UNCONFIRMED_FILE, bytes, contents: `${unconfirmed.length} words` }],
    model: Object.fromEntries(FEATURE_NAMES.map((name, k) => [name, Number(coefficients[k].toFixed(3))])),
  };
}
