import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { attemptFor, feedbackFor, modeViolation } from '../src/index.ts';
import { alphabet, ask, newEngine, steppingClock, wordsOf } from './support.ts';

const LOSS = 1e6;

/** Tries every legal guess everywhere, on the plain rules. */
function bruteForce(guesses, weights, mode) {
  const known = new Map();
  const costOfGuess = (guess, answers, attempts, left) => {
    const buckets = new Map();
    for (const answer of answers.filter((each) => each !== guess)) {
      const key = feedbackFor(guess, answer).join();
      buckets.set(key, [...(buckets.get(key) ?? []), answer]);
    }
    if ([...buckets.values()][0]?.length === answers.length && attempts.length > 0) return Infinity;
    let cost = answers.reduce(
      (sum, answer) => sum + weights.get(answer) * (1 + (left === 1 && answer !== guess ? LOSS : 0)),
      0,
    );
    for (const bucket of buckets.values())
      cost += best(bucket, [...attempts, attemptFor(guess, bucket[0])], left - 1);
    return cost;
  };
  const best = (answers, attempts, left) => {
    const legal = guesses.filter((guess) => !modeViolation(mode, guess, attempts, alphabet));
    const key = `${answers}/${legal}/${Math.max(0, left)}`;
    if (!known.has(key))
      known.set(key, Math.min(...legal.map((guess) => costOfGuess(guess, answers, attempts, left))));
    return known.get(key);
  };
  return costOfGuess;
}

const puzzles = fc.record({
  words: fc.oneof(
    wordsOf(3, 3, 16, 'abcd'),
    wordsOf(3, 3, 16, 'abcdefgh').map((words) => [...new Set(words.map((word) => `${word[0]}a${word[2]}`))]),
  ),
  probes: wordsOf(3, 0, 6, 'abcdefgh').map((words) => [...words, 'abc']),
  counts: fc.option(fc.array(fc.integer({ min: 1, max: 64 }), { minLength: 16, maxLength: 16 })),
  mode: fc.constantFrom('normal', 'hard', 'strict'),
  maxGuesses: fc.integer({ min: 1, max: 5 }),
  // The smaller table is emptied again and again.
  cacheMegabytes: fc.constantFrom(0.002, 0.5),
});

function setUp({ words, probes, counts, mode, maxGuesses, cacheMegabytes }) {
  const weights = new Map(words.map((word, i) => [word, counts ? (i === 0 ? 128 : 2 * counts[i]) : 1]));
  const engine = newEngine(
    { words: [...weights].map((entry) => entry.join(' ')), probes },
    { cacheMegabytes },
  );
  const options = {
    dict: 'words',
    allowed: 'probes',
    weighted: counts !== null,
    length: 3,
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
    costOf: (guess) => costOf(guess, words, [], maxGuesses),
    reported: ({ expectedGuesses, winChance }) =>
      Math.round(expectedGuesses * total) + LOSS * Math.round((1 - winChance) * total),
  };
}

describe('against brute force', () => {
  it('finds the best guesses, their figures and their order', () => {
    fc.assert(
      fc.property(puzzles, fc.boolean(), (puzzle, widens) => {
        const { engine, options, guesses, costOf, reported } = setUp(puzzle);
        const { suggestions, proven } = ask(
          'rank',
          '',
          options,
          { count: 3, effort: widens ? 1e4 : 'exact' },
          engine,
        );
        expect(proven).toBe(true);
        const preference = (word) =>
          puzzle.words.includes(word)
            ? -(puzzle.counts
                ? word === puzzle.words[0]
                  ? 128
                  : 2 * puzzle.counts[puzzle.words.indexOf(word)]
                : 1)
            : 0;
        const [best] = guesses.toSorted(
          (a, b) => costOf(a) - costOf(b) || preference(a) - preference(b) || (a < b ? -1 : 1),
        );
        expect(suggestions[0].word).toBe(best);
        for (const suggestion of suggestions) expect(reported(suggestion)).toBe(costOf(suggestion.word));
      }),
      { numRuns: 250 },
    );
  });

  it('rates any word, listed or not', () => {
    fc.assert(
      fc.property(puzzles, fc.constantFrom('abc', 'zab', 'bbz'), (puzzle, word) => {
        const { engine, options, costOf, reported } = setUp(puzzle);
        const { figures } = ask('assess', '', options, { word }, engine);
        expect([figures.exact, reported(figures)]).toEqual([true, costOf(word)]);
      }),
      { numRuns: 100 },
    );
  });
});

describe('the original list', () => {
  const options = { list: 'original', noBook: true };

  it.each([
    ['normal', 6, 'salet', 7920, 0],
    ['normal', 6, 'crane', 7930, 0],
    ['normal', 6, 'adieu', 8370, 0],
    ['normal', 5, 'salet', 7920, 0],
    ['hard', 6, 'salet', 8122, 0],
    ['hard', 5, 'palet', 8206, 0],
    ['hard', 6, 'slate', 8130, 1],
    ['strict', 6, 'salet', 8125, 0],
  ])('%s mode, %i guesses: %s totals %i and loses %i', (mode, maxGuesses, opener, totalGuesses, lost) => {
    expect(ask('evaluate', '', { ...options, mode, maxGuesses }, { opener, exact: true })).toMatchObject({
      totalGuesses,
      lost,
      proven: true,
    });
  });

  it.each([
    ['normal', 7920],
    ['hard', 8122],
  ])('reaches the optimum in %s mode by default', (mode, totalGuesses) => {
    expect(ask('evaluate', '', { list: 'original', mode })).toMatchObject({
      opener: 'salet',
      totalGuesses,
      lost: 0,
      proven: false,
    });
  });

  it.each([
    ['normal', 'money:-----', 881],
    ['hard', 'stare:-----', 642],
    ['hard', 'audio:y---- react:--y--', 79],
  ])('%s mode after %s totals %i', (mode, rows, total) => {
    const { suggestions, proven } = ask('rank', rows, { ...options, mode });
    expect([proven, suggestions[0].totalGuesses]).toEqual([true, total]);
  });

  it('gives the chance in a trap', () => {
    expect(ask('rank', 'match:-gggg', { ...options, mode: 'hard' }).suggestions[0]).toMatchObject({
      winChance: 5 / 6,
      worstCase: 6,
    });
  });

  it('has a guess when time runs out at once, and does not call it proven', () => {
    const engine = newEngine({}, { now: steppingClock(1000) });
    const ranking = ask('rank', 'fuzzy:-----', options, { effort: 0.001 }, engine);
    expect(ranking.proven).toBe(false);
    expect(ranking.suggestions).toHaveLength(5);
  });

  it('refutes an opener against a ceiling, or gives its cost', () => {
    expect(ask('planProof', '', options).order).toHaveLength(12972);
    const [salet, reast] = ['salet', 'reast'].map((word) =>
      ask('rateOpener', '', options, { word, ceiling: 7920 }),
    );
    expect([salet, reast]).toMatchObject([{ cost: 7920, suggestion: { totalGuesses: 7920 } }, {}]);
    expect(reast.cost).toBeUndefined();
  });
});

it('says so when a list is too large to score in full', () => {
  const letters = 'abcdefghijklmnopqrstuvwxyz';
  const words = Array.from({ length: 30_000 }, (_, i) =>
    [...((i * 7919) % 26 ** 5).toString(26).padStart(5, '0')]
      .map((digit) => letters[parseInt(digit, 26)])
      .join(''),
  );
  const engine = newEngine({ words });
  for (const strategy of ['optimal', 'entropy']) {
    expect(ask('rank', '', { dict: 'words', strategy }, { effort: 0.01 }, engine)).toMatchObject({
      estimate: true,
      proven: false,
    });
  }
});
