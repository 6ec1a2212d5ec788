import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  changeSetup,
  formatLink,
  GAME_NAMES,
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

  it('takes a change whole or refuses it, and is always legal afterwards', () => {
    fc.assert(
      fc.property(legalOptions.map(setupOf), legalOptions, (setup, change) => {
        expect(changeSetup(setup, {})).toEqual(setup);
        const changed = orInputError(() => changeSetup(setup, change));
        if (changed instanceof InputError) return void expect(changed.code).toBe('bad-option');
        const { game, absurdle, ...plain } = change;
        expect(optionsOf(changed)).toMatchObject(plain);
        if (game ?? absurdle) expect(changed.game.name).toBe(game ?? 'absurdle');
        expect(setupOf(optionsOf(changed))).toEqual(changed);
      }),
    );
  });

  it('takes any game that is picked by name', () => {
    fc.assert(
      fc.property(legalOptions.map(setupOf), fc.constantFrom(...GAME_NAMES), (setup, game) => {
        expect(changeSetup(setup, { game }).game.name).toBe(game);
      }),
    );
  });

  it.each([
    [{ mode: 'hard', list: 'knuth' }, { game: 'dordle' }, { boards: 2, list: 'knuth' }],
    [{ mode: 'hard', opener: 'crane' }, { game: 'termo' }, { game: 'termo' }],
    [{ game: 'termo', opener: 'serão' }, { game: 'dordle' }, { game: 'dordle' }],
    [{ game: 'absurdle' }, { game: 'wordle' }, {}],
    [{}, { boards: 4 }, { game: 'quordle' }],
    [{ list: 'knuth' }, { length: 7 }, { length: 7 }],
    [{ length: 7 }, { list: 'knuth' }, { list: 'knuth' }],
  ])('%j changed by %j is %j', (before, change, after) => {
    expect(changeSetup(setupOf(before), change)).toEqual(setupOf(after));
  });

  it.each([
    [{ boards: 4 }, { mode: 'hard' }],
    [{ game: 'absurdle' }, { strategy: 'entropy' }],
    [{ game: 'palabra' }, { length: 10 }],
  ])('%j refuses %j rather than become another game', (before, change) => {
    expect(() => changeSetup(setupOf(before), change)).toThrow(InputError);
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
    expect(() => ask('move', '', options, { guess: 'crane', seed: 1 })).toThrow('start with Q');
    expect(ask('summary', 'crane:-----', options).objections).toEqual([
      { code: 'wrong-first-letter', word: 'crane', letter: 'q' },
    ]);
  });
});
