// What is said of a guess must hold for every word that fits.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  describeFigures,
  describeOrder,
  describeProof,
  describeSum,
  feedbackFor,
  formatFeedback,
  formatWin,
  formatWorst,
  roundReview,
  shareSummary,
} from '../src/index.ts';
import { alphabet, ask, candidatesOf, newEngine, wordsOf } from './support.ts';

const rowFor = (guess, answer) => `${guess}:${formatFeedback(feedbackFor(guess, answer))}`;
const likelyWords = candidatesOf('', { list: 'original' });
const anyWord = fc.constantFrom(...likelyWords);
const review = (words, options = {}, rest = {}) =>
  ask('review', '', options, { guesses: words.split(' '), answer: words.slice(-5), effort: 0.3, ...rest });

describe('figures', () => {
  it('forecast the count that entering the feedback gives', () => {
    fc.assert(
      fc.property(anyWord, anyWord, anyWord, (first, second, answer) => {
        fc.pre(first !== answer);
        const row = rowFor(first, answer);
        const { split } = ask('assess', row, {}, { word: second, effort: undefined });
        for (const { feedback, count } of split.slice(0, 3))
          expect(candidatesOf(`${row} ${second}:${formatFeedback(feedback)}`)).toHaveLength(count);
        const [{ word, score }] = ask('rank', row, { strategy: 'minimax' }, { count: 1 }).suggestions;
        const buckets = ask('assess', row, {}, { word, effort: undefined }).split;
        expect(score).toBe(Math.max(...buckets.map(({ count }) => count)));
      }),
      { numRuns: 15 },
    );
  });

  it('say 100% just where playing on wins every word, and give the true worst case', () => {
    const counts = fc.array(fc.constantFrom(1, 3, 50, 2000, 90_000), { minLength: 25, maxLength: 25 });
    const seen = new Set();
    fc.assert(
      fc.property(wordsOf(3, 5, 25), counts, fc.integer({ min: 1, max: 5 }), (words, weights, maxGuesses) => {
        const engine = newEngine({ words: words.map((word, i) => `${word} ${weights[i]}`) });
        const options = { dict: 'words', length: 3, weighted: true, maxGuesses };
        const [best] = ask('rank', '', options, { count: 1 }, engine).suggestions;
        const games = words.map((answer) =>
          ask('solve', '', options, { answers: [answer], guesses: [best.word] }, engine),
        );
        const isSure = formatWin(best) === '100%';
        seen.add(isSure);
        if (isSure || best.basis.covers === 'likeliest') expect(games.every(({ won }) => won)).toBe(isSure);
        if (isSure) expect(Math.max(...games.map(({ rows }) => rows.length))).toBeLessThanOrEqual(maxGuesses);
        if (best.basis.covers === 'likeliest')
          expect(Math.max(...games.map(({ rows }) => rows.length))).toBe(best.worstCase);
      }),
      { numRuns: 60 },
    );
    expect(seen.size).toBe(2);
  });

  it('are bounds at the opening, where rare words can be lost', () => {
    const ranking = ask('rank', '', {}, { effort: 1 });
    expect(formatWin(ranking.suggestions[0])).toMatch(/^≥9[89]\.\d%$/);
    expect(formatWorst(ranking.suggestions[0])).toMatch(/^≥/);
    expect(describeFigures(ranking.suggestions[0])).not.toContain('at most');
    expect(describeProof(ask('rank', 'salet:--y--'))).toBe('Best, with rare words set aside');
    expect(describeProof(ask('rank', 'salet:--y-g'))).toBe('Proven best');
  });

  it('leave out a bound that tells only how much was set aside', () => {
    const boundFor = (plannedWinChance) =>
      formatWin({ winChance: 0.9, basis: { standing: 'bound', covers: 'likeliest', plannedWinChance } });
    expect([boundFor(1), boundFor(0.95)]).toEqual([undefined, '≥90%']);
  });

  it('count the words too rare to plan for', () => {
    const engine = newEngine({
      words: [
        'crane 1000',
        ...likelyWords
          .filter((word) => word !== 'crane')
          .slice(0, 70)
          .map((word) => `${word} 7`),
      ],
    });
    const options = { dict: 'words', weighted: true, maxGuesses: 1 };
    expect(formatWin(ask('rank', '', options, {}, engine).suggestions[0])).toBe('67%');
    const { usefulLetter } = ask('summary', 'adieu:----- story:--gy- crown:ggg--').boards[0];
    expect(usefulLetter.letter).toBe('k');
    expect(usefulLetter.chance).toBeLessThan(1);
  });

  it('never call a string from the counts a win', () => {
    const [best] = ask('rank', 'crane:y--g- moist:-g---', { mode: 'hard' }).suggestions;
    expect([best.word, formatWin(best)]).toEqual(['johnc', undefined]);
  });

  it('explain an order that they do not show', () => {
    const [carte, reast] = [
      { word: 'carte', expectedGuesses: 3.121 },
      { word: 'reast', expectedGuesses: 3.094 },
    ];
    expect(describeOrder([carte, reast], 'optimal', alphabet)).toMatch(
      /REAST is quicker.*CARTE loses less often/,
    );
    expect(describeOrder([reast, carte], 'optimal', alphabet)).toBeUndefined();
  });

  it('come from samples drawn by weight', () => {
    const engine = newEngine({
      words: [
        'about 1000',
        ...'crane moist hound light fuzzy jumpy vodka'.split(' ').map((word) => `${word} 250`),
      ],
    });
    const options = { dict: 'words', weighted: true };
    const { played } = ask('evaluate', '', options, { sample: { size: 400, seed: 1 } }, engine);
    expect(played.filter(({ answers }) => answers[0] === 'about').length / 400).toBeCloseTo(1000 / 2750, 1);
    const hidden = Array.from({ length: 30 }, (_, seed) => ask('reveal', '', options, { seed }, engine)[0]);
    expect(new Set(hidden).size).toBeGreaterThan(3);
  });
});

describe('a review', () => {
  it('claims nothing under any budget that the full search contradicts', () => {
    const words = likelyWords.filter((word) => /^[a-m].*[hey]$/.test(word)).slice(0, 120);
    const pick = fc.constantFrom(...words);
    fc.assert(
      fc.property(
        fc.uniqueArray(pick, { minLength: 2, maxLength: 4 }),
        fc.constantFrom(1e-6, 0.001, 0.05),
        (guesses, effort) => {
          const [short, full] = [effort, 'exact'].map((each) =>
            ask(
              'review',
              '',
              { dict: 'words', maxGuesses: 4 },
              { guesses, effort: each },
              newEngine({ words }),
            ),
          );
          short.rows.forEach((row, i) => {
            if (row.risked) expect(full.rows[i].winChance).toBeLessThan(full.rows[i].bestWinChance);
            if (!row.estimate) expect(row.cost).toBeCloseTo(full.rows[i].cost, 9);
            if (row.verdict === 'best' && !row.estimate) expect(full.rows[i].cost).toBe(0);
          });
        },
      ),
      { numRuns: 12 },
    );
  });

  it('finds the same on any clock, and no risk where there is none', () => {
    const question = { guesses: ['adieu', 'story', 'corny'], effort: 1e-6 };
    const [quick, slow] = [0, 1e6].map((step) => {
      let time = 0;
      return ask('review', '', {}, question, newEngine({}, { now: () => (time += step) }));
    });
    expect(slow).toEqual(quick);
    expect(slow.rows[0].cost).toBeCloseTo(0.2, 1);
    expect(slow.rows.some(({ risked }) => risked)).toBe(false);
  });

  it('marks an illegal guess, and sets it against a legal one', () => {
    const { illegal, best, verdict } = review('match blowp watch', { mode: 'hard' }).rows[1];
    expect([illegal, best, verdict]).toEqual([
      { code: 'moved-letter', letter: 'a', place: 1 },
      expect.stringMatching(/^.atch$/),
      'illegal',
    ]);
  });

  it('names a word that it does not know, and the near one', () => {
    const { notes, rows } = review('crane moist pound huond');
    expect(notes).toEqual([{ code: 'unknown-word', word: 'huond', nearest: 'hound' }]);
    expect(rows[3].verdict).toBe('unknown-answer');
  });

  it('has a star only in hard mode', () => {
    expect(shareSummary(review('slate crate irate', { list: 'original' }))).toMatch(/^Wordle 3\/6\n/);
    expect(shareSummary(review('slate crate irate', { list: 'original', mode: 'hard' }))).toMatch(
      /^Wordle 3\/6\*/,
    );
  });

  it.each(['crane moist pound hound', 'salet courd fuzzy mummy', 'adieu story'])(
    'of %s adds up as printed',
    (words) => {
      const precise = review(words, { list: 'original' });
      const { rows, totalCost, totalLuck } = roundReview(precise);
      const [best, cost, taken, luck] = describeSum(precise)
        .replaceAll('− ', '-')
        .match(/-?[\d.]+/g)
        .map(Number);
      expect([cost, luck]).toEqual([totalCost, totalLuck]);
      expect(best + cost).toBeCloseTo(taken + luck, 9);
      expect(rows.reduce((sum, row) => sum + row.cost, 0)).toBeCloseTo(cost, 9);
      expect(describeSum(precise)).not.toMatch(/[-−]0\.00/);
    },
  );
});

describe('Absurdle', () => {
  const play = (words, options) =>
    ask('solve', '', { game: 'absurdle', ...options }, { answers: [], guesses: words.split(' ') });
  it('breaks ties and lacks answers as the real one does', () => {
    expect(formatFeedback(play('quirk often swell badge peach').rows[4].feedback[0])).toBe('-gyg-');
    const { rows, answers } = play('alone debur sheet empty');
    expect([formatFeedback(rows[0].feedback[0]), rows.length, answers]).toEqual(['----y', 4, ['empty']]);
  });
  it('has no answer until it is beaten', () => {
    expect(play('alone', { maxGuesses: 2 })).toMatchObject({ won: false, answers: [] });
  });
});

it("counts the offensive words behind a friend's row, and lists them on request", () => {
  const question = { grids: [[feedbackFor('boner', 'borne')]], answer: 'borne', shown: 8 };
  expect(ask('inferGuesses', '', {}, question).grids).toMatchObject([[{ count: 1, hidden: 1, words: [] }]]);
  expect(ask('inferGuesses', '', {}, { ...question, all: true }).grids[0][0].words).toHaveLength(1);
});

describe('repairs', () => {
  const offers = (rows, options) =>
    ask('summary', rows, options).boards.map(({ repairs }) =>
      repairs.map(({ attempt }) => `${attempt.guess}:${formatFeedback(attempt.feedback)}`),
    );
  it('suspect the latest row first', () =>
    expect(offers('adieu:y--y- slart:g----')[0][0]).toBe('slart:g-g--'));
  it('mention a slip that leaves few words', () => {
    expect(offers('adieu:y--y- slate:g-g-y')).toEqual([['slate:g-g-g']]);
    expect(offers('adieu:y--y- slate:g-g-g')).toEqual([[]]);
  });
  it('mend several boards with one word', () => {
    expect(offers('salet:gy-y-,-----,-----,--y-- coard:-----,-gg-g,g--y-,y-y--', { boards: 4 })).toEqual([
      ['courd:-----'],
      ['courd:-gg-g'],
      [],
      ['courd:y-y--'],
    ]);
  });
});
