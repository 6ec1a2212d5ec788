import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { luckScoreOf, skillOf } from '../src/features/review/scores.ts';
import {
  BLANK_REVIEW_FORM,
  changeSetup,
  feedbackFor,
  firstHints,
  fits,
  formatGrid,
  gradeOf,
  HINT_COUNT,
  parseShare,
  setupOf,
  shareSummary,
  submitReview,
  withOpenerFirst,
  isDecision,
} from '../src/index.ts';
import { alphabet, ask, attemptsOf, candidatesOf, newEngine, wordsOf } from './support.ts';

const original = { list: 'original' };
const review = (words, options, answers) =>
  ask('review', '', options, { guesses: words.split(' '), answers, effort: 0.2 });

describe('an own opening', () => {
  const lead = (rows, options, rest) =>
    withOpenerFirst(
      ask('rank', rows, { ...original, opener: 'crane moist', ...options }, { effort: 0.05, ...rest }),
    ).suggestions[0];

  it('is taken in any order', () => expect(lead('moist:-----').word).toBe('crane'));

  it.each([
    ['another word was played', 'adieu:-----'],
    ['the mode forbids it', 'crane:g----', { mode: 'hard' }],
    ['it can tell nothing', 'crane:ggg-g', {}, { refused: ['crate'] }],
    ['the game would not take it', 'crane:-----', {}, { refused: ['moist'] }],
  ])('gives way where %s', (_, rows, options, rest) =>
    expect(lead(rows, options, rest).isOpener).toBeUndefined(),
  );

  it('tells the length, and goes when that changes', () => {
    expect(setupOf({ opener: 'stream' }).game.length).toBe(6);
    expect(() => setupOf({ opener: 'stream', length: 5 })).toThrow('has 6 letters');
    expect(changeSetup(setupOf({ opener: 'crane' }), { length: 6 }).preferences.opener).toBeUndefined();
  });

  it('is judged apart in a review', () => {
    const [plain, own] = [{}, { opener: 'fuzzy mamma' }].map((more) =>
      review('fuzzy mamma hound', { ...original, ...more }),
    );
    expect(own.totalCost).toBe(plain.totalCost);
    expect([plain, own].map(({ rows }) => rows.filter(isDecision).length)).toEqual([2, 1]);
    expect([gradeOf(plain.rows[0]), plain.rows[0].habit, gradeOf(own.rows[0]), own.rows[0].habit]).toEqual([
      'weak',
      'opener',
      'opener',
      undefined,
    ]);
  });
});

describe('hints', () => {
  it('all tell something, and name no word before the sixth', () => {
    const [summary, clues, ranking] = ['summary', 'answerClues', 'rank'].map((kind) =>
      ask(kind, 'guava:ggg--', original),
    );
    const sources = { summary, clues, ranking };
    expect(firstHints(HINT_COUNT, sources, alphabet).map(({ text }) => text)).toEqual([
      '1 word fits.',
      'It has 2 vowels, not counting Y.',
      'It has no repeated letter.',
      expect.stringMatching(/^Try [RD]:/),
      'It has R in place 4.',
      'Try GUARD.',
      'GUARD',
    ]);
  });

  it('give the chance that a plain count gives', () => {
    const words = candidatesOf('crane:--y--', original);
    const [{ hasRepeat, letter }] = ask('answerClues', 'crane:--y--', original);
    const share = (test) => words.filter(test).length / words.length;
    expect(hasRepeat.chance).toBeCloseTo(
      share((word) => new Set(word).size < 5 === hasRepeat.value),
      9,
    );
    expect(letter.chance).toBeCloseTo(
      Math.max(...words.map(([first]) => share((word) => word[0] === first))),
      9,
    );
  });

  it('describe the hidden word itself in practice', () => {
    const [word] = ask('reveal', '', original, { seed: 7 });
    expect(ask('answerClues', '', original, { seed: 7 })[0].letter).toEqual({
      value: word[0],
      chance: 1,
    });
  });
});

describe('a review', () => {
  it('has scores as the docs define them', () => {
    const skillAfterOpener = (...rows) => skillOf([{ cost: 2 }, ...rows]);
    expect([0, 1 / 3, 2 / 3, -0.2].map((cost) => skillAfterOpener({ cost }))).toEqual([100, 50, 25, 100]);
    expect(skillAfterOpener({ cost: 0 }, { cost: 1 / 3 })).toBe(75);
    expect(skillAfterOpener({ cost: -0.1, risked: true, winChance: 0.8, bestWinChance: 1 })).toBe(80);
    expect([-1, -0.5, 0, 0.5, 1].map(luckScoreOf)).toEqual([10, 25, 50, 75, 90]);
  });

  it('lists the words left, and splits as a plain count does', () => {
    fc.assert(
      fc.property(wordsOf(3, 8, 25), (words) => {
        const [answer, ...guesses] = words.slice(0, 4);
        const { rows } = ask(
          'review',
          '',
          { dict: 'words', length: 3 },
          { guesses, answers: [answer], effort: 0.2 },
          newEngine({ words }, { cacheMegabytes: 0.5 }),
        );
        let before = words;
        for (const { wordsLeft, split, alternatives, ...attempt } of rows) {
          for (const { word, groupCount } of [split, ...alternatives])
            expect(groupCount).toBe(new Set(before.map((each) => feedbackFor(word, each).join())).size);
          before = before.filter((word) => fits(word, [attempt]));
          expect(wordsLeft.toSorted()).toEqual(before.toSorted());
        }
      }),
      { numRuns: 30 },
    );
  });

  it('is shared with its number, scores and words left, as a result that can be pasted', () => {
    const summary = shareSummary(review('crane moist pound hound', { ...original, puzzle: '1234' }));
    expect(summary).toBe(
      'Wordle 1,234 4/6\nSkill 57, luck ≈66\n⬛⬛⬛🟩⬛ 58 left\n⬛🟩⬛⬛⬛ 7 left\n⬛🟩🟩🟩🟩 4 left\n🟩🟩🟩🟩🟩',
    );
    expect(parseShare(summary, alphabet)).toMatchObject({ puzzle: 1234, rows: { length: 4 }, notes: [] });
  });

  it('of several boards is an estimate that adds up, and finds the solver about as lucky as not', () => {
    const options = { ...original, boards: 4 };
    const reviews = Array.from({ length: 20 }, (_, seed) => {
      const answers = ask('reveal', '', options, { seed });
      const { rows } = ask('solve', '', options, { answers, guesses: [] });
      return review(rows.map(({ guess }) => guess).join(' '), options, answers);
    });
    for (const { rows, bestExpected, totalCost, totalLuck, skill } of reviews) {
      expect(bestExpected + totalCost - totalLuck).toBeCloseTo(rows.length, 9);
      expect([rows[1].estimate, rows[1].winChance, skill > 90]).toEqual([true, undefined, true]);
    }
    expect(
      Math.abs(reviews.reduce((sum, { totalLuck }) => sum + totalLuck, 0) / reviews.length),
    ).toBeLessThan(0.4);
  });
});

describe('the one box', () => {
  const squares = (words, answer) => formatGrid(words.split(' ').map((word) => feedbackFor(word, answer)));
  const won = `Wordle 1,234 3/6*\n\n${squares('crane pound hound', 'hound')}`;
  const missed = 'found bound mound round sound wound';
  const lost = `Wordle 1,234 X/6\n${squares(missed, 'hound')}`;
  const read = (game, more) => submitReview(setupOf(), { ...BLANK_REVIEW_FORM, game, ...more }, {}).request;

  it.each([
    'crane pound hound',
    ' CRANE, Pound;\r\nhound ',
    'crane:---g- pound:-gggg hound:ggggg',
    'crane bbbgb pound bgggg hound ggggg',
    `${won}\ncrane pound hound`,
    `Crane\nPound\nHound\n\nSarah: ${won}\nphew, close!`,
    'Wordle 1,234 3/6\n⬛⬛⬛🟩⬛ CRANE\n⬛🟩🟩🟩🟩 POUND\n🟩🟩🟩🟩🟩 HOUND',
  ])('reads %j', (game) =>
    expect(read(game)).toMatchObject({ kind: 'review', guesses: ['crane', 'pound', 'hound'] }),
  );

  it('takes the puzzle and the mode from a result, and the boards from its shape', () => {
    expect(read(`${won} crane pound hound`).setup).toMatchObject({
      puzzle: { mode: 'hard', date: '2024-11-04' },
    });
    const dordle = read('⬛⬛⬛⬛🟩 🟩🟩🟩🟩🟩\n🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛\nhound vivid');
    expect([dordle.answers, dordle.setup.game.boards]).toEqual([['vivid', 'hound'], 2]);
  });

  it('never takes the last word of a lost game for its answer', () => {
    expect(read(`${lost}\n${missed} hound`)).toMatchObject({ guesses: { length: 6 }, answers: ['hound'] });
    expect(() => ask('review', '', {}, read(`${lost}\n${missed}`))).toThrow('its answer is needed');
  });

  it('gives the likeliest words for a result with only its answer', () =>
    expect(read(won, { answer: 'Hound' })).toMatchObject({ kind: 'inferGuesses', answer: 'hound' }));

  it.each([
    [won, 'Add the words that you played'],
    [`${won}\ncrane hound`, '3 words of 5 letters'],
    [`${won}\ncrane moist pound hound`, 'has 3 rows, but 4 words'],
    [`${won}\npound crane hound`, 'POUND does not give the colours of row 1'],
    [`${won}\n${won}`, 'holds 2 results'],
    ['crane:--y', 'has 3 tiles'],
    [' ', 'Give the words'],
  ])('refuses %j', (game, cause) => expect(() => read(game)).toThrow(cause));
});

it("estimates the words left behind a friend's squares", () => {
  const grid = attemptsOf('crane:---g- pound:-gggg hound:ggggg').map(({ feedback }) => feedback);
  const [rows] = ask('inferGuesses', '', original, { grids: [grid], answer: 'hound', shown: 3 }).grids;
  // With those very words it was 58 and 6.
  expect(rows[0].left).toSatisfy((left) => left > 29 && left < 116);
  expect(rows[1].left).toSatisfy((left) => left > 3 && left < 8);
});
