// A conditional logit model: an item is picked with a chance proportional to base × exp(coefficients · features).

/** One row of `count` feature values for each item. */
export interface FeatureMatrix {
  readonly count: number;
  readonly values: Float64Array;
}

interface Pick {
  readonly item: number;
  /** Its sample weight, up to 1. */
  readonly weight: number;
}

/** Shrinks the coefficients towards 0. It takes about this many picks to move them halfway to the unpenalised fit. */
const L2_PENALTY = 5;
const MAX_STEPS = 12;
/** Newton's method converges quadratically, so the step after one this short would be negligible. */
const TOLERANCE = 0.1;

export function sumOf(weights: Float64Array): number {
  let sum = 0;
  for (const weight of weights) sum += weight;
  return sum;
}

function weightsOf(base: Float64Array, features: FeatureMatrix, coefficients: Float64Array): Float64Array {
  const { count, values } = features;
  const weights = new Float64Array(base.length);
  for (let item = 0; item < base.length; item++) {
    let score = 0;
    for (let k = 0; k < count; k++) score += coefficients[k] * values[item * count + k];
    weights[item] = base[item] * Math.exp(score);
  }
  return weights;
}

/** The weighted mean of each feature, and of each product of two features (the lower triangle only). */
function momentsOf(
  weights: Float64Array,
  { count, values }: FeatureMatrix,
): { means: Float64Array; products: Float64Array } {
  const [means, products] = [new Float64Array(count), new Float64Array(count * count)];
  let total = 0;
  for (let item = 0; item < weights.length; item++) {
    total += weights[item];
    for (let k = 0; k < count; k++) {
      const weighted = weights[item] * values[item * count + k];
      means[k] += weighted;
      for (let j = 0; j <= k; j++) products[k * count + j] += weighted * values[item * count + j];
    }
  }
  return { means: means.map((sum) => sum / total), products: products.map((sum) => sum / total) };
}

/** Solves a small positive definite linear system by Gauss–Seidel iteration. */
function solve(entryAt: (k: number, j: number) => number, target: Float64Array): Float64Array {
  const x = new Float64Array(target.length);
  for (let sweep = 0; sweep < 30; sweep++)
    for (let k = 0; k < x.length; k++)
      x[k] += x.reduce((rest, each, j) => rest - entryAt(k, j) * each, target[k]) / entryAt(k, k);
  return x;
}

/** Each item's base weight times how long it was available. An item leaves the choice set once it is picked. */
function exposureOf(base: Float64Array, picks: readonly Pick[]): Float64Array {
  const exposure = new Float64Array(base.length);
  let soFar = 0;
  picks.forEach(({ item, weight }, i) => (exposure[item] = soFar += weight / Math.max(1, base.length - i)));
  for (let item = 0; item < base.length; item++) exposure[item] = base[item] * (exposure[item] || soFar);
  return exposure;
}

/** Fits the coefficients to the picks, which come oldest first, by Newton's method. Returns each item's weight. */
export function fitConditionalLogit(
  base: Float64Array,
  getFeatures: () => FeatureMatrix,
  picks: readonly Pick[],
): Float64Array {
  const total = picks.reduce((sum, pick) => sum + pick.weight, 0);
  if (total === 0) return base.slice();
  const features = getFeatures();
  const { count, values } = features;
  const exposure = exposureOf(base, picks);
  let coefficients = new Float64Array(count);
  const observed = coefficients.map((_, k) =>
    picks.reduce((sum, pick) => sum + pick.weight * values[pick.item * count + k], 0),
  );
  for (let steps = 0, size = Infinity; steps < MAX_STEPS && size > TOLERANCE; steps++) {
    const { means, products } = momentsOf(weightsOf(exposure, features, coefficients), features);
    const covariance = (k: number, j: number): number =>
      products[Math.max(k, j) * count + Math.min(k, j)] - means[k] * means[j];
    const gradient = coefficients.map((each, k) => observed[k] - total * means[k] - L2_PENALTY * each);
    const step = solve((k, j) => total * covariance(k, j) + (j === k ? L2_PENALTY : 0), gradient);
    size = Math.hypot(...step);
    // A long step may overshoot, so its length is capped at 1.
    coefficients = coefficients.map((each, k) => each + step[k] / Math.max(1, size));
  }
  return weightsOf(base, features, coefficients);
}
