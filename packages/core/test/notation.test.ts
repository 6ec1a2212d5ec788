import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatFeedback,
  formatLink,
  formatRow,
  modeOf,
  NOTATIONS,
  parseLink,
  parseRows,
  parseShare,
  setupOf,
} from '../src/index.ts';
import { alphabet, rowsOf, tilesOf, wordOf } from './support.ts';

const read = (text, options) =>
  parseRows(text, { alphabet, ...options })
    .rows.map(formatRow)
    .join(' ');

function written(guess, feedback, notation) {
  const spelled = (absent) =>
    [...guess]
      .map(
        (letter, place) =>
          ({ absent: absent(letter), present: letter, correct: letter.toUpperCase() })[feedback[place]],
      )
      .join('');
  if (notation === 'inline') return spelled((letter) => `/${letter}`);
  return `${guess}:${notation === 'letters' ? spelled(() => '.') : formatFeedback(feedback, notation)}`;
}

describe('rows', () => {
  it.each([
    'arose:---yg',
    'arose:BBBYG',
    'arose:...sE',
    'arose:...yY',
    'arose:00012',
    'arose:⬛⬛⬛🟨🟩',
    '/a/r/osE',
    'AROSE=xxxyg',
    'arose ---yg',
    '  Arose :\t___yg  ',
    'arose ⬜\uFE0F⬜\uFE0F⬜\uFE0F🟦🟧',
    'arose ⬛ ⬛ ⬛ 🟨 🟩',
    'arose:—-yg',
    'arose:…sE',
    'arose:Bbbyg',
    'arose:---sE',
    'arose,---yg',
    '"arose:---yg",',
  ])('reads %s', (text) => expect(read(text)).toBe('arose:---yg'));

  it.each([
    'crane:--y-- moist:g----',
    'crane:--y--, moist:g----',
    'crane --y--, moist g----',
    'crane:--y--+moist:g----',
    'crane --y--\r\n\r\nmoist g----\n',
    'crane:00100;moist:g----',
  ])('separates the rows of %j', (text) => expect(read(text)).toBe('crane:--y-- moist:g----'));

  it.each(NOTATIONS)('round-trips %s', (notation) => {
    fc.assert(
      fc.property(wordOf(5, 'agybñж'), tilesOf(5), (guess, feedback) => {
        expect(parseRows(written(guess, feedback, notation), { alphabet, notation }).rows).toEqual([
          { guess, feedback: [feedback] },
        ]);
      }),
    );
  });

  it.each(['crane:..Y..', 'crane:YYYYY', 'great:g....'])('never guesses what %s means', (text) => {
    expect(() => read(text)).toThrow(/could mean .* \(colors\) or /);
  });

  it('lets the other rows, or the option, decide', () => {
    expect(read('crane:..Y.. moist:y...Y')).toBe('crane:--g-- moist:y---g');
    expect(read('crane:..Y.. moist:BBGBB')).toBe('crane:--y-- moist:--g--');
    expect(read('crane:..Y..', { notation: 'yes' })).toBe('crane:--g--');
  });

  it('reads equations', () => {
    expect(read('12+35=47:gg--y-g- 10-4*2=2=00120021')).toBe('12+35=47:gg--y-g- 10-4*2=2:--yg--gy');
  });

  it('reads several boards, with or without a place for the solved ones', () => {
    const expected = 'crane:ggggg,--y-- moist:,g----';
    for (const second of ['moist:,g----', 'moist:g----', 'moist:ggggg,g----'])
      expect(read(`crane:ggggg,--y-- ${second}`)).toBe(expected);
  });

  it.each([
    ['crane', /has no feedback/],
    ['crane moist', /has no feedback/],
    ['crane:--y-', /4 tiles, but CRANE has 5/],
    ['crane:--q--', /Cannot read/],
    ['cr4ne:-----', /not a word/],
    ['crane:----- cranes:------', /6 letters/],
    ['crane:ggggg moist:-----', /after the game was won/],
    ['crane:-----,----- moist:-----', /2 boards are open/],
    ['crane:----- '.repeat(51), /at most 50 rows/],
  ])('explains what is wrong with %s', (text, message) => expect(() => read(text)).toThrow(message));
});

describe('share text', () => {
  it.each(['1,234', '1.234', '1 234', '1\u202f234', '1234', '1,234 🎉'])('reads the number %s', (number) => {
    expect(parseShare(`Wordle ${number} 4/6*\n\n⬛🟨⬛⬛⬛`, alphabet)).toMatchObject({
      puzzle: 1234,
      hard: true,
      lost: false,
    });
  });

  it.each(['X', 'x', '💀', '-'])('reads %s/6 as a loss, as in a chat', (mark) => {
    expect(parseShare(`Wordle 1,234 ${mark}/6\n\n⬛🟨⬛⬛⬛`, alphabet)).toMatchObject({
      puzzle: 1234,
      lost: true,
    });
  });

  it('reads every kind of square, among chat', () => {
    const text = [
      '[09:14] Got there 🟩 in the end',
      'Wordle 987 X/6',
      ':black_large_square::large_yellow_square::white_large_square::green_square::large_green_square: crane',
      '⬜\uFE0F🟦⬜\uFE0F🟧🟧 14 words left',
      ':blue_square::orange_square::yellow_square:⬛⬛ so close, right there',
      'see you tomorrow',
    ].join('\r\n');
    const { rows, lost } = parseShare(text, alphabet);
    expect(lost).toBe(true);
    expect(rows.map(({ feedback, guess }) => [formatFeedback(feedback[0]), guess])).toEqual([
      ['-y-gg', 'crane'],
      ['-y-gg', undefined],
      ['ygy--', undefined],
    ]);
  });

  it('refuses two results, and ragged rows', () => {
    expect(() => parseShare('Wordle 1 1/6\n🟩🟩🟩🟩🟩\nWordle 2 1/6\n🟩🟩🟩🟩🟩', alphabet)).toThrow(
      /one at a time/,
    );
    expect(() => parseShare('⬛⬛⬛⬛⬛\n🟩🟩🟩🟩', alphabet)).toThrow(/Row 2 has 4 squares/);
  });
});

describe('links', () => {
  it('keeps the documented form', () => {
    const game = {
      setup: setupOf({ list: 'original' }),
      rows: rowsOf('crane:--y-y moist:-----'),
      refused: [],
    };
    expect(formatLink(game)).toBe('?attempts=crane:--y-y+moist:-----&list=original');
    expect(parseLink(formatLink(game))).toMatchObject({ ...game, problems: [] });
  });

  it('round-trips other games', () => {
    const game = {
      setup: setupOf({ length: 4, boards: 2, maxGuesses: 9 }),
      rows: rowsOf('niño:gggg,--y- tear:,y---'),
      refused: ['abcd'],
    };
    expect(parseLink(formatLink(game))).toMatchObject({ ...game, problems: [] });
  });

  it('keeps rows that an edit has put after a win', () => {
    const rows = [...rowsOf('crane:ggggg'), ...rowsOf('moist:-----')];
    expect(parseLink(formatLink({ setup: setupOf(), rows })).rows).toEqual(rows);
  });

  it('keeps what it can of a damaged link', () => {
    const { rows, setup, problems } = parseLink('?attempts=crane:--y-y+moi&list=nonesuch&mode=hard');
    expect(rows.map(formatRow)).toEqual(['crane:--y-y']);
    expect(modeOf(setup)).toBe('hard');
    expect(problems).toHaveLength(2);
  });
});
