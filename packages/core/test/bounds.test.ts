// The bounds that act only on larger or losing positions, against brute force on lists that are rich in families.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { finish, MODES } from '../src/index.ts';
import { planOf } from '../src/solver/search/plan.ts';
import { guessesOf, LOSS as KERNEL_LOSS, lostWeightOf } from '../src/solver/search/problem.ts';
import { FULL_WIDTH, Search } from '../src/solver/search/search.ts';
import { LOSS, setUp } from './brute-force.ts';
import { advisorFor, ask, attemptsOf, newEngine, wordsOf } from './support.ts';

const familyOf = (least, most) =>
  fc
    .tuple(
      fc.constantFrom('_at', '_it', 'a_t', '_aa', 'bi_'),
      fc.subarray([...'abcdefghijk'], { minLength: least, maxLength: most }),
    )
    .map(([pattern, letters]) => letters.map((letter) => pattern.replace('_', letter)));

const puzzlesOf = (words, probes, maxGuesses) =>
  fc.record({
    words: words.map((groups) => [...new Set(groups.flat())]),
    probes,
    counts: fc.option(fc.array(fc.integer({ min: 1, max: 500 }), { minLength: 80, maxLength: 80 }), {
      freq: 2,
    }),
    maxGuesses,
    cacheMegabytes: fc.constant(1),
  });

function searchOf({ words, probes }, { options, weights }) {
  const files = { words: [...weights].map((entry) => entry.join(' ')), probes };
  const position = advisorFor(options, files, 1).game.after([]);
  const { partitioner } = position.game;
  const plan = planOf(position);
  const scale = plan.total / words.reduce((sum, word) => sum + weights.get(word), 0);
  const plain = (cost) => (guessesOf(cost) + LOSS * lostWeightOf(cost)) / scale;
  return { search: new Search(partitioner, plan), wordAt: (id) => partitioner.wordAt(id), plain };
}

describe.each(MODES)('in %s mode', (mode) => {
  it('a family’s losses never make a move’s bound pass its cost', () => {
    let raised = 0;
    const puzzles = puzzlesOf(
      fc.tuple(familyOf(5, 9), familyOf(0, 2)),
      wordsOf(3, 4, 12, 'abcdefghijk'),
      fc.constantFrom(3, 4),
    );
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const plainly = setUp({ ...puzzle, mode });
        const { search, wordAt, plain } = searchOf(puzzle, plainly);
        search.movesBelow(Infinity);
        const moves = search.movesWithLosses();
        moves.firstGuesses(Infinity).forEach((guess, i) => {
          raised += Number(lostWeightOf(moves.lowerBoundAt(i)) > 0);
          expect(plain(moves.lowerBoundAt(i))).toBeLessThanOrEqual(plainly.costOf(wordAt(guess)));
        });
      }),
      { numRuns: 15 },
    );
    expect(raised).toBeGreaterThan(50);
  });

  it('the best guesses are exact where there are enough guesses for nodes to bound their families', () => {
    const puzzles = puzzlesOf(
      fc.tuple(familyOf(8, 10), familyOf(0, 3)),
      wordsOf(3, 70, 80, 'aaiittxyzbcd'),
      fc.constantFrom(4, 5),
    );
    fc.assert(
      fc.property(puzzles, fc.constantFrom(1e4, 'exact'), (puzzle, effort) => {
        const plainly = setUp({ ...puzzle, mode });
        const { engine, options, guesses, costOf, reported } = plainly;
        const { suggestions } = ask('rank', '', options, { count: 3, effort }, engine);
        const least = guesses.map((guess) => costOf(guess)).sort((a, b) => a - b);
        expect(suggestions.map(reported)).toEqual(least.slice(0, 3));

        // A search that only wants a win reorders its moves, and must still find one exactly where there is one.
        const { search, wordAt } = searchOf(puzzle, plainly);
        for (const guess of search.movesBelow(Infinity).firstGuesses(Infinity)) {
          const { cost } = finish(search.rate(guess, KERNEL_LOSS, 1, FULL_WIDTH));
          expect(cost < KERNEL_LOSS).toBe(costOf(wordAt(guess)) < LOSS);
        }
      }),
      { numRuns: mode === 'normal' ? 5 : 2 },
    );
  });

  it('a cutoff that rises step by step arrives at the true cost, so no failed search stored too high a bound', () => {
    const puzzles = puzzlesOf(
      fc.tuple(familyOf(4, 7), familyOf(3, 5)),
      wordsOf(3, 6, 12, 'abcdefghijk'),
      fc.constantFrom(4, 5, 9),
    );
    fc.assert(
      fc.property(puzzles, (puzzle) => {
        const plainly = setUp({ ...puzzle, mode });
        const { search, wordAt, plain } = searchOf(puzzle, plainly);
        for (const guess of search.movesBelow(Infinity).firstGuesses(Infinity)) {
          let [cutoff, cost] = [0, 0];
          for (let step = 1; cost >= cutoff; step *= 3) {
            cutoff = cost + step;
            ({ cost } = finish(search.rate(guess, cutoff, FULL_WIDTH)));
          }
          expect(plain(cost)).toBe(plainly.costOf(wordAt(guess)));
        }
      }),
      { numRuns: 8 },
    );
  });

  // Lists that brute force can solve are too small to have similar nodes. A new search has none, nor any earlier bounds.
  it.each([
    ['original', 'crane:-----'],
    ['nyt', 'crane:-y--y'],
    ['knuth', 'tares:---g-'],
  ])('bounds that are carried from other nodes change no cost on %s after %s', (list, rows) => {
    const position = advisorFor({ list, mode, maxGuesses: 20 }).game.after(attemptsOf(rows));
    const [{ partitioner }, plan] = [position.game, planOf(position)];
    const shared = new Search(partitioner, plan);
    const guesses = shared.movesBelow(Infinity).firstGuesses(300);
    shared.cacheFeedback(true);
    const best = finish(shared.rate(guesses[0], Infinity, FULL_WIDTH)).cost;
    const bounds = guesses.map((guess) => finish(shared.rate(guess, best, FULL_WIDTH)).cost);
    guesses.forEach((guess, i) => {
      if (i % 25 !== 0) return;
      const fresh = new Search(partitioner, plan);
      const { cost } = finish(fresh.rate(guess, Infinity, FULL_WIDTH));
      fresh.close();
      expect(bounds[i]).toBeLessThanOrEqual(cost);

      expect(finish(shared.rate(guess, cost + 1, FULL_WIDTH)).cost).toBe(cost);
    });
  });
});

it.each([
  ['lants:y---g', 'zills'],
  ['space:y-y-y', 'zaxes'],
])('wins every game after %s, where families take four careful guesses to test', (rows, member) => {
  const words = ask('summary', rows, {}).boards[0].candidates.map(({ word }) => word);
  expect(words).toContain(member);
  const { game } = advisorFor();
  const files = { words, probes: [...game.list.guesses].map((id) => game.partitioner.wordAt(id)) };
  const { lost } = ask(
    'evaluate',
    rows,
    { dict: 'words', allowed: 'probes' },
    { effort: undefined },
    newEngine(files),
  );
  expect(lost).toBe(0);
});
