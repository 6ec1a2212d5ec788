import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { dateOfPuzzle, ENGLISH, listFrom, LISTS, NO_PAST, readIndex, seededRandom } from '../src/index.ts';
import { fitConditionalLogit } from '../src/words/past-answers/conditional-logit.ts';
import { ask, newEngine, readData } from './support.ts';

const index = readIndex('index', readData('index-5.msgpack'), Object.keys(ENGLISH.sets));
const list = listFrom(index, ENGLISH.alphabet, LISTS.nyt);
const isListed = index.memberOf(['nytListed']);
const random = seededRandom(1);
const shuffled = (ids) =>
  ids
    .map((id) => [random(), index.wordAt(id)])
    .sort(([a], [b]) => a - b)
    .map(([, word]) => word);
const listed = shuffled(list.answers.filter(isListed));
const others = shuffled(list.answers.filter((id) => !isListed(id) && index.data.plausibility[id] > 5000));

const recordOf = (words, from = 0) => ({
  dated: Object.fromEntries(words.map((word, day) => [dateOfPuzzle(from + day), word])),
  undated: [],
});
function priorOn(day, past) {
  const { chances, shares } = LISTS.nyt.prior(list, past, dateOfPuzzle(day));
  return { chances, shares, of: (word) => chances[index.idOf(word)] };
}
const after = (words) => priorOn(words.length, recordOf(words));
const meanOf = (prior, words) => words.reduce((sum, word) => sum + prior.of(word), 0) / words.length;

describe('what the model learns', () => {
  const base = listed.slice(0, 1000);

  it('the recent shares, which fade to those of the date', () => {
    expect(after(base).shares.repeated).toBeLessThan(0.01);
    expect(after([...base, ...base.slice(0, 20)]).shares.repeated).toBeGreaterThan(0.2);
    expect(after([...base, ...others.slice(0, 20)]).shares.new).toBeGreaterThan(0.2);
    expect(priorOn(2000, recordOf(base)).shares.new).toBeCloseTo(priorOn(2000, NO_PAST).shares.new);
  });

  it.each([
    ['the first weeks', 10, 900],
    ['one later period', 600, 10],
  ])('that repeats come from %s', (_, liked, other) => {
    const prior = after([...base, ...base.slice(liked + 10, liked + 40)]);
    expect(prior.of(base[liked])).toBeGreaterThan(4 * prior.of(base[other]));
    expect(prior.of(base[liked])).toBeGreaterThan(4 * prior.of(base[liked + 10]));
  });

  it.each([
    ['listed words', listed, []],
    ['new words', others, base],
  ])('which %s are passed over', (_, words, before) => {
    const endsInY = (word) => word.endsWith('y');
    const [skipped, taken] = [words.filter(endsInY), words.filter((word) => !endsInY(word))];
    const ratioIn = (prior) => meanOf(prior, skipped) / meanOf(prior, taken.slice(300));
    expect(ratioIn(after([...before, ...taken.slice(0, 300)]))).toBeLessThan(0.5 * ratioIn(after(before)));
  });

  it('next to nothing from a few stray answers, however odd', () => {
    const [none, stray] = [NO_PAST, recordOf(['fuzzy', 'books', 'kefir', 'loris', 'fuzzy'], 1995)].map(
      (past) => priorOn(2000, past),
    );
    const lostBits = list.answers
      .filter((id) => stray.chances[id] > 0.5 * none.chances[id])
      .reduce((sum, id) => sum + none.chances[id] * Math.log2(none.chances[id] / stray.chances[id]), 0);
    expect(lostBits).toBeLessThan(0.001);
    expect(stray.of('fuzzy')).toBeLessThan(0.5 * none.of('fuzzy'));
  });
});

it('gives every legal guess a chance, and the chances add up, whatever the record', () => {
  const word = fc.constantFrom(...listed.slice(0, 40), ...others.slice(0, 20), 'qqqqq');
  fc.assert(
    fc.property(
      fc.array(word, { size: 'medium' }),
      fc.uniqueArray(word),
      fc.integer({ min: -50, max: 100 }),
      fc.integer({ min: -5, max: 30_000 }),
      (words, undated, from, day) => {
        const { chances } = priorOn(day, { ...recordOf(words, from), undated });
        expect(list.answers.every((id) => chances[id] > 0)).toBe(true);
        expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(1, 6);
      },
    ),
    { numRuns: 40 },
  );
});

it('finds the coefficient that picks were drawn with', () => {
  const values = Float64Array.from({ length: 3000 }, () => 2 * random() - 1);
  // The items in the order of their waits, which are shorter by e to the power of the feature.
  const waits = [...values]
    .map((value, item) => [-Math.log(random()) / Math.exp(value), item])
    .sort(([a], [b]) => a - b);
  const picks = waits.slice(0, 2000).map(([, item]) => ({ item, weight: 1 }));
  const weights = fitConditionalLogit(new Float64Array(3000).fill(1), () => ({ count: 1, values }), picks);
  expect(Math.log(weights[0]) / values[0]).toBeCloseTo(1, 0.6);
});

it('without a record, expects more new words of later dates', () => {
  const shares = ['2022-01-01', '2025-06-01', '2026-03-01', '2026-12-01'].map(
    (date) => ask('summary', '', { date }, { shown: 0 }).shares.new,
  );
  expect(shares).toEqual([...new Set(shares)].sort((a, b) => a - b));
});

it('a backtest gives the surprise at each answer, from the chance that the solver showed that day', () => {
  const words = [...listed.slice(0, 40), 'kefir', listed[0], 'qqqqq'];
  const engine = newEngine({ past: words.map((word, day) => `${dateOfPuzzle(day)} ${word}`) });
  const { bits, played } = ask(
    'backtest',
    '',
    { past: 'past' },
    { games: 'past', from: dateOfPuzzle(40), bitsOnly: true },
    engine,
  );
  const shown = [40, 41].map((day) => {
    const { candidates } = ask('summary', '', { past: 'past', date: dateOfPuzzle(day) }, {}, engine)
      .boards[0];
    return -Math.log2(candidates.find(({ word }) => word === words[day]).probability);
  });
  expect(played.map((game) => game.bits)).toEqual([
    ...shown.map((each) => expect.closeTo(each, 6)),
    undefined,
  ]);
  expect(bits).toBeCloseTo((shown[0] + shown[1]) / 2, 6);
});
