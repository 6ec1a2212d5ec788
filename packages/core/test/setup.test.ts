import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  changeSetup,
  foreignListOf,
  formatLink,
  GAME_NAMES,
  gameNameOf,
  InputError,
  LIST_NAMES,
  MODES,
  optionsOf,
  orInputError,
  parseLink,
  setupOf,
} from '../src/index.ts';
import { ask, candidatesOf } from './support.ts';

const anyOptions = fc.record(
  {
    game: fc.constantFrom(...GAME_NAMES),
    absurdle: fc.boolean(),
    boards: fc.integer({ min: 1, max: 8 }),
    mode: fc.constantFrom(...MODES),
    maxGuesses: fc.integer({ min: 1, max: 50 }),
    startsWith: fc.constantFrom('s', 'ø'),
    length: fc.constantFrom(4, 5, 6),
    list: fc.constantFrom(...LIST_NAMES),
    strategy: fc.constantFrom('optimal', 'entropy'),
  },
  { requiredKeys: [] },
);
const legalOptions = anyOptions.filter(
  (options) => !(orInputError(() => setupOf(options)) instanceof InputError),
);

describe('a setup', () => {
  it('comes back from its options and from its link', () => {
    fc.assert(
      fc.property(legalOptions.map(setupOf), (setup) => {
        expect(setupOf(optionsOf(setup))).toEqual(setup);
        expect(parseLink(formatLink({ setup }))).toMatchObject({ setup, problems: [] });
      }),
    );
  });

  it('takes any change that is legal by itself, and keeps all that can stay', () => {
    fc.assert(
      fc.property(legalOptions.map(setupOf), legalOptions, (setup, change) => {
        const { game, absurdle, ...plain } = change;
        const changed = changeSetup(setup, change);
        expect(optionsOf(changed)).toMatchObject(plain);
        // Wordle on another language's list goes by that game's name.
        if ((game ?? absurdle) && !(game === 'wordle' && foreignListOf(changed)))
          expect(gameNameOf(changed)).toBe(game ?? 'absurdle');
        expect(changed.rules.maxGuesses).toBe(change.maxGuesses ?? setup.rules.maxGuesses);
        expect(changeSetup(setup, {})).toEqual(setup);
      }),
    );
  });

  it.each([
    [{ boards: 4 }, { mode: 'hard' }, { mode: 'hard' }],
    [{ mode: 'hard', list: 'knuth' }, { game: 'dordle' }, { boards: 2, list: 'knuth' }],
    [{ game: 'absurdle', mode: 'hard' }, { strategy: 'entropy' }, { strategy: 'entropy', mode: 'hard' }],
    [{ game: 'absurdle' }, { game: 'wordle' }, {}],
    [{ list: 'knuth' }, { length: 7 }, { length: 7 }],
    [{ length: 7 }, { list: 'knuth' }, { list: 'knuth' }],
  ])('%j changed by %j is %j', (before, change, after) => {
    expect(changeSetup(setupOf(before), change)).toEqual(setupOf(after));
  });

  it('is read alike from values and from text', () => {
    expect(setupOf({ game: ' Quordle', length: '6', startsWith: 'S' })).toEqual(
      setupOf({ boards: 4, length: 6, startsWith: 's' }),
    );
    expect(parseLink('?game=absurdle').setup).toEqual(parseLink('?absurdle=1').setup);
    expect(['?game=wordle', '?utm_source=chat'].map((link) => parseLink(link).isBlank)).toEqual([
      false,
      true,
    ]);
  });

  it.each([
    [{ game: 'quordle', boards: 2 }, 'Quordle is played with boards 4, not 2.'],
    [{ game: 'dordle', absurdle: true }, 'A game is either Dordle or Absurdle.'],
    [{ game: 'octordle', mode: 'hard' }, 'There is no hard mode with several boards.'],
    [{ game: 'nonesuch' }, 'There is no game "nonesuch". Choose from wordle'],
    [{ boards: 1.5 }, 'A game has 1 to 8 boards.'],
    [{ startsWith: 'st' }, 'Give one letter'],
  ])('is refused for %j', (options, message) => expect(() => setupOf(options)).toThrow(message));
});

describe('a given first letter', () => {
  const options = { list: 'original', startsWith: 'q' };

  it('holds for the answers, the suggestions and the fallback', () => {
    expect(candidatesOf('', options)).toEqual(
      candidatesOf('', { list: 'original' }).filter((word) => word[0] === 'q'),
    );
    expect(
      ask('rank', '', options)
        .suggestions.map(({ word }) => word[0])
        .join(''),
    ).toBe('qqqqq');
    expect(candidatesOf('guest:-ggg-', { startsWith: 'q' })).toContain('queso');
    expect(candidatesOf('guest:-ggg-', { startsWith: 'z' })).toEqual([]);
  });

  it('is enforced in practice, and noted otherwise', () => {
    expect(() => ask('move', '', options, { guess: 'crane', seed: 1 })).toThrow(
      'CRANE does not start with Q.',
    );
    expect(ask('survey', 'crane:-----', options).notes).toEqual([
      'CRANE does not start with Q, but is taken as played.',
    ]);
  });
});
