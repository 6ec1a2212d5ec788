import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { affordableSampling, buildRankTable, rankIn } from '../src/features/openers/ranks.ts';
import { feedbackFor, finish, formatFeedback, formatSheetCsv, setupOf } from '../src/index.ts';
import { advisorFor, alphabet, ask, candidatesOf, newEngine, wordsOf } from './support.ts';

const ORIGINAL = { list: 'original' };
const onOwn = (words) => {
  const engine = newEngine({ words });
  return (kind, question) =>
    finish(
      engine.run({
        kind,
        setup: setupOf({ dict: 'words', length: words[0].length, maxGuesses: 20 }),
        rows: [],
        exact: true,
        ...question,
      }),
    );
};

/** The least total of guesses, by trying everything. */
function plainTotal(guesses, answers, opening = []) {
  const after = (guess) => {
    const groups = new Map();
    for (const answer of answers.filter((each) => each !== guess)) {
      const key = formatFeedback(feedbackFor(guess, answer));
      groups.set(key, [...(groups.get(key) ?? []), answer]);
    }
    if (opening.length === 0 && [...groups.values()][0]?.length === answers.length) return Infinity;
    return [...groups.values()].reduce(
      (sum, group) => sum + plainTotal(guesses, group, opening.slice(1)),
      answers.length,
    );
  };
  return Math.min(...(opening.length > 0 ? [opening[0]] : guesses).map(after));
}

describe('a fixed opening', () => {
  it('is always played in full, and then the play is best', () => {
    fc.assert(
      fc.property(wordsOf(3, 3, 9), (words) => {
        const opening = words.slice(0, 2);
        const { totalGuesses, played } = onOwn(words)('evaluate', { opener: opening.join() });
        expect(totalGuesses).toBe(plainTotal(words, words, opening));
        for (const { guesses } of played)
          expect(guesses.slice(0, 2)).toEqual(opening.slice(0, guesses.length));
      }),
      { numRuns: 40 },
    );
  });

  it('has the published total', () => {
    expect(ask('evaluate', '', ORIGINAL, { opener: 'PARSE, clint' })).toMatchObject({
      totalGuesses: 8325,
      proven: true,
    });
  });

  it('skips a word that hard mode forbids', () => {
    const second = (answer) =>
      ask(
        'solve',
        '',
        { ...ORIGINAL, mode: 'hard' },
        { answers: [answer], guesses: [], opener: 'crane moist' },
      ).rows[1].guess;
    expect([second('fuzzy'), second('crate')]).toEqual(['moist', expect.stringMatching(/^cra.e$/)]);
  });

  it('is played on several boards too', () => {
    const { played } = ask(
      'evaluate',
      '',
      { ...ORIGINAL, boards: 2 },
      { opener: 'crane moist', sample: { size: 3, seed: 1 } },
    );
    expect(played.map(({ guesses }) => guesses.slice(0, 2).join())).toEqual(Array(3).fill('crane,moist'));
  });
});

describe('openers', () => {
  it('have their true ranks on a small list', () => {
    fc.assert(
      fc.property(wordsOf(3, 3, 9), (words) => {
        const totals = words.map((word) => plainTotal(words, words, [word]));
        expect(onOwn(words)('rateOpeners', { openers: words }).suggestions).toMatchObject(
          totals.map((total) => ({
            totalGuesses: total,
            rank: 1 + totals.filter((other) => other < total).length,
          })),
        );
      }),
      { numRuns: 25 },
    );
  });

  it('have about their published ranks on the original list', () => {
    const { suggestions } = ask('rateOpeners', '', ORIGINAL, { openers: ['crane', 'raise'] });
    expect(suggestions.map(({ totalGuesses }) => totalGuesses)).toEqual([7930, 8014]);
    expect(suggestions[0].rank).toBe(6);
    expect(Math.abs(suggestions[1].rank - 100)).toBeLessThanOrEqual(10);
  });

  it('have about the same ranks from a sample as from searching every guess', () => {
    const words = candidatesOf('', ORIGINAL).filter((_, i) => i % 3 === 0);
    const start = advisorFor({ dict: 'words' }, { words }).game.after([]);
    const sampling = finish(affordableSampling(start));
    expect(sampling.isQuick).toBe(true);
    const sampled = finish(buildRankTable(start, sampling));
    const costs = words.map((word) => finish(sampling.rate(word))).sort((a, b) => a - b);
    for (const rank of [10, 30, 100, 300]) {
      const found = rankIn(sampled, costs[rank - 1]);
      expect(Math.abs(found - (1 + costs.indexOf(costs[rank - 1])))).toBeLessThanOrEqual(3 + rank / 10);
    }
  });

  it('have no rank where no table is stored and the list is too large to sample', () => {
    const options = { ...ORIGINAL, noBook: true };
    const { suggestions, notes } = ask('rateOpeners', '', options, { openers: ['crane'] });
    expect([suggestions[0].games, suggestions[0].rank, notes]).toEqual([2315, undefined, []]);
  });

  it('say so where a rank leaves out the losses that stand beside it', () => {
    const words = ['batch 9', 'catch 5', 'hatch 3', 'match 2'];
    const notesWith = (maxGuesses) =>
      ask(
        'rateOpeners',
        '',
        { dict: 'words', weighted: true, maxGuesses },
        { openers: ['batch'] },
        newEngine({ words }),
      ).notes;
    expect([notesWith(2), notesWith(6)]).toEqual([[{ code: 'rank-ignores-losses' }], []]);
  });

  it('name a word that the list lacks', () => {
    expect(onOwn(['bat', 'cat', 'cot'])('rateOpeners', { openers: ['bta'] }).notes).toEqual([
      { code: 'unknown-word', word: 'bta', nearest: 'bat' },
    ]);
  });

  it('are searched for as well as by trying every pair', () => {
    fc.assert(
      fc.property(wordsOf(3, 4, 9), (words) => {
        const pairs = words.flatMap((first) =>
          words.filter((word) => word !== first).map((second) => [first, second]),
        );
        const [best] = onOwn(words)('bestOpenings', { words: 2, count: 3 }).suggestions;
        expect(best.totalGuesses).toBe(Math.min(...pairs.map((pair) => plainTotal(words, words, pair))));
      }),
      { numRuns: 25 },
    );
  });
});

describe('a cheat sheet', () => {
  it('has the second guess of the whole tree for each feedback, commonest first', () => {
    const sheet = ask('cheatSheet', '', ORIGINAL, { depth: 2 });
    const { tree } = ask('evaluate', '', ORIGINAL);
    const seconds = sheet.lines.map(({ attempts, guess }) => [formatFeedback(attempts[0].feedback), guess]);
    expect(Object.fromEntries(seconds)).toEqual(
      Object.fromEntries(Object.entries(tree.branches).map(([key, { guess }]) => [key, guess])),
    );
    const sizes = sheet.lines.map(({ candidates }) => candidates);
    expect(sizes).toEqual(sizes.toSorted((a, b) => b - a));
    expect(formatSheetCsv(sheet, alphabet).split('\n').slice(0, 2)).toEqual([
      'played,feedback,guess,candidates,probability',
      'salet,BBBBB,courd,221,0.095464',
    ]);
  });
});
