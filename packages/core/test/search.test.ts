import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { nodeBudget } from '../src/base/task.ts';
import { feedbackFor, finish, setupOf } from '../src/index.ts';
import { advisorFor, ask, attemptsOf, newEngine, rowsOf, steppingClock, wordsOf } from './support.ts';
import { bruteForce, setUp } from './brute-force.ts';

const puzzles = fc.record({
  words: fc.oneof(
    wordsOf(3, 3, 16, 'abcd'),
    wordsOf(3, 3, 16, 'abcdefgh').map((words) => [...new Set(words.map((word) => `${word[0]}a${word[2]}`))]),
  ),
  probes: wordsOf(3, 0, 6, 'abcdefgh').map((words) => [...words, 'abc']),
  counts: fc.option(
    fc.array(fc.oneof(fc.integer({ min: 1, max: 64 }), fc.integer({ min: 1, max: 20_000 })), {
      minLength: 16,
      maxLength: 16,
    }),
  ),
  mode: fc.constantFrom('normal', 'hard', 'strict'),
  maxGuesses: fc.integer({ min: 1, max: 5 }),
  // The smaller table is emptied again and again.
  cacheMegabytes: fc.constantFrom(0.002, 0.5),
});

/** For counts that a double cannot add up exactly: whole numbers of any size, and the loss above them all. */
function exactCosts(guesses, weights, { words, mode, maxGuesses }) {
  const whole = new Map([...weights].map(([word, count]) => [word, BigInt(Math.round(count * 1e9))]));
  const total = [...whole.values()].reduce((sum, weight) => sum + weight);
  const loss = 100n * total;
  const costOfGuess = bruteForce(guesses, whole, mode, loss);
  return (guess) => {
    const cost = costOfGuess(guess, words, [], maxGuesses);
    return {
      cost,
      winChance: 1 - Number(cost / loss) / Number(total),
      expectedGuesses: Number(cost % loss) / Number(total),
    };
  };
}

/** Brute force in normal mode with no limit, which is quick enough for a hundred words. */
function unlimitedCosts(words, weights) {
  const codes = new Map(
    words.map((guess) => [
      guess,
      new Map(words.map((answer) => [answer, feedbackFor(guess, answer).join()])),
    ]),
  );
  const known = new Map();
  const costOfGuess = (guess, answers) => {
    const buckets = new Map();
    for (const answer of answers)
      if (answer !== guess)
        buckets.set(codes.get(guess).get(answer), [
          ...(buckets.get(codes.get(guess).get(answer)) ?? []),
          answer,
        ]);
    if (buckets.size === 1 && !answers.includes(guess)) return Infinity;
    return [...buckets.values()].reduce(
      (sum, bucket) => sum + best(bucket),
      answers.reduce((sum, answer) => sum + weights.get(answer), 0),
    );
  };
  const best = (answers) => {
    const key = answers.join();
    if (!known.has(key))
      known.set(
        key,
        Math.min(...(answers.length > 2 ? words : answers).map((guess) => costOfGuess(guess, answers))),
      );
    return known.get(key);
  };
  return (guess) => costOfGuess(guess, words);
}

describe('against brute force', () => {
  it('finds the best guesses, their figures and their order', () => {
    fc.assert(
      fc.property(puzzles, fc.boolean(), (puzzle, widens) => {
        const { engine, options, guesses, weights, costOf, reported } = setUp(puzzle);
        const { suggestions, proven } = ask(
          'rank',
          '',
          options,
          { count: 3, effort: widens ? 1e4 : 'exact' },
          engine,
        );
        expect(proven).toBe(true);
        const preference = (word) => -(weights.get(word) ?? 0);
        const [best] = guesses.toSorted(
          (a, b) => costOf(a) - costOf(b) || preference(a) - preference(b) || (a < b ? -1 : 1),
        );
        expect(suggestions[0].word).toBe(best);
        for (const suggestion of suggestions) expect(reported(suggestion)).toBe(costOf(suggestion.word));
      }),
      { numRuns: 100 },
    );
  });

  it('holds to 0.001 of a guess and a tenth of a point for counts of any size', () => {
    const count = fc.integer({ min: -3000, max: 9000 }).map((power) => 10 ** (power / 1000));
    fc.assert(
      fc.property(puzzles, fc.array(count, { minLength: 16, maxLength: 16 }), (puzzle, counts) => {
        const { engine, options, guesses, weights } = setUp({ ...puzzle, counts });
        const {
          suggestions: [best],
          proven,
        } = ask('rank', '', options, { count: 1 }, engine);
        expect(best.exact).toBe(proven);
        if (!proven) return void expect(best.winChance).toBeLessThan(1);
        const costOf = exactCosts(guesses, weights, puzzle);
        const [own, least] = [
          costOf(best.word),
          guesses.map(costOf).reduce((a, b) => (b.cost < a.cost ? b : a)),
        ];
        for (const { winChance } of [own, least])
          expect(Math.abs(best.winChance - winChance)).toBeLessThan(0.001);
        expect(Math.abs(best.expectedGuesses - own.expectedGuesses)).toBeLessThan(0.001);
        expect(best.expectedGuesses).toBeLessThan(least.expectedGuesses + 0.001);
      }),
      { numRuns: 60 },
    );
  });

  it('agrees on lists large enough for every bound', () => {
    fc.assert(
      fc.property(
        wordsOf(4, 90, 130, 'abcdefg'),
        fc.array(fc.integer({ min: 10, max: 40 }), { minLength: 1 }),
        (words, some) => {
          const counts = words.map((_, i) => some[i % some.length]);
          const { engine, options, weights, reported } = setUp({
            words,
            probes: words,
            counts,
            mode: 'normal',
            maxGuesses: 50,
            cacheMegabytes: 1,
          });
          const costOf = unlimitedCosts(words, weights);
          const { suggestions } = ask('rank', '', options, { count: 4 }, engine);
          expect(suggestions.map(reported)).toEqual(
            words
              .map(costOf)
              .sort((a, b) => a - b)
              .slice(0, 4),
          );
        },
      ),
      { numRuns: 2 },
    );
  });

  it('rates any word, listed or not', () => {
    fc.assert(
      fc.property(puzzles, fc.constantFrom('abc', 'zab', 'bbz'), (puzzle, word) => {
        const { engine, options, costOf, reported } = setUp(puzzle);
        const { figures } = ask('assess', '', options, { word }, engine);
        expect([figures.exact, reported(figures)]).toEqual([true, costOf(word)]);
      }),
      { numRuns: 60 },
    );
  });
});

it('weighs 23 as more than 8 beside 1,000', () => {
  const engine = newEngine({ words: ['batch 1000', 'mills 23', 'pills 23', 'crane 8'] });
  const { proven, suggestions } = ask(
    'rank',
    '',
    { dict: 'words', weighted: true, maxGuesses: 2 },
    {},
    engine,
  );
  expect([proven, suggestions[0].word]).toEqual([true, 'mills']);
  expect(suggestions[0].winChance).toBeCloseTo(1046 / 1054, 9);
  expect(suggestions.find(({ word }) => word === 'batch').winChance).toBeCloseTo(1031 / 1054, 9);
});

it('calls nothing proven or exact where rare words are set aside', () => {
  const { proven, settled, suggestions } = ask('rank', 'crane:--y--', { noBook: true }, { count: 1 });
  expect([proven, settled, suggestions[0].exact]).toEqual([false, true, false]);
});

it('plans for a model’s rare words only where winning them all costs no guesses', () => {
  const rankingAfter = (rows) => ask('rank', rows, { mode: 'hard', noBook: true }, { count: 1 });
  expect(rankingAfter('salet:--y-g')).toMatchObject({ covered: 30, proven: true });
  expect(rankingAfter('salet:-gg--')).toMatchObject({ covered: 24, proven: false, settled: true });
});

it.each(['hard', 'strict'])('proves a family in %s mode in a few nodes', (mode) => {
  const advisor = advisorFor({ list: 'knuth', mode });
  const { counter } = advisor.game.partitioner;
  const { proven, suggestions } = finish(
    advisor.rank([advisor.game.after(attemptsOf('bills:-gggg'))], 5, nodeBudget(counter, 1000)),
  );
  expect([proven, suggestions[0].totalGuesses, suggestions[0].winChance]).toEqual([true, 78, 5 / 12]);
});

it('searches that take turns find what each finds alone', () => {
  const engine = newEngine();
  const requests = [
    ['money:-----', 'normal'],
    ['stare:-----', 'normal'],
    ['crane:-----', 'hard'],
  ].map(([rows, mode]) => ({
    kind: 'rank',
    setup: setupOf({ list: 'original', mode, noBook: true }),
    rows: rowsOf(rows),
    count: 2,
    effort: 'exact',
  }));
  const tasks = requests.map((request) => engine.run(request));
  const results = [];
  while (results.filter(Boolean).length < tasks.length)
    tasks.forEach((task, i) => (results[i] ??= task.next().value));
  expect(results).toEqual(requests.map((request) => finish(newEngine().run(request))));
});

it('gives the same advice in the background on a slow device as on a fast one', () => {
  const on = (step) =>
    ask('rank', 'crane:--y--', {}, { effort: 'background' }, newEngine({}, { now: steppingClock(step) }));
  expect(on(5)).toEqual(on(0.001));
  expect(on(5).settled).toBe(true);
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
      ask('proveOpener', '', options, { word, ceiling: 7920 }),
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
