import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addDays,
  decodeFeedback,
  describeConflict,
  encodeFeedback,
  feedbackFor,
  fits,
  formatChance,
  formatFeedback,
  lastFinishedDate,
  modeViolation,
  parseWord,
  quote,
} from '../src/index.ts';
import { findConflict } from '../src/rules/conflict.ts';
import { alphabet, attemptsOf, candidatesOf, tilesOf, wordOf } from './support.ts';

describe('feedback', () => {
  it.each([
    ['geese', 'enemy', '-yg--'],
    ['funny', 'puffy', 'yg--g'],
    ['speed', 'abide', '--y-y'],
    ['NIÑEZ', 'SEÑOR', '--gy-'],
    ['NIÑEZ'.normalize('NFD'), 'señor', '--gy-'],
  ])('%s against %s is %s', (guess, answer, expected) => {
    expect(formatFeedback(feedbackFor(parseWord(guess, alphabet), parseWord(answer, alphabet)))).toBe(
      expected,
    );
  });

  it('survives encoding', () => {
    fc.assert(
      fc.property(
        tilesOf(15),
        (tiles) => void expect(decodeFeedback(encodeFeedback(tiles), 15)).toEqual(tiles),
      ),
    );
  });

  it('reads an absent copy as an exact count', () => {
    const words = candidatesOf('sassy:yyg-g');
    expect(words).toContain('essay');
    expect(words.every((word) => word.split('s').length === 3)).toBe(true);
  });
});

describe('modes', () => {
  const attempts = attemptsOf('cacti:ggyy-');

  it('hard mode counts letters and allows a repeat', () => {
    expect(modeViolation('hard', 'catch', attempts)).toBeUndefined();
    expect(modeViolation('hard', 'cacti', attempts)).toBeUndefined();
    expect(modeViolation('hard', 'caput', attempts)).toEqual({
      code: 'missing-letter',
      letter: 'c',
      count: 2,
    });
    expect(modeViolation('hard', 'tacit', attempts)).toEqual({ code: 'moved-letter', letter: 'c', place: 0 });
  });

  it('strict mode wants every tile to fit', () => {
    expect(modeViolation('strict', 'catch', attempts)).toBeUndefined();
    expect(modeViolation('strict', 'cacti', attempts)).toMatchObject({ code: 'misfit' });
  });
});

describe('conflicts', () => {
  it('names the letter and only the rows concerned', () => {
    const conflict = findConflict(attemptsOf('crane:----- humid:----- slate:----g'));
    expect(describeConflict(conflict, alphabet)).toBe(
      'Rows 1 (CRANE) and 3 (SLATE) conflict: E is grey, but also green or yellow.',
    );
    expect(conflict.tiles).toEqual([
      { row: 0, place: 4 },
      { row: 2, place: 4 },
    ]);
  });

  it('finds one exactly when no string fits', () => {
    const letters = [...'abcz'];
    const strings = letters.flatMap((a) =>
      letters.flatMap((b) => letters.flatMap((c) => letters.map((d) => a + b + c + d))),
    );
    const attempt = fc.record({ guess: wordOf(4, 'abc'), feedback: tilesOf(4) });
    fc.assert(
      fc.property(fc.array(attempt, { minLength: 1, maxLength: 2 }), (attempts) => {
        expect(findConflict(attempts) === undefined).toBe(strings.some((word) => fits(word, attempts)));
      }),
      { numRuns: 1500 },
    );
  });
});

describe('text', () => {
  it('keeps one tile a letter in every case', () => {
    expect(alphabet.display('größe')).toBe('GRÖßE');
    expect(alphabet.fold('ΛΟΓΟΣ')).toBe(alphabet.fold('λογος'));
    expect(parseWord('İZMİR', alphabet, 5)).toBe('izmir');
  });

  it('defuses control characters in messages', () => {
    expect(quote('\x1b[2Jboo')).toBe('"\uFFFD[2Jboo"');
  });

  it('never rounds a chance to certainty', () => {
    expect([0, 0.00001, 0.5, 0.996, 0.99999, 1].map(formatChance)).toEqual([
      '0%',
      '<0.1%',
      '50%',
      '99.6%',
      '>99.9%',
      '100%',
    ]);
  });
});

it('the last finished date is over in every time zone', () => {
  expect(lastFinishedDate(new Date('2026-03-10T11:59:59Z'))).toBe('2026-03-08');
  expect(lastFinishedDate(new Date('2026-03-10T12:00:00Z'))).toBe('2026-03-09');
  expect(addDays('2024-02-28', 2)).toBe('2024-03-01');
});
