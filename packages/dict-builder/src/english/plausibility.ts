// A logistic regression that tells the 2,309 listed answers from the other legal guesses. An unlisted word that
// it takes for a listed one is the kind of word that an editor picks. No daily puzzle goes into the fit.
import { isPastTense, isRegularPlural } from './inflection.ts';
import type { EnglishSources } from './sources.ts';

const LEVEL_WHEN_MISSING = 80;
/** count_1w stops at about 12,700, so a word that it lacks is somewhat rarer than that. */
const COUNT_WHEN_MISSING = 5000;
const ROUNDS = 400;

export const FEATURE_NAMES = ['bias', 'frequency', 'level', 'plural', 'past tense'] as const;

/** An inflection is judged by that alone: BOOKS is no likelier an answer for being common. */
function featuresOf(word: string, { counts, levels }: EnglishSources): number[] {
  if (isRegularPlural(word, levels)) return [1, 0, 0, 1, 0];
  if (isPastTense(word, levels)) return [1, 0, 0, 0, 1];
  const frequency = Math.log10(counts.get(word) ?? COUNT_WHEN_MISSING) - 5;
  return [1, frequency, ((levels.get(word) ?? LEVEL_WHEN_MISSING) - 50) / 20, 0, 0];
}

const sigmoid = (logit: number): number => 1 / (1 + Math.exp(-logit));

export interface PlausibilityModel {
  readonly coefficients: readonly number[];
  /** From 1 to 65,535, so that no legal guess has chance zero. */
  readonly byWord: ReadonlyMap<string, number>;
}

/** Fits by Newton steps on one coefficient at a time, with a unit ridge to keep "never a plural" finite. */
export function fitPlausibility(raw: EnglishSources): PlausibilityModel {
  const words = [...raw.wordleGuesses];
  const features = words.map((word) => featuresOf(word, raw));
  const labels = words.map((word) => Number(raw.nytListed.has(word)));
  const coefficients = FEATURE_NAMES.map(() => 0);
  const logits = new Float64Array(words.length);
  for (let round = 0, moved = 1; round < ROUNDS && moved > 1e-4; round++) {
    moved = 0;
    coefficients.forEach((coefficient, k) => {
      let slope = -coefficient;
      let curvature = 1;
      for (let i = 0; i < words.length; i++) {
        const predicted = sigmoid(logits[i]);
        slope += (labels[i] - predicted) * features[i][k];
        curvature += predicted * (1 - predicted) * features[i][k] ** 2;
      }
      coefficients[k] += slope / curvature;
      moved += Math.abs(slope / curvature);
      for (let i = 0; i < words.length; i++) logits[i] += (slope / curvature) * features[i][k];
    });
  }
  // Two significant digits are all that the fit is worth, and they compress far better.
  const rounded = (logit: number): number =>
    Math.max(1, Math.round(Number((sigmoid(logit) * 65_000).toPrecision(2))));
  return { coefficients, byWord: new Map(words.map((word, i) => [word, rounded(logits[i])])) };
}
