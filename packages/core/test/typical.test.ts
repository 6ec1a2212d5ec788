import { describe, expect, it } from 'vitest';
import { describeTypical, explainRowSimply, simpleGradeOf, typicalOf } from '../src/index.ts';
import { alphabet, ask } from './support.ts';

const review = (words, options = {}, rest = {}) =>
  ask(
    'review',
    '',
    { list: 'original', ...options },
    { guesses: words.split(' '), effort: undefined, ...rest },
  );

describe('the typical player', () => {
  it('is the same on every run and for every way of playing, and its figures agree with each other', () => {
    const { mean, distribution, beaten } = review('crane moist pound hound').typical;
    const shares = Object.entries(distribution);
    expect(shares.map(([guesses]) => guesses).join('')).toBe('1234567');
    expect(shares.reduce((sum, [guesses, share]) => sum + guesses * share, 0)).toBeCloseTo(mean);
    expect(beaten).toBeCloseTo(distribution[5] + distribution[6] + distribution[7]);
    expect(review('hound').typical).toMatchObject({ mean, distribution });
  });

  it('needs more for a trap or a rare word than for a common one', () => {
    const [train, watch, mummy] = ['train', 'watch', 'mummy'].map((word) => review(word).typical.mean);
    expect(Math.min(watch, mummy) - train).toBeGreaterThan(0.8);
  });

  it('is beaten by no loss', () => {
    expect(review('crane moist', {}, { answers: ['hound'] }).typical.beaten).toBe(0);
  });

  it.each([
    ['planet', { list: 'common', length: 6 }],
    ['crane', { maxGuesses: 8 }],
    ['crane', { list: 'knuth' }],
    ['certo', { list: 'pt' }],
  ])('is left out of a game unlike those that it was fitted to: %s %j', (word, options) => {
    expect(review(word, options).typical).toBeUndefined();
  });

  it.each([
    [[3, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4, 4], 3, ['3.9', '9', '10']],
    [[3, 3, 3, 3, 3, 3, 3, 4, 4], 3, ['3.2', '2', '10']],
    [[4, 4], 1, ['4.0', '9', '10']],
    [[4, 4], 6, ['4.0']],
  ])('is beaten by no more than the screen says: %j in %i', (games, taken, numbers) => {
    expect(describeTypical({ typical: typicalOf(games, taken) }).match(/\d+(\.\d)?/g)).toEqual(numbers);
  });
});

describe('skill', () => {
  it('is the mean quality of the decisions, without the opener', () => {
    // The costs of the three later rows are 13/58, 1/7 and 1/2.
    const qualities = [13 / 58, 1 / 7, 1 / 2].map((cost) => 2 ** (-3 * cost));
    expect(review('crane moist pound hound').skill).toBe(
      Math.round((100 * qualities.reduce((a, b) => a + b)) / 3),
    );
  });

  it('is 100 for the solver’s own game, and does not rise for playing the last word left', () => {
    const played = review('hound').solverGuesses;
    expect(review(played.join(' ')).skill).toBe(100);

    const forced = review('crank fuzzy crane');
    expect(forced.rows.map(simpleGradeOf)).toEqual(['opener', 'weak', 'forced']);
    expect(forced.skill).toBe(Math.round(100 * 2 ** (-3 * forced.rows[1].cost)));
  });

  it('counts a throwaway of winning chances against a word, even a quick one', () => {
    const { rows, skill } = review('pound sound round found wound hound');
    const byCost = rows.slice(1).map(({ cost }) => 100 * 2 ** (-3 * Math.max(0, cost)));
    expect(rows.some(({ risked }) => risked)).toBe(true);
    expect(skill).toBeLessThan(byCost.reduce((a, b) => a + b) / byCost.length - 1);
  });
});

it('a simple review explains every row without the solver’s own terms', () => {
  for (const [words, mode] of [
    ['adieu stare shake shape shave', 'normal'],
    ['crane moist pound hound', 'hard'],
  ]) {
    const texts = review(words, { list: 'nyt', mode }).rows.map((row, i) =>
      explainRowSimply(row, i, alphabet),
    );
    expect(texts.filter((text) => !/^[^≈≥%]+\.$/.test(text) || /cost|group|feedback/.test(text))).toEqual([]);
  }
});
