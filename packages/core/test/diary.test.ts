import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addDays,
  addGames,
  DAILY_SERIES,
  describeImport,
  isWonGame,
  keepGame,
  setupOf,
  storedDiary,
  withoutGame,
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
const read = (text, order) =>
  parseDiaryFile('file', bytesOf(text), { today: '2040-01-01', dateOrder: order });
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
      answers: isWon ? [rest.guesses.at(-1)] : day % 2 ? ['hound'] : [],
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
    '-- Jan 31, 2026 (1687)\nCRANE\nHOUND\n',
    '2026-01-31 crane\nhound',
    '2026-01-31 #1687 crane hound 2/6',
    'date,words,won\n2026-01-31,crane hound,1',
  ])('%j is read', (text) => expect(read(text).games).toEqual([game('2026-01-31', 'crane hound')]));

  const SIX = 'crane pound bound found sound mound';

  it.each([
    `date,words,result\n2026-01-31,${SIX},X`,
    `Date;Score;Words\n2026-01-31;x/6;${SIX}`,
    `date,words,guesses\n2026-01-31,${SIX},7`,
    `date,words,Won?\n2026-01-31,${SIX},no`,
    `date,words,outcome\n2026-01-31,${SIX},Lost`,
    `2026-01-31 ${SIX} X`,
    `2026-01-31 X/6 ${SIX}`,
    `2026-01-31 ${SIX} - lost`,
  ])('%j is a loss', (text) => {
    expect(read(text).games).toEqual([game('2026-01-31', SIX, { answers: [] })]);
    expect(isWonGame(read(text).games[0])).toBe(false);
  });

  it('take a full game for a win only where something says so', () => {
    const { games, notes } = read(`2026-01-29 ${SIX} (hound)\n2026-01-30 ${SIX} 6/6\n2026-01-31 ${SIX}`);
    expect(games.map(({ answers }) => answers)).toEqual([['hound'], ['mound']]);
    expect(notes).toMatchObject([{ code: 'unclear-results', lines: [3] }]);
  });

  it.each(['crane hound,4,', 'crane hound,X,hound', 'crane hound,won,mound', 'crane hound,meh,', '(374),,'])(
    'skip %j, whose parts disagree or are not understood',
    (row) =>
      expect(read(`date,words,result,answer\n2026-01-30,crane hound,2,\n2026-01-31,${row}`)).toMatchObject({
        games: [{ date: '2026-01-30' }],
        notes: [{ code: 'skipped', count: 1 }],
      }),
  );

  it.each([
    '2026-01-31 crane hound\ntough today',
    '2026-01-31 crane hound\nlucky',
    '2026-01-31\ncrane\nhound\n\nlucky',
  ])('take no remark for a guess in %j', (text) =>
    expect(read(text)).toMatchObject({ games: [game('2026-01-31', 'crane hound')], notes: [{ count: 1 }] }),
  );

  it('leave out the days that are still to come', () => {
    expect(read('2040-01-01 crane hound\n2040-01-02 crane hound')).toMatchObject({
      games: [{ date: '2040-01-01' }],
      notes: [{ code: 'future-games', dates: ['2040-01-02'] }],
    });
    expect(() => read(formatDiary([game('2040-01-02', 'hound')]))).toThrow('still to come');
  });

  it('are never stored larger than they can be read', () => {
    const long = game('2026-01-31', 'abcdefghijklmno '.repeat(50).trim(), { answers: [] });
    expect(read(storedDiary([long])).games).toEqual([long]);
    expect(() => storedDiary(Array(25_000).fill(long))).toThrow('20 MB');
  });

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
    ['date,answer\n2026-01-30,mound\n2026-01-31,hound', 'like a list of answers'],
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

it('drops neither of two games of one day', () => {
  const both = [game('2026-01-30', 'hound'), game('2026-01-30', 'crane hound')];
  const next = game('2026-01-31', 'hound');
  expect(addGames(both, [next, both[1]]).diary).toEqual([...both, next]);
  expect(withScores(both, [{ ...both[1], scores }])).toEqual([both[0], { ...both[1], scores }]);
  expect(withoutGame(both, both[0])).toEqual([both[1]]);
  expect(statsOf([game('2026-01-29', 'hound'), ...both, next], '2026-01-31').streak).toBe(3);
});

it('names every day that clashes, and replaces those games only when told to', () => {
  const days = ['2026-01-29', '2026-01-30', '2026-01-31'];
  const [own, others] = ['hound', 'crane hound'].map((words) => days.map((day) => game(day, words)));
  expect(describeImport(addGames(own, others), { games: others }).match(/\d{4}-\d\d-\d\d/g)).toEqual(days);
  expect(addGames(own, others).diary).toEqual(own);
  expect(addGames(own, others, true)).toEqual({ diary: others, added: 3, clashes: [] });
});

it('gives a loss its answer when that becomes known', () => {
  const lost = game('2026-01-31', 'crane moist');
  expect(addGames([{ ...lost, answers: [] }], [lost])).toEqual({ diary: [lost], added: 0, clashes: [] });
});

it('moves a game to the day that it is given later, once the player agrees', () => {
  const today = '2026-01-31';
  const keep = (diary, puzzle, replaces) =>
    keepGame(
      diary,
      { setup: setupOf({ date: today, puzzle }), guesses: ['hound'], answers: ['hound'] },
      { today, replaces },
    );
  const { diary } = keep([]);
  expect(keep(diary, '2026-01-30')).toMatchObject({ diary, misdated: { date: today } });
  expect(keep(diary, '2026-01-30', true).diary).toEqual([game('2026-01-30', 'hound')]);
  expect(() => keep(diary, '2026-02-01')).toThrow('still to come');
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
