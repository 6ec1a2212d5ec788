// The plain search that the kernel is tested against.
import { feedbackFor, modeViolation } from '../src/index.ts';
import { newEngine } from './support.ts';

export const LOSS = 1e6;

export function memoize(compute) {
  const known = new Map();
  return (key) => known.get(key) ?? known.set(key, compute(key)).get(key);
}

/** Tries every legal guess everywhere, on the plain rules. */
export function bruteForce(guesses, weights, mode, loss = LOSS) {
  const known = new Map();
  const feedbackKey = memoize((guess) => memoize((answer) => feedbackFor(guess, answer).join()));
  const costOfGuess = (guess, answers, attempts, left) => {
    const buckets = new Map();
    for (const answer of answers.filter((each) => each !== guess)) {
      const key = feedbackKey(guess)(answer);
      buckets.set(key, [...(buckets.get(key) ?? []), answer]);
    }
    if ([...buckets.values()][0]?.length === answers.length && attempts.length > 0) return Infinity;
    let cost = answers
      .map((answer) => weights.get(answer))
      .map((weight, i) => (left === 1 && answers[i] !== guess ? weight + weight * loss : weight))
      .reduce((sum, each) => sum + each);
    for (const [key, bucket] of buckets) cost += best(bucket, [...attempts, `${guess}:${key}`], left - 1);
    return cost;
  };
  const legalAfter = memoize((text) => {
    const attempts = [...text.matchAll(/(\w+):(\S+)/g)].map(([, guess, tiles]) => ({
      guess,
      feedback: tiles.split(','),
    }));
    return guesses.filter((guess) => !modeViolation(mode, guess, attempts));
  });
  const best = (answers, attempts, left) => {
    const legal = legalAfter(mode === 'normal' ? '' : attempts.toSorted().join(' '));
    const key = `${answers}/${legal}/${Math.max(0, left)}`;
    if (!known.has(key))
      known.set(
        key,
        legal.map((guess) => costOfGuess(guess, answers, attempts, left)).reduce((a, b) => (b < a ? b : a)),
      );
    return known.get(key);
  };
  return costOfGuess;
}

export function setUp({ words, probes, counts, mode, maxGuesses, cacheMegabytes }) {
  const weights = new Map(words.map((word, i) => [word, counts?.[i] ?? 1]));
  const engine = newEngine(
    { words: [...weights].map((entry) => entry.join(' ')), probes },
    { cacheMegabytes },
  );
  const options = {
    dict: 'words',
    allowed: 'probes',
    weighted: counts !== null,
    length: words[0].length,
    mode,
    maxGuesses,
  };
  const guesses = [...new Set([...words, ...probes])];
  const costOf = bruteForce(guesses, weights, mode);
  const total = [...weights.values()].reduce((sum, weight) => sum + weight);
  return {
    engine,
    options,
    guesses,
    weights,
    total,
    costOf: memoize((guess) => costOf(guess, words, [], maxGuesses)),
    reported: ({ expectedGuesses, winChance }) =>
      Math.round(expectedGuesses * total) + LOSS * Math.round((1 - winChance) * total),
  };
}
