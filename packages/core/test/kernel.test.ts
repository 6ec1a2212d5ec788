import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { buildIndex, encodeFeedback, feedbackFor, PortableKernel } from '../src/index.ts';
import { createKernel } from '../src/kernel/create-kernel.ts';
import { ANY_OVERLAP, GuessPool } from '../src/kernel/kernel.ts';
import { SimdKernel } from '../src/kernel/simd.ts';
import { wordsOf } from './support.ts';

function setUp(length, words) {
  const index = buildIndex(
    length,
    [],
    words.map((word) => ({ word, frequency: 1, sets: [] })),
  );
  return {
    index,
    ids: [...words.keys()],
    spellings: { length, letters: index.data.letters, letterCount: index.data.letterNames.length },
  };
}

describe.each([3, 4, 5, 6, 10, 11, 15])('with %i letters', (length) => {
  it('both kernels give the plain feedback', () => {
    fc.assert(
      fc.property(wordsOf(length, 1, 25, 'abcd'), (words) => {
        const { index, ids, spellings } = setUp(length, words);
        for (const kernel of [new SimdKernel(spellings, 1024), new PortableKernel(spellings)]) {
          for (const guess of ids) {
            const expected = ids.map((answer) =>
              encodeFeedback(feedbackFor(index.wordAt(guess), index.wordAt(answer))),
            );
            expect([...kernel.feedbackOf(guess, ids).subarray(0, ids.length)]).toEqual(expected);
          }
        }
      }),
      { numRuns: 25 },
    );
  });

  it('the SIMD scans equal the portable ones, cached or not', () => {
    const limits = fc.oneof(fc.nat(400), fc.constant(ANY_OVERLAP));
    fc.assert(
      fc.property(
        wordsOf(length, 1, 200, 'abcdefg'),
        fc.nat(199),
        limits,
        fc.boolean(),
        fc.constantFrom(4096, 2 ** 20),
        (words, size, limit, improvingOnly, cache) => {
          const { ids, spellings } = setUp(length, words);
          const weights = Uint8Array.from(ids, (id) => 128 - (id >> 1));
          const [simd, portable] = [new SimdKernel(spellings, cache), new PortableKernel(spellings)];
          const pool = new GuessPool(Int32Array.from(ids));
          const hitsOf = (kernel, count, answers) => [
            ...kernel.hits.subarray(0, 2 * kernel.scan(pool, count, answers, weights, limit, improvingOnly)),
          ];
          // Rows are cached from the third scan, and the last one has to extend them.
          for (const [count, answers] of [1, 17, 17, 200].flatMap((most) =>
            [ids.slice(0, size + 1), ids].map((set) => [Math.min(most, ids.length), set]),
          )) {
            expect(hitsOf(simd, count, answers)).toEqual(hitsOf(portable, count, answers));
          }
          for (const kernel of [simd, portable]) kernel.scanCandidates(ids, weights);
          expect([...simd.hits.subarray(0, 2 * ids.length)]).toEqual([
            ...portable.hits.subarray(0, 2 * ids.length),
          ]);
        },
      ),
      { numRuns: 15 },
    );
  });
});

it('alphabets past a byte get the portable kernel', () => {
  const words = Array.from({ length: 300 }, (_, i) => String.fromCodePoint(0x4e00 + i, 0x4e01 + i, 0x4e00));
  expect(createKernel(setUp(3, words).spellings, 1024).name).toBe('portable');
  expect(createKernel(setUp(3, words.slice(0, 100)).spellings, 1024).name).toBe('simd');
});
