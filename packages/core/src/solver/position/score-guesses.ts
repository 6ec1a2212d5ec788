import type { Budget, Task } from '../../base/index.ts';
import type { WordSet } from '../kernel/kernel.ts';
import type { Measure } from './partitioner.ts';
import type { Position } from './position.ts';

export function largestBucket(count: number, totals: Int32Array): number {
  let largest = 0;
  for (let i = 0; i < count; i++) largest = Math.max(largest, totals[i]);
  return largest;
}

interface GuessScores {
  readonly guesses: Int32Array;
  readonly scores: Float64Array;
  /** Whether only some guesses, or only a sample of the candidates, were scored. */
  readonly estimate: boolean;
}

const SAMPLE_SIZE = 16_000;
const MIN_SCORED = 24;
/** Up to this many (guess, answer) pairs, every guess is scored whatever the budget. */
const MAX_PAIRS_WITHOUT_BUDGET = 2_000_000;

// These two were fitted to searched openers of the original list. One guess usually separates a small bucket.
const SMALL_BUCKET = 5;
const GROWTH = 0.15;

/** Estimates Σ weight × (guesses − 1) for solving a bucket. It grows as n log n once the bucket is not small. */
export const heuristicCost = (total: number, heaviest: number): number =>
  total -
  heaviest +
  (total > SMALL_BUCKET * heaviest ? GROWTH * total * Math.log(total / heaviest / SMALL_BUCKET) : 0);

/** A `Measure`: minus the heuristic cost of all the buckets. */
export function heuristicScore(count: number, totals: Int32Array, heaviest: Int32Array): number {
  let cost = 0;
  for (let i = 0; i < count; i++) if (totals[i] > heaviest[i]) cost += heuristicCost(totals[i], heaviest[i]);
  return -cost;
}

/**
 * Orders guesses by Σ p(1 − p), where p is the share of the words that have a letter, or have it in that place.
 * @param played Guesses whose letters give no more information.
 */
export function promisingFirst(position: Position, words: WordSet, played: WordSet = []): Int32Array {
  const { game, guesses } = position;
  const { letters, length, letterCount } = game.partitioner.kernel.spellings;
  const anywhere = new Float64Array(letterCount);
  const inPlace = new Float64Array(letterCount * length);
  const lastSeenIn = new Int32Array(letterCount).fill(-1);
  const isFirstCopy = (id: number, letter: number): boolean =>
    lastSeenIn[letter] !== id && (lastSeenIn[letter] = id) === id;
  for (const id of words) {
    for (let p = 0; p < length; p++) {
      const letter = letters[id * length + p];
      inPlace[letter * length + p] += 1 / words.length;
      if (isFirstCopy(id, letter)) anywhere[letter] += 1 / words.length;
    }
  }
  for (const id of played)
    for (let p = 0; p < length; p++)
      anywhere[letters[id * length + p]] = inPlace[letters[id * length + p] * length + p] = 0;
  lastSeenIn.fill(-1);
  const keys = new Float64Array(guesses.length);
  for (let i = 0; i < guesses.length; i++) {
    let evenness = 0;
    for (let p = 0; p < length; p++) {
      const letter = letters[guesses[i] * length + p];
      evenness += inPlace[letter * length + p] * (1 - inPlace[letter * length + p]);
      if (isFirstCopy(guesses[i], letter)) evenness += anywhere[letter] * (1 - anywhere[letter]);
    }
    keys[i] = Math.round((length - evenness) * 1e6) * 2 ** 21 + guesses[i];
  }
  return Int32Array.from(keys.sort(), (key) => key % 2 ** 21);
}

/** Scores every legal guess. If `share` of the budget runs out first, only the most promising ones are scored. */
export function* scoreGuesses(
  position: Position,
  measure: Measure,
  budget: Budget,
  share = 1,
): Task<GuessScores> {
  const { partitioner } = position.game;
  const { words, weights } = position.covered;
  const step = Math.ceil(words.length / SAMPLE_SIZE);
  const sample = step === 1 ? words : words.filter((_, i) => i % step === 0);
  const isLarge = sample.length * position.guesses.length > MAX_PAIRS_WITHOUT_BUDGET;
  const listed = isLarge ? promisingFirst(position, sample) : position.guesses;
  // Only candidates are scored if there are at most two, as nothing beats them, or if only offensive words are left.
  const guesses = words.length > 2 && position.guesses.includes(words[0]) ? listed : Int32Array.from(words);

  const scores = new Float64Array(guesses.length);
  const scoreUntilDue = (from: number): number => {
    let i = from;
    do scores[i] = partitioner.measure(guesses[i], sample, weights, measure);
    while (++i < guesses.length && !partitioner.counter.isDue());
    return i;
  };
  let scored = scoreUntilDue(0);
  while (scored < guesses.length && !(isLarge && scored >= MIN_SCORED && budget() >= share)) {
    yield;
    scored = scoreUntilDue(scored);
  }
  return { guesses: guesses.subarray(0, scored), scores, estimate: step > 1 || scored < guesses.length };
}

/** The indexes of the first `count` items in the order of `compare`, without sorting them all. */
export function topIndexes(size: number, count: number, compare: (a: number, b: number) => number): number[] {
  if (count > 256) return [...Array(size).keys()].sort(compare).slice(0, count);
  const top: number[] = [];
  for (let i = 0; i < size; i++) {
    if (top.length === count && compare(i, top[count - 1]) >= 0) continue;
    let at = Math.min(top.length, count - 1);
    for (; at > 0 && compare(i, top[at - 1]) < 0; at--) top[at] = top[at - 1];
    top[at] = i;
  }
  return top;
}
