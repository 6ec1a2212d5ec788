import fc from 'fast-check';
import { expect, it } from 'vitest';
import {
  addRow,
  confirmTile,
  correctTile,
  DEFAULT_SETUP,
  doubtsAt,
  firstDoubt,
  formatRow,
  InputError,
  orInputError,
  removeRow,
  screenshotGame,
  startCorrections,
  TILES,
} from '../src/index.ts';
import { rowsOf } from './support.ts';

const read = (text, doubts = []) =>
  startCorrections(rowsOf(text).map((row, i) => ({ ...row, doubts: doubts[i] ?? [] })));
const keyed = (start, ...keys) =>
  keys.reduce((now, key) => correctTile(now, TILES.includes(key) ? { tile: key } : { letter: key }), start);
const at = (corrections, row, place, board = 0) => ({ ...corrections, spot: { row, board, place } });
const textOf = ({ rows }) => rows.map(formatRow).join(' ');
const gameOf = ({ rows }) => screenshotGame(DEFAULT_SETUP, rows);

it.each([
  ['a', 'present', { letter: false, tile: true }],
  ['present', 'a', { letter: true, tile: false }],
])('an unsure tile given %s stays chosen and unsure until it is given %s', (first, second, left) => {
  const start = read('crone:----- moist:-----', [[2], [4]]);
  const half = keyed(start, first);
  expect([half.spot, doubtsAt(half.rows, half.spot)]).toEqual([start.spot, left]);
  const whole = keyed(half, second);
  expect([textOf(whole), whole.spot]).toEqual(['crane:--y-- moist:-----', { row: 1, board: 0, place: 4 }]);
  const confirmed = confirmTile(whole);
  expect([textOf(confirmed), firstDoubt(confirmed.rows)]).toEqual([textOf(whole), undefined]);
});

it('a letter is settled for all boards, and a colour for its own', () => {
  const { rows, spot } = keyed(read('crone:-----,-----', [[2]]), 'a', 'correct');
  expect([spot, doubtsAt(rows, spot)]).toEqual([
    { row: 0, board: 1, place: 2 },
    { letter: false, tile: true },
  ]);
});

it('a colour that the answer does not give is named, and can be mended', () => {
  const wrong = keyed(read('plain:----y snort:ggggg', [[2]]), 'present');
  expect(() => gameOf(wrong)).toThrow(/1.*PLAIN.*SNORT/);
  expect(gameOf(keyed(wrong, 'absent')).outcome).toBe('won');
});

it('a row is added by its letters and then its colours, and removed again', () => {
  const added = addRow(read('hound:ggggg'), 0);
  expect(() => gameOf(added)).toThrow(InputError);
  const filled = keyed(added, ...'crane', 'absent', 'absent', 'absent', 'correct', 'absent');
  expect([gameOf(filled).text, firstDoubt(filled.rows)]).toEqual(['crane:---g-\nhound:ggggg', undefined]);
  expect(textOf(removeRow(filled))).toBe('hound:ggggg');
});

it('a board that a correction opens again gets unsure tiles on its later rows', () => {
  const opened = keyed(at(read('crane:-----,ggggg moist:-----'), 0, 4, 1), 'absent');
  expect([textOf(opened), firstDoubt(opened.rows)]).toEqual([
    'crane:-----,gggg- moist:-----,-----',
    { row: 1, board: 1, place: 0 },
  ]);
});

it('any corrections give a game or a message', () => {
  const choose = (row, board, place) => (now) => {
    const spot = { row: row % now.rows.length, board: board % now.rows[0].feedback.length, place };
    return now.rows[spot.row].feedback[spot.board] ? { ...now, spot } : now;
  };
  const step = fc.oneof(
    fc.tuple(fc.nat(5), fc.nat(1), fc.nat(4)).map((spot) => choose(...spot)),
    fc.constantFrom('a', 'g', ...TILES).map((key) => (now) => keyed(now, key)),
    fc.nat(5).map((row) => (now) => addRow(now, row % (now.rows.length + 1))),
    fc.constantFrom(confirmTile, removeRow),
  );
  const start = fc.constantFrom(
    'plain:----y snort:ggggg',
    'crane:ggggg,---g- hound:ggggg',
    'crane:gggg-,gggg-',
  );
  fc.assert(
    fc.property(start, fc.array(step, { maxLength: 30, size: 'max' }), (text, steps) => {
      steps.reduce(
        (before, each) => {
          const now = each(before);
          const game = orInputError(() => gameOf(now));
          expect(game instanceof InputError || game.entry.rows.length === now.rows.length).toBe(true);
          if (now.spot) expect(now.rows[now.spot.row].feedback[now.spot.board]).toHaveLength(5);
          return now;
        },
        read(text, [[2]]),
      );
    }),
  );
});
