import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { feedbackFor } from '../src/index.ts';
import { decodeFeedback } from '../src/rules/feedback.ts';
import { planOf } from '../src/solver/search/plan.ts';
import { Search } from '../src/solver/search/search.ts';
import { advisorFor, wordsOf } from './support.ts';

const WIDE = Array.from({ length: 300 }, (_, i) => String.fromCodePoint(0x4e00 + i));

/** Letters 255 apart differ only in their second byte. */
const ALPHABETS = { narrow: 'abcdefg', wide: [0, 1, 2, 255, 256, 257].map((i) => WIDE[i]).join('') };

function startOn(words, counts, isWide) {
  const { length } = words[0];
  const files = {
    words: words.map((word, i) => `${word} ${counts[i % counts.length]}`),
    probes: isWide ? WIDE.map((letter) => letter.repeat(length)) : words,
  };
  return advisorFor(
    { dict: 'words', allowed: 'probes', weighted: true, length, maxGuesses: 50 },
    files,
    1,
  ).game.after([]);
}

describe.each([
  [3, 'narrow'],
  [4, 'narrow'],
  [5, 'narrow'],
  [6, 'narrow'],
  [10, 'narrow'],
  [11, 'narrow'],
  [15, 'narrow'],
  [5, 'wide'],
  [7, 'wide'],
])('with %i letters of a %s alphabet', (length, kind) => {
  const counts = fc.oneof(fc.constant([1]), fc.array(fc.integer({ min: 50, max: 5000 }), { minLength: 5 }));
  const starts = (most) =>
    fc
      .tuple(wordsOf(length, 2, most, ALPHABETS[kind]), counts)
      .map(([words, each]) => startOn(words, each, kind === 'wide'));

  it('a guess splits the words by their plain feedback', () => {
    fc.assert(
      fc.property(starts(40), (start) => {
        const { partitioner } = start.game;
        for (const guess of start.candidates.map((id) => partitioner.wordAt(id))) {
          const found = start
            .partition(guess)
            .flatMap(({ code, words }) =>
              words.map((id) => [partitioner.wordAt(id), decodeFeedback(code, length).join()]),
            );
          expect(found).toEqual(found.map(([answer]) => [answer, feedbackFor(guess, answer).join()]));
          expect(found).toHaveLength(start.candidates.length);
        }
      }),
      { numRuns: 10 },
    );
  });

  it('a scan finds the plain overlaps, and misses no guess below its limit', () => {
    fc.assert(
      fc.property(starts(200), fc.nat(), (start, pick) => {
        const { partitioner } = start.game;
        const plan = planOf(start);
        const weightOf = new Map(plan.words.map((id, i) => [id, plan.weights[i]]));
        const overlapOf = (guess) =>
          partitioner
            .partition(guess, plan.words)
            .flatMap(({ words }) => words.slice(1))
            .reduce((sum, id) => sum + weightOf.get(id), 0);
        const lowerBoundOf = (guess) => 2 * plan.total + overlapOf(guess) - (weightOf.get(guess) ?? 0);
        const beta = lowerBoundOf(plan.words[pick % plan.words.length]) + 1;
        const expected = [...plan.guesses].filter(
          (guess) =>
            weightOf.has(guess) ||
            (lowerBoundOf(guess) < beta && partitioner.partition(guess, plan.words).length > 1),
        );

        const search = new Search(partitioner, plan);
        // The second scan fills the feedback cache, and the third reads it.
        for (const scan of [1, 2, 3]) {
          if (scan === 2) search.cacheFeedback(false);
          const moves = search.movesBelow(beta);
          const guesses = moves.firstGuesses(Infinity);
          expect(guesses.toSorted()).toEqual(expected.toSorted());
          expect(guesses.map((_, i) => moves.lowerBoundAt(i))).toEqual(
            guesses.map(lowerBoundOf).sort((a, b) => a - b),
          );
        }
      }),
      { numRuns: 8 },
    );
  });
});

it('the prefilter rules out no guess that makes enough buckets', () => {
  const { game } = advisorFor({ list: 'original' });
  const start = game.after([]);
  for (const bucket of start
    .partition('mummy')
    .concat(start.partition('crane'))
    .filter(({ words }) => words.length >= 24 && words.length < 150)
    .slice(0, 12)) {
    const plan = {
      ...planOf(start),
      words: bucket.words,
      weights: new Int32Array(bucket.words.length).fill(1),
      total: bucket.words.length,
    };
    const overlapOf = (guess) => plan.total - game.partitioner.kernel.split(guess, plan.words);
    const others = [...plan.guesses]
      .filter((guess) => !plan.words.includes(guess))
      .map((guess) => [guess, overlapOf(guess)]);
    const limit = Math.min(...others.map(([, overlap]) => overlap)) + 2;
    const found = new Search(game.partitioner, plan)
      .movesBelow(2 * plan.total + limit + 1)
      .firstGuesses(Infinity);
    expect(found.toSorted()).toEqual(
      [...plan.words, ...others.filter(([, overlap]) => overlap <= limit).map(([guess]) => guess)].toSorted(),
    );
  }
});
