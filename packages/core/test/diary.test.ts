import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addDays,
  addGames,
  DAILY_SERIES,
  formatDiary,
  formatDiaryCsv,
  gamesOf,
  InputError,
  orInputError,
  parseDiaryFile,
  statsOf,
  withScores,
} from '../src/index.ts';
import { bytesOf, wordsOf } from './support.ts';

const game = (date, words, more) => ({
  date,
  guesses: words.split(' '),
  answers: ['hound'],
  mode: 'normal',
  limit: 6,
  ...more,
});
const read = (text, order) => parseDiaryFile('file', bytesOf(text), order);
const scores = { skill: 80, luck: 40, solver: 3, habits: { chasing: 0.25 } };

const anyDiary = fc
  .array(
    fc.record({
      day: fc.integer({ min: -3000, max: 3000 }),
      guesses: wordsOf(5, 1, 8),
      isWon: fc.boolean(),
      practice: fc.constantFrom(true, undefined),
      mode: fc.constantFrom('normal', 'hard'),
      scores: fc.constantFrom(undefined, scores, { ...scores, habits: {} }),
    }),
  )
  .map((games) =>
    games.map(({ day, isWon, ...rest }) => ({
      ...rest,
      date: addDays('2024-01-01', day),
      limit: 6,
      answers: [isWon ? rest.guesses.at(-1) : 'hound'],
    })),
  )
  .map((games) => addGames([], games).diary);

describe('files', () => {
  it.each([formatDiary, formatDiaryCsv])(
    '%o gives the diary back whole, and adds nothing to it',
    (format) => {
      fc.assert(
        fc.property(anyDiary, (diary) => {
          const { games, notes } = read(format(diary));
          expect([games, notes]).toEqual([diary, []]);
          expect(addGames(diary, games)).toEqual({ diary, added: 0, clashes: [] });
        }),
      );
    },
  );

  it('cut short, give games or a message', () => {
    fc.assert(
      fc.property(anyDiary, fc.constantFrom(formatDiary, formatDiaryCsv), fc.nat(), (diary, format, at) => {
        const text = format(diary);
        expect(orInputError(() => read(text.slice(0, at % text.length)))).toSatisfy(
          (file) => file instanceof InputError || file.games.length <= diary.length,
        );
      }),
    );
  });

  it.each([
    '2026-01-31 crane hound',
    'My Wordles\n\nJan 31, 2026: CRANE, HOUND\r\n',
    'Date;Guess 1;Guess 2;Guess 3;Guesses\n31.01.2026;Crane;Hound;;2',
    'puzzle,answer,words\n"1,687",hound,"crane, hound"',
    'Date\tWords\n1/31/2026\tcrane hound',
  ])('%j is read', (text) => expect(read(text).games).toEqual([game('2026-01-31', 'crane hound')]));

  it('names a line that is no game, and a date that could be two', () => {
    expect(read('2026-01-31 crane hound\n2026-02-01 crane hou').notes).toMatchObject([
      { code: 'skipped', first: [{ line: 2 }] },
    ]);
    expect(() => read('01/02/2026 crane hound')).toThrow('could be 2026-02-01 or 2026-01-02');
    expect(read('01/02/2026 crane hound', 'mdy').games[0].date).toBe('2026-01-02');
  });

  it.each([
    ['{"version":3,"games":[]}', 'newer version'],
    ['{"version":1,"games":[{"date":"2026-01-31"}]}', 'damaged'],
    ['{"dated":{}}', 'not an exported diary'],
    ['hello', 'has no games'],
    ['2021-06-19 cigar\n2021-06-20 rebut', 'like a list of answers'],
  ])('%s is refused', (text, cause) => expect(() => read(text)).toThrow(cause));

  it('keep an equation from becoming a formula in a spreadsheet', () => {
    const diary = [game('2026-01-31', '-1+3=2', { answers: ['-1+3=2'] })];
    expect(formatDiaryCsv(diary)).toContain(`"'-1+3=2"`);
    expect(read(formatDiaryCsv(diary)).games).toEqual(diary);
  });
});

it('a day has one daily game, which later scores join but do not bring back', () => {
  const [first, other] = [game('2026-01-31', 'hound'), game('2026-01-31', 'crane hound')];
  expect(addGames([first], [other, { ...other, practice: true }])).toMatchObject({
    added: 1,
    clashes: [other],
  });
  expect(withScores([first], [{ ...first, scores }])[0].scores).toEqual(scores);
  expect(withScores([], [{ ...first, scores }])).toEqual([]);
});

it('sums up daily games alone, and ends a streak at a loss or a missed day', () => {
  const { diary } = addGames(
    [],
    [
      game('2026-01-09', 'crane hound', { scores }),
      game('2026-01-01', 'hound'),
      game('2026-01-02', 'crane hound'),
      game('2026-01-03', 'crane moist hound', { scores: { ...scores, skill: 60, solver: 4 } }),
      game('2026-01-04', 'found bound mound round sound wound hound'),
      game('2026-01-05', 'crane hound'),
      game('2026-01-08', 'crane hound'),
      game('2026-01-07', 'hound', { practice: true }),
    ],
  );
  const on = (today) => statsOf(gamesOf(diary, DAILY_SERIES), today);
  expect(on('2026-01-10')).toMatchObject({
    games: 7,
    won: 6,
    mean: 2,
    streak: 2,
    bestStreak: 3,
    distribution: { 1: 1, 2: 4, 3: 1, 4: 0, 5: 0, 6: 0 },
    skill: 70,
    versus: { games: 2, you: 2.5, solver: 3.5 },
    habits: [{ habit: 'chasing', games: 2, cost: 0.25 }],
  });
  expect(on('2026-01-11').streak).toBe(0);
  expect(statsOf([], '2026-01-11')).toMatchObject({ games: 0, mean: null, streak: 0 });
});
