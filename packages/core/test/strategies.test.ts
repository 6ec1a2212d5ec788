import { describe, expect, it } from 'vitest';
import { attemptFor, feedbackFor, isWin, STRATEGY_NAMES } from '../src/index.ts';
import { ask, candidatesOf, newEngine } from './support.ts';

const top = (rows, list, strategy, count = 5) => ask('rank', rows, { list, strategy }, { count }).suggestions;
const words = (suggestions) => suggestions.map(({ word }) => word).join(' ');
const scored = (suggestions) => suggestions.map(({ word, score }) => `${word} ${score}`).join(', ');

describe('the classic strategies', () => {
  it.each([
    ['letters', 8573],
    ['usage', 8828],
    ['english', 8927],
    ['positional', 8816],
    ['new-letters', 8488],
  ])('%s totals %i', (strategy, total) => {
    expect(ask('evaluate', '', { list: 'original', strategy }).totalGuesses).toBe(total);
  });

  it('letters goes AROSE, UNITS', () => {
    expect(words(top('', 'common', 'letters', 1))).toBe('arose');
    expect(candidatesOf('arose:...s.', { list: 'common' })).toHaveLength(310);
    expect(words(top('arose:...s.', 'common', 'letters', 1))).toBe('units');
    expect(candidatesOf('arose:...s. units:u...s', { list: 'common' })).toHaveLength(17);
  });

  it('usage opens IRATE', () => expect(words(top('', 'original', 'usage', 1))).toBe('irate'));

  it('english ties three words, and ranks ADIEU 684th', () => {
    const ranked = top('', 'knuth', 'english', 800);
    expect(
      ranked
        .filter(({ score }) => score === ranked[0].score)
        .map(({ word }) => word)
        .sort(),
    ).toEqual(['atone', 'neato', 'oaten']);
    expect(ranked.findIndex(({ word }) => word === 'adieu') + 1).toBe(684);
  });

  it('positional scores words, played ones too', () => {
    expect(scored(top('', 'original', 'positional', 4))).toBe(
      'slate 1437, sauce 1411, slice 1409, shale 1403',
    );
    const rows = 't/ea/s/e Ao/rt/a';
    expect(scored(top(rows, 'original', 'positional', 9))).toBe(
      'aloft 874, allot 839, atoll 780, afoot 778, about 736, adopt 708, abbot 599',
    );
    expect(ask('summary', rows, { list: 'original', strategy: 'positional' }).rowScores).toEqual([1293, 786]);
    const { distribution, hardest } = ask('evaluate', '', { list: 'original', strategy: 'positional' });
    expect([distribution[7], ...hardest.slice(0, 3).flatMap(({ answers }) => answers)]).toEqual([
      19,
      'graze',
      'hatch',
      'hound',
    ]);
  });

  it('new-letters goes LATER, TORUS, ROBOT', () => {
    expect(words(top('', 'original', 'new-letters', 10))).toBe(
      'later alter alert irate arose stare raise arise learn renal',
    );
    expect(words(top('later:--y-y', 'original', 'new-letters'))).toBe('torus short frost snort sport');
    expect(words(top('later:--y-y torus:ygy--', 'original', 'new-letters'))).toBe('robot');
    expect(ask('evaluate', '', { list: 'original', strategy: 'new-letters' }).distribution).toEqual({
      1: 1,
      2: 133,
      3: 911,
      4: 945,
      5: 256,
      6: 58,
      7: 8,
      8: 3,
    });
  });
});

describe('one-step strategies', () => {
  it('entropy opens SOARE and wins every game', () => {
    const [best] = top('', 'original', 'entropy', 1);
    expect([best.word, best.score.toFixed(3)]).toEqual(['soare', '5.886']);
    const { totalGuesses, lost } = ask('evaluate', '', { list: 'original', strategy: 'entropy' });
    expect(totalGuesses).toBeLessThanOrEqual(8050);
    expect(lost).toBe(0);
  });

  it('minimax leaves 168 at most, and prefers a candidate', () =>
    expect(scored(top('', 'original', 'minimax', 2))).toBe('raise 168, arise 168'));
});

it.each(STRATEGY_NAMES)('%s solves a long word and a rare one', (strategy) => {
  for (const answer of ['extraordinary', 'kefir']) {
    const { rows } = ask(
      'solve',
      '',
      { strategy, length: answer.length },
      { answers: [answer], guesses: [] },
    );
    expect(rows.at(-1).guess).toBe(answer);
  }
});

it('optimal beats new-letters on long words', () => {
  const [optimal, classic] = ['optimal', 'new-letters'].map((strategy) =>
    ask('evaluate', '', { length: 12, strategy }),
  );
  expect(optimal.totalGuesses).toBeLessThan(classic.totalGuesses);
  expect(optimal.lost).toBe(0);
});

describe('several boards', () => {
  it('plays a certain word at once', () => {
    const rows = [
      ['crane', 'robot', 'mummy'],
      ['moist', 'robot', 'mummy'],
      ['abort', 'robot', 'mummy'],
    ].map(([guess, ...answers]) => ({
      guess,
      feedback: answers.map((answer) => feedbackFor(guess, answer)),
    }));
    expect(ask('rank', '', { list: 'original', boards: 2 }, { rows }).suggestions[0].word).toBe('robot');
  });

  it('looks ahead: of four rhymes on each of two boards, a probe that splits both comes first', () => {
    const engine = newEngine({ words: 'bat cat fat hat bog cog fog hog'.split(' '), probes: ['bcf'] });
    const [best] = ask(
      'rank',
      'zaz:-g-,---',
      { dict: 'words', allowed: 'probes', length: 3, boards: 2 },
      {},
      engine,
    ).suggestions;
    expect(best).toMatchObject({ word: 'bcf', expectedGuesses: 3, winChance: 1 });
  });

  it.each([2, 4, 8])('wins a seeded sample of %i boards, the same each time', (boards) => {
    const play = () =>
      ask('evaluate', '', { list: 'original', boards }, { sample: { size: 12, seed: 3 } }, newEngine());
    const first = play();
    expect(first).toMatchObject({ games: 12, lost: 0, limit: boards + 5 });
    expect(first.standardError).toBeGreaterThan(0);
    expect(play().played).toEqual(first.played);
  });
});

describe('Absurdle', () => {
  it('is won in four guesses, against an opponent that keeps a largest bucket', () => {
    const { rows } = ask('solve', '', { game: 'absurdle' }, { answers: [], guesses: [] });
    expect(rows.map(({ feedback }) => isWin(feedback[0]))).toEqual([false, false, false, true]);
    let left = candidatesOf('', { list: 'original' });
    for (const { guess, feedback } of rows) {
      const bucketOf = (tiles) => left.filter((word) => `${attemptFor(guess, word).feedback}` === `${tiles}`);
      const sizes = new Map();
      for (const word of left)
        sizes.set(`${feedbackFor(guess, word)}`, (sizes.get(`${feedbackFor(guess, word)}`) ?? 0) + 1);
      left = bucketOf(feedback[0]);
      expect(left).toHaveLength(Math.max(...sizes.values()));
    }
  });

  it('breaks a tie against the player', () => {
    const engine = newEngine({ words: ['cat', 'bat'] });
    expect(
      ask('move', '', { dict: 'words', length: 3, game: 'absurdle' }, { guess: 'cat', seed: 0 }, engine).row
        .feedback[0],
    ).toEqual(['absent', 'correct', 'correct']);
  });

  it('takes feedback that its own opponent would not have given', () => {
    expect(ask('rank', 'match:-gggg', { game: 'absurdle' }, { effort: 1 }).suggestions[0].worstCase).toBe(3);
  });
});
