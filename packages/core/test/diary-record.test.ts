// A record that was kept elsewhere: the newspaper's totals and saved games, shared results, and tables of scores.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addContents,
  DAILY_SERIES,
  DIARY_FORMAT,
  formatDiary,
  formatDiaryCsv,
  formatResult,
  keepGame,
  needsScores,
  orInputError,
  parseDiaryFile,
  setupOf,
  statsOf,
  statsOfSeries,
  withScores,
} from '../src/index.ts';
import { bytesOf } from './support.ts';

/** The day of puzzle 1,687. */
const TODAY = '2026-01-31';
const read = (text, options?) => parseDiaryFile('file', bytesOf(text), { today: TODAY, ...options });
const resultsIn = (text, options?) =>
  read(text, options).games.map((game) => `${game.date} ${formatResult(game)}`);
const imported = (...files) =>
  files.reduce(
    (kept, file) => {
      const { diary: games, totals } = addContents(kept, file);
      return { games, totals };
    },
    { games: [] },
  );
const statsAfter = (...files) => statsOfSeries(imported(...files), DAILY_SERIES, TODAY);

const TOTALS = { games: 500, streak: 2, bestStreak: 87, wins: [0, 12, 105, 230, 110, 30] };
const statsJson = (more?) =>
  JSON.stringify({
    gamesPlayed: 500,
    currentStreak: 2,
    maxStreak: 87,
    guesses: { 1: 0, 2: 12, 3: 105, 4: 230, 5: 110, 6: 30, fail: 13 },
    ...more,
  });
const savedGames = (...games) =>
  JSON.stringify({
    states: games.map(([printDate, words, status]) => ({
      printDate,
      data: { boardState: [...words.split(' '), ...Array(6).fill('')].slice(0, 6), status },
    })),
  });

describe('totals', () => {
  it.each([
    statsJson(),
    `{"data":{"stats":${statsJson()}}}`,
    'Played 500, current streak 2, max streak 87, distribution 0,12,105,230,110,30',
    '500\nPlayed\n97\nWin %\n2\nCurrent Streak\n87\nMax Streak\nGUESS DISTRIBUTION\n1\n0\n2\n12\n3\n105\n4\n230\n5\n110\n6\n30',
  ])('are read from %j', (text) => expect(read(text).totals).toEqual({ date: TODAY, ...TOTALS }));

  it.each([
    statsJson({ gamesPlayed: 400 }),
    statsJson({ currentStreak: 88 }),
    'Played 500, current streak 2, max streak 87',
    'Played 500, win % 80, current streak 2, max streak 87, distribution 0 12 105 230 110 30',
  ])('are refused in %j', (text) =>
    expect(orInputError(() => read(text))).toMatchObject({ code: 'bad-file' }),
  );

  it('end on the day of their last win, or on the day that is given', () => {
    expect(read(statsJson({ lastWonDayOffset: 1685 })).totals.date).toBe('2026-01-29');
    expect(read(statsJson(), { date: '2026-01-30' }).totals.date).toBe('2026-01-30');
  });

  it('give way neither to older ones nor to the same file on a later day', () => {
    const [first, again] = ['2026-01-20', TODAY].map((date) => read(statsJson(), { date }));
    const older = read('Played 3, current streak 1, max streak 1, distribution 0 0 1 1 0 0');
    expect(imported(first, again, older).totals).toEqual(first.totals);
    expect(addContents(first, older, true).totals).toEqual(older.totals);
  });

  it('carry a streak on, but not over a missed day', () => {
    const streakAfter = (date) => statsAfter(read(statsJson(), { date }), read(`${TODAY} 4`)).streak;
    expect(['2026-01-29', '2026-01-30', TODAY].map(streakAfter)).toEqual([1, 3, 2]);
  });
});

describe('games without words', () => {
  it.each([
    'date,score\n2026-01-30,4\n2026-01-31,X',
    'Date,Wordle number,Score\n2026-01-30,1686,4\n2026-01-31,1687,7',
    'puzzle,score\n1686,4\n1687,x',
    'Date;Word;Guesses\n30.01.2026;hound;4/6\n31.01.2026;vivid;X/6',
    '2026-01-30 4\n2026-01-31 lost',
    'Wordle 1,686 4/6*\n\nWordle 1,687 X/6',
  ])('are read from %j', (text) => {
    expect(resultsIn(text)).toEqual(['2026-01-30 4/6', '2026-01-31 X/6']);
    expect(read(text).games.flatMap(({ guesses }) => guesses)).toEqual([]);
  });

  it.each(['0', '-', '', '9', '4/8', 'won', '3.5', 'missed'])(
    'are skipped and reported with the score %j',
    (score) =>
      expect(read(`date,guesses\n2026-01-30,4\n2026-01-31,${score}`)).toMatchObject({
        games: [{ date: '2026-01-30' }],
        notes: [{ code: 'skipped', count: 1 }],
      }),
  );

  it('are one player’s in a chat, who has to be named', () => {
    const chat = '[30/01/26, 08:01] Sam: Wordle 1,686 2/6\n[30/01/26, 08:02] Jo: Wordle 1,686 5/6';
    for (const player of [undefined, 'Al'])
      expect(orInputError(() => read(chat, { player }))).toMatchObject({ details: { names: ['Sam', 'Jo'] } });
    expect(resultsIn(chat, { player: 'jo' })).toEqual(['2026-01-30 5/6']);
  });

  it('are left out where one day has two scores and no names', () => {
    const text = 'Wordle 1,686 2/6\n\nWordle 1,686 5/6\n\nWordle 1,687 3/6';
    expect([resultsIn(text), read(text).notes.length]).toEqual([['2026-01-31 3/6'], 1]);
  });

  it('gain their words when that game is saved', () => {
    const finished = { setup: setupOf({ date: TODAY }), guesses: ['crane', 'hound'], answers: ['hound'] };
    const { diary } = keepGame(read(`${TODAY} 2`).games, finished, { today: TODAY });
    expect(diary).toMatchObject([{ guesses: finished.guesses }]);
  });
});

describe('a whole record', () => {
  const files = [
    read(statsJson({ lastWonDayOffset: 1684 })),
    read(
      savedGames(
        ['2026-01-28', 'crane moist hound', 'WIN'],
        ['2026-01-29', 'crane robot', 'WIN'],
        [TODAY, 'crane', 'IN_PROGRESS'],
      ),
    ),
    read('Wordle 1,684 3/6\nWordle 1,685 2/6\nWordle 1,686 5/6'),
    read('date,score\n2026-01-20,X\n2026-01-30,5\n2026-01-31,4'),
  ];

  it('counts no day twice, in whatever order and however often it is imported', () => {
    fc.assert(
      fc.property(fc.shuffledSubarray([...files, ...files], { minLength: 8 }), (order) => {
        expect(statsAfter(...order)).toMatchObject({
          games: 503,
          won: 490,
          streak: 5,
          bestStreak: 87,
          distribution: { 1: 0, 2: 13, 3: 105, 4: 231, 5: 111, 6: 30 },
        });
        expect(imported(...order)).toEqual(imported(...files));
      }),
    );
  });

  it.each([formatDiary, formatDiaryCsv])('comes back whole from %o', (format) => {
    const { games, totals } = imported(...files);
    expect(read(format(games, totals))).toEqual({ games, totals, notes: [] });
    expect(read(format([], totals)).totals).toEqual(totals);
  });

  it('keeps the date of its totals when a spreadsheet puts the month first', () => {
    const table = formatDiaryCsv(files[3].games, { ...TOTALS, date: '2026-01-02' });
    expect(read(table.replace(/2026-01-(\d\d)/g, '1/$1/2026')).totals.date).toBe('2026-01-02');
  });

  it('is damaged if a score passes the limit', () => {
    const text = formatDiary([{ ...files[2].games[0], taken: 9 }]);
    expect(() => DIARY_FORMAT.parse('diary', text)).toThrow('damaged');
  });
});

describe('scores', () => {
  const older = { skill: 40, luck: 50, solver: 3, habits: {} };
  const newer = { ...older, version: 2, skill: 90, typical: 4.5 };
  const [won, lost] = read('2026-01-30 crane hound\n2026-01-31 crane moist X (vivid)').games;

  it('survive a spreadsheet that writes decimal commas', () => {
    const table = formatDiaryCsv([{ ...won, scores: newer }])
      .replaceAll(',', ';')
      .replace('4.5', '4,5');
    expect(read(table).games[0].scores).toEqual(newer);
  });

  it('of an earlier release are not mixed with new ones, and give way to them', () => {
    const diary = [
      { ...won, scores: older },
      { ...lost, scores: newer },
    ];
    expect(statsOf(diary, TODAY)).toMatchObject({ skill: 90, scored: 1, olderScores: 1 });
    expect(diary.map(needsScores)).toEqual([true, false]);
    const rescored = withScores(diary, [{ ...won, scores: newer }]);
    expect(statsOf(withScores(rescored, diary), TODAY)).toMatchObject({ scored: 2, olderScores: 0 });
  });

  it('compare the player with a typical one, with a loss as 7', () => {
    const diary = [won, lost].map((game) => ({ ...game, scores: newer }));
    expect(statsOf(diary, TODAY)).toMatchObject({
      mean: 2,
      meanWithLosses: 4.5,
      typical: { games: 2, you: 4.5, mean: 4.5 },
      trend: [{ typical: { you: 2 } }, { typical: { you: 7 } }],
    });
  });
});
