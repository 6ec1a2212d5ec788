import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  describeCandidates,
  describeRisk,
  describeWarning,
  feedbackFor,
  formatRow,
  parseShare,
  shareSummary,
} from '../src/index.ts';
import { alphabet, ask, newEngine, wordsOf } from './support.ts';

const original = { list: 'original' };
const review = (words, options, answer = words.at(-1), engine) =>
  ask('review', '', options, { guesses: words, answers: [answer], effort: 0.2 }, engine);

describe('review', () => {
  it('gives exact costs and luck', () => {
    const result = ask('review', '', original, {
      guesses: ['crane', 'moist', 'pound', 'hound'],
    });
    // Best against played totals: 7,920 and 7,930; 145 and 158; 16 and 17; 8 and 10.
    [10 / 2315, 13 / 58, 1 / 7, 2 / 4].forEach((cost, row) =>
      expect(result.rows[row].cost).toBeCloseTo(cost, 9),
    );
    expect(result.totalLuck).toBeCloseTo(7920 / 2315 + result.totalCost - 4, 9);
    expect(result).toMatchObject({ won: true, keptHardMode: false });
    expect(result.solverGuesses.at(0)).toBe('salet');
    expect(result.rows.map(({ candidatesAfter }) => candidatesAfter)).toEqual([58, 7, 4, 1]);
    expect(shareSummary(result)).not.toMatch(/crane|moist|pound|hound/i);
  });

  it('adds up for random games, won or lost', () => {
    const games = fc.record({
      words: wordsOf(3, 8, 25),
      turns: fc.integer({ min: 1, max: 6 }),
      wins: fc.boolean(),
      weighted: fc.boolean(),
      mode: fc.constantFrom('normal', 'hard'),
    });
    fc.assert(
      fc.property(games, ({ words, turns, wins, weighted, mode }) => {
        const engine = newEngine(
          { words: words.map((word, i) => `${word} ${3 ** (i % 7)}`) },
          { cacheMegabytes: 0.5 },
        );
        const guesses = [...words.slice(1, 1 + turns), ...(wins ? [words[0]] : [])];
        const result = review(guesses, { dict: 'words', length: 3, weighted, mode }, words[0], engine);
        expect(guesses.length + result.stillExpected).toBeCloseTo(
          result.bestExpected + result.totalCost - result.totalLuck,
          9,
        );
        expect(result.won).toBe(wins && guesses.length <= 6);
        for (const row of result.rows)
          expect(row.cost >= -1e-9 || row.winChance < row.bestWinChance).toBe(true);
      }),
      { numRuns: 80 },
    );
  });

  it('says where a guess risked the game', () => {
    const { rows, won } = review(['match', 'watch', 'patch', 'batch', 'latch', 'catch'], original, 'hatch');
    expect(won).toBe(false);
    expect(rows.findIndex(({ verdict }) => verdict === 'risky')).toBe(4);
  });

  it('takes an answer that the list lacks', () => {
    expect(review(['salet', 'kefir'], original).rows[1]).toMatchObject({
      guess: 'kefir',
      candidatesAfter: 1,
    });
  });
});

describe('repair', () => {
  const repairs = (rows, options) => ask('summary', rows, options).boards[0].repairs;

  it('offers VIGOR for a row that no word can give', () => {
    const [first] = repairs('rigor:ygggg');
    expect([formatRow({ ...first.attempt, feedback: [first.attempt.feedback] }), first.examples]).toEqual([
      'rigor:-gggg',
      ['vigor'],
    ]);
  });

  it('finds a mistyped letter', () => {
    expect(repairs('crane:-y--- moisy:-g--g abort:-yyyg', original)[0]).toMatchObject({
      kind: 'letter',
      row: 1,
      examples: ['robot'],
    });
  });

  it('speaks up when only rare words fit, and not otherwise', () => {
    expect(repairs('crazy:gg-g-')[0].likelyCount).toBeGreaterThan(0);
    expect(repairs('guava:ggg--')).toEqual([]);
  });
});

describe('wording', () => {
  it('never announces an answer that is only likely', () => {
    const say = (rows, options) =>
      describeCandidates(
        ask('summary', rows, options).boards[0],
        ask('summary', rows, options).weighted,
        alphabet,
      );

    expect(say('guava:ggg-- guano:ggg--')).toMatch(/^GUARD is likely/);
    expect(say('refit:yggg-')).not.toMatch(/answer is/);
    expect(say('guava:ggg--', original)).toMatch(/^The answer is GUARD/);
  });

  it('gives the odds of a trap plainly', () => {
    expect(
      describeRisk(ask('rank', 'match:-gggg', { ...original, mode: 'hard' }), ask('summary', '', original)),
    ).toBe('No play is safe: the best chance of winning is 5 in 6.');
  });

  it('warns of a trap when a safe guess exists', () => {
    const [rows, options] = ['match:-gggg', { ...original, maxGuesses: 4 }];
    const [best] = ask('rank', rows, options).suggestions;
    const risky = ask('assess', rows, options, { word: 'fuzzy' });
    expect(describeWarning(risky, best, alphabet)).toMatch(
      new RegExp(`can lead into a trap.*${best.word.toUpperCase()} is safe`),
    );
  });
});

describe('find', () => {
  const find = (query, length = 5) => ask('find', '', { length }, { query }).words;

  it('agrees with a regular expression, commonest first', () => {
    const all = find({});
    expect(all[0]).toBe('about');
    expect(find({ pattern: 'S?a_e', not: 'r, t' })).toEqual(
      all.filter((word) => /^s[^rt]a[^rt]e$/.test(word)),
    );
    expect(find({ has: 'zz', notAt: 'z3' })).toEqual(
      all.filter((word) => /z.*z/.test(word) && word[2] !== 'z'),
    );
    expect(find({ pattern: 's....', not: 's', has: 'q' })).toEqual(
      all.filter((word) => /^s[^s]{4}$/.test(word) && word.includes('q')),
    );
    expect(find({ pattern: 'extra????????' }, 13)[0]).toBe('extraordinary');
  });

  it('takes - and * as letters on a list that has them', () => {
    const engine = newEngine({ sums: ['12-3=9', '12/4=3', '2*6=12'] });
    const find = (pattern) =>
      ask('find', '', { dict: 'sums', length: 6 }, { query: { pattern } }, engine).words;
    expect([find('12-???'), find('?*____')]).toEqual([['12-3=9'], ['2*6=12']]);
  });

  it('refuses a place that is not there', () => expect(() => find({ notAt: 'a9' })).toThrow(/1 to 5/));
});

it("lists the words behind a friend's rows", () => {
  const grid = parseShare('⬛🟩🟩🟩🟩\n🟨🟩🟩🟩🟩', alphabet).rows.map(({ feedback }) => feedback[0]);
  const [first, second] = ask('inferGuesses', '', {}, { grids: [grid], answer: 'hound', shown: 3 }).grids[0];
  expect(first.words).toEqual(['found', 'sound', 'round']);
  expect(first.words.map((word) => feedbackFor(word, 'hound'))).toEqual([grid[0], grid[0], grid[0]]);
  expect(second.count).toBe(0);
});
