// A conditional logit: what the picks from a pool had more of than the items that were passed over.

/** The figures of a pool's items: `count` for each in turn. */
export interface AnswerClues {
  readonly count: number;
  readonly figures: Float64Array;
}

export interface Pick {
  readonly item: number;
  /** How much it counts, up to 1. */
  readonly say: number;
}

/** It takes about this many picks to move halfway from no preference to theirs. */
const DOUBT = 5;
const MOST_STEPS = 12;
/** The step after one as short as this would be far shorter still. */
const CLOSE_ENOUGH = 0.1;

export function sumOf(weights: Float64Array): number {
  let sum = 0;
  for (const weight of weights) sum += weight;
  return sum;
}

function weighed(base: Float64Array, { count, figures }: AnswerClues, likings: Float64Array): Float64Array {
  const weights = new Float64Array(base.length);
  for (let item = 0; item < base.length; item++) {
    let score = 0;
    for (let k = 0; k < count; k++) score += likings[k] * figures[item * count + k];
    weights[item] = base[item] * Math.exp(score);
  }
  return weights;
}

/** The weighted mean of each trait, and of its product with itself and each before it. */
function momentsOf(
  weights: Float64Array,
  { count, figures }: AnswerClues,
): { means: Float64Array; products: Float64Array } {
  const [means, products] = [new Float64Array(count), new Float64Array(count * count)];
  let total = 0;
  for (let item = 0; item < weights.length; item++) {
    total += weights[item];
    for (let k = 0; k < count; k++) {
      const weighted = weights[item] * figures[item * count + k];
      means[k] += weighted;
      for (let j = 0; j <= k; j++) products[k * count + j] += weighted * figures[item * count + j];
    }
  }
  return { means: means.map((sum) => sum / total), products: products.map((sum) => sum / total) };
}

/** Solves a small positive definite system, by Gauss and Seidel's sweeps. */
function solve(entryAt: (k: number, j: number) => number, target: Float64Array): Float64Array {
  const x = new Float64Array(target.length);
  for (let sweep = 0; sweep < 30; sweep++)
    for (let k = 0; k < x.length; k++)
      x[k] += x.reduce((rest, each, j) => rest - entryAt(k, j) * each, target[k]) / entryAt(k, k);
  return x;
}

/** Each item's weight times how long it was on offer. A picked one leaves the pool, and is not passed over again. */
function onOffer(base: Float64Array, picks: readonly Pick[]): Float64Array {
  const exposure = new Float64Array(base.length);
  let soFar = 0;
  picks.forEach(({ item, say }, i) => (exposure[item] = soFar += say / Math.max(1, base.length - i)));
  for (let item = 0; item < base.length; item++) exposure[item] = base[item] * (exposure[item] || soFar);
  return exposure;
}

/**
 * The weights of a pool's items, tilted from `base` towards the traits of its picks, by Newton's method.
 * @param picks Oldest first.
 */
export function learnTaste(
  base: Float64Array,
  cluesOf: () => AnswerClues,
  picks: readonly Pick[],
): Float64Array {
  const say = picks.reduce((sum, pick) => sum + pick.say, 0);
  if (say === 0) return base.slice();
  const traits = cluesOf();
  const { count, figures } = traits;
  const offered = onOffer(base, picks);
  let likings = new Float64Array(count);
  const picked = likings.map((_, k) =>
    picks.reduce((sum, pick) => sum + pick.say * figures[pick.item * count + k], 0),
  );
  for (let steps = 0, size = Infinity; steps < MOST_STEPS && size > CLOSE_ENOUGH; steps++) {
    const { means, products } = momentsOf(weighed(offered, traits, likings), traits);
    const step = solve(
      (k, j) =>
        say * (products[Math.max(k, j) * count + Math.min(k, j)] - means[k] * means[j]) +
        (j === k ? DOUBT : 0),
      likings.map((liking, k) => picked[k] - say * means[k] - DOUBT * liking),
    );
    size = Math.hypot(...step);
    // A long step may overshoot.
    likings = likings.map((liking, k) => liking + step[k] / Math.max(1, size));
  }
  return weighed(base, traits, likings);
}
