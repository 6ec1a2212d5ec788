// The store without an engine: what is entered, pasted, undone and linked.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatLink,
  formatRow,
  initialState,
  modeOf,
  parseLink,
  paste,
  setupOf,
  viewOf,
} from '../src/index.ts';
import { reduce } from '../src/session/reducer.ts';
import { reviewRequest } from '../src/session/requests.ts';
import './support.ts';

const pasted = (text) => (state) => paste(state, text.replaceAll(' / ', '\n'));
const typed = (text) => ({ type: 'type', text });
const entered = (text) => [typed(text), { type: 'commit' }];
const chosen = (change) => ({ type: 'options', change });
const [UNDO, REDO] = [{ type: 'undo' }, { type: 'redo' }];
const step = (state, action) => reduce(state, typeof action === 'function' ? action(state) : action);
const after = (...actions) => actions.flat().reduce(step, initialState(setupOf()));
const rowsIn = ({ rows, awaiting }) =>
  [...rows, ...awaiting].map((row) => formatRow({ ...row, guess: row.guess ?? '?' })).join(' ');
const gameOf = ({ setup, rows, awaiting, refused, loss }) =>
  JSON.parse(JSON.stringify({ setup, rows: rowsIn({ rows, awaiting }), ready: rows.length, refused, loss }));

const LOST = `Wordle 1,000 X/6 / ${Array(6).fill('⬛🟩🟩🟩🟩').join(' / ')}`;
const LOST_WORDS = ['found', 'bound', 'mound', 'round', 'sound', 'wound'];
const QUORDLE =
  'Daily Quordle 12 / 2️⃣3️⃣ / 4️⃣1️⃣ / m-w.com/games/quordle/ / ⬜⬜⬜⬜⬜ ⬜⬜⬜🟩⬜ / 🟩🟩🟩🟩🟩 ⬜🟩⬜⬜⬜ / ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩 /  / ⬜⬜🟨⬜⬜ 🟩🟩🟩🟩🟩 / ⬜⬜⬜⬜⬜ ⬛⬛⬛⬛⬛ / 🟨⬜⬜⬜⬜ ⬛⬛⬛⬛⬛ / 🟩🟩🟩🟩🟩 ⬛⬛⬛⬛⬛';

it('after any actions, the link restores the game, and undo then redo changes nothing', () => {
  const small = fc.nat(7);
  const onRow = (make) =>
    fc.tuple(small, small, fc.nat(4)).map(
      ([row, board, place]) =>
        (state) =>
          state.rows.length === 0
            ? UNDO
            : make(row % state.rows.length, board % state.setup.game.boards, place),
    );
  const word = fc.constantFrom('crane', 'moist', 'hound', 'ho', '');
  const action = fc.oneof(
    word.map(typed),
    word.map(entered),
    fc
      .tuple(word, fc.array(fc.constantFrom('ggggg', '-y--g', 'gggg-'), { minLength: 1, maxLength: 4 }))
      .map(([guess, tiles]) => entered(`${guess}:${tiles}`)),
    fc.constantFrom(LOST, QUORDLE, '⬛🟨⬛⬛⬛ / 🟩🟩⬛⬛⬛ moist', 'Wordle 5 1/6* / 🟩🟩🟩🟩🟩').map(pasted),
    fc
      .constantFrom(
        { mode: 'hard' },
        { mode: 'normal' },
        { boards: 2 },
        { boards: 4 },
        { boards: 1 },
        { list: 'original' },
        { maxGuesses: 2 },
      )
      .map(chosen),
    fc.constantFrom('undo', 'redo', 'cancel', 'commit', 'refuse', 'newGame').map((type) => ({ type })),
    onRow((row, board, place) => ({ type: 'cycle', row, board, place })),
    onRow((row) => ({ type: 'edit', row })),
    onRow((row) => ({ type: 'remove', row })),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      actions.flat().reduce((before, each) => {
        const state = step(before, each);
        const linked = parseLink(formatLink(state));
        expect(linked.problems).toEqual([]);
        expect(gameOf(linked)).toEqual(gameOf(state));
        if (viewOf(state).canUndo) {
          const again = step(step(state, UNDO), REDO);
          expect([gameOf(again), again.draft, again.earlier.length]).toEqual([
            gameOf(state),
            state.draft,
            state.earlier.length,
          ]);
        }
        return state;
      }, initialState(setupOf()));
    }),
    { numRuns: 200 },
  );
});

describe('undo', () => {
  const two = [...entered('crane:--y--'), ...entered('moist:-----')];
  it('leaves an option as it was chosen', () => {
    const state = after(two, chosen({ mode: 'hard' }), UNDO);
    expect([rowsIn(state), modeOf(state.setup)]).toEqual(['crane:--y--', 'hard']);
  });
  it('takes back a half-entered row first, unless something was done since', () => {
    expect(after(two, typed('ho'), UNDO)).toMatchObject({ rows: { length: 2 }, draft: { text: '' } });
    const state = after(two, typed('ho'), { type: 'cycle', row: 0, board: 0, place: 0 }, UNDO);
    expect([rowsIn(state), state.draft.text]).toEqual(['crane:--y-- moist:-----', 'ho']);
  });
});

it('a second new game is no step for undo', () => {
  const NEW_GAME = { type: 'newGame' };
  const state = after(
    { type: 'today', today: '2026-01-31' },
    entered('crane:--y--'),
    NEW_GAME,
    NEW_GAME,
    UNDO,
  );
  expect(rowsIn(state)).toBe('crane:--y--');
});

describe('a picked word', () => {
  const picked = (word) => ({ type: 'pick', word });
  const [TAP, ENTER] = [{ type: 'cycle', board: 0, place: 0 }, { type: 'commit' }];
  it.each([
    ['is not saved without a question', [picked('crane'), ENTER], ''],
    ['is saved when that is confirmed', [picked('crane'), ENTER, ENTER], 'crane:-----'],
    [
      'does not take over tapped colours',
      [picked('crane'), TAP, picked('moist'), ENTER, ENTER],
      'moist:-----',
    ],
    ['keeps its own colours', [picked('crane'), TAP, picked('crane'), ENTER], 'crane:y----'],
    [
      'leaves a row that is being edited alone',
      [...entered('crane:y----'), { type: 'edit', row: 0 }, picked('moist'), ENTER, ENTER],
      'crane:y---- moist:-----',
    ],
  ])('%s', (_, actions, rows) => expect(rowsIn(after(actions))).toBe(rows));
});

describe('a second paste', () => {
  it.each([
    ['crane:--y-- moist:-----', 'crane:---y- moist:-----'],
    ['crate:--y-- moist:-----', 'crane:--y-- moist:-----'],
    ['moist:-g--- pound:-gggg', 'crane:---g- moist:-g--- pound:-gggg'],
    ['crane:--y-- hound:ggggg', 'crane:---g- hound:ggggg'],
    ['crane:--y--', 'crane:---y-'],
    ['crane:ggggg,----- moist:,-----', 'crane:gggg-,----- moist:-----,-----'],
  ])('replaces %s with its correction %s', (first, second) => {
    const start = [chosen({ boards: first.includes(',') ? 2 : 1 }), pasted(first)];
    expect(rowsIn(after(start, pasted(second)))).toBe(second);
    expect(rowsIn(after(start, pasted(second), UNDO))).toBe(first);
  });

  it('does so in the terminal too, where it is typed into the row', () => {
    const corrected = 'crane:---y- moist:-----';
    expect(rowsIn(after(entered('crane:--y-- moist:-----'), entered(corrected)))).toBe(corrected);
  });

  it('adds rows with other words', () => {
    const [first, second] = ['crane:---g- moist:-g---', 'pound:-gggg hound:ggggg'];
    expect(rowsIn(after(pasted(first), pasted(second)))).toBe(`${first} ${second}`);
  });
});

it('asks for the colours on a board that an edit reopens', () => {
  const state = after(chosen({ boards: 2 }), entered('crane:ggggg,-----'), entered('moist:--y--'), {
    type: 'cycle',
    row: 0,
    board: 0,
    place: 0,
  });
  expect(viewOf(state).warning).toMatch(/Board 1: Row 2 has no colours/);
});

it('keeps the word of a practice game when the mode changes', () => {
  expect(after({ type: 'newGame', seed: 42 }, chosen({ mode: 'hard' })).practice.seed).toBe(42);
});

describe('a pasted result', () => {
  const RESULT = 'Wordle 1,000 2/6 / ⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩';
  it.each([
    [QUORDLE, '?:-----,---g-,--y--,ggggg ?:ggggg,-g---,-----, ?:,ggggg,y----, ?:,,ggggg,'],
    ['Daily Dordle #0123 1&2/7 / 🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜ / ⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩', '?:ggggg,-y--- ?:,ggggg'],
    ['⬛🟪⬛🟪🟪 / 🟩🟩🟩🟩🟩', '?:-y-yy ?:ggggg'],
    ['crane ⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩 lucky!', 'crane:---g- ?:ggggg'],
    ['⬛⬛⬛🟩⬛ crane / 🟩🟩🟩🟩🟩 hound', 'crane:---g- hound:ggggg'],
    ['Crane: ⬛⬛⬛🟩⬛ / Hound: 🟩🟩🟩🟩🟩', 'crane:---g- hound:ggggg'],
  ])('%s is read', (text, rows) => expect(rowsIn(after(pasted(text)))).toBe(rows));

  it.each([
    `${RESULT} /  / Connections / Puzzle #1 / 🟨🟨🟨🟨 / 🟩🟪🟩🟩`,
    `Connections / Puzzle #1 / 🟨🟨🟨🟨 / 🟩🟪🟩🟩 / ${RESULT}`,
    'Connections / 🟨🟨🟨🟨 / 🟪🟪🟪🟪 / and today / ⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩',
    `${RESULT} / 🟩🟩🟩 well done`,
    'Sarah: ⬛⬛⬛🟩⬛ / Sarah: 🟩🟩🟩🟩🟩',
    'Sarah: ⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩 lucky',
    '⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩 lucky',
  ])('%s is read, with a note on what is left out', (text) => {
    const state = after(pasted(text));
    expect([rowsIn(state), state.notice.message]).toEqual([
      '?:---g- ?:ggggg',
      expect.stringMatching(/Skipped|left out/),
    ]);
  });

  it('never takes a speaker for a guess, or drops a row', () => {
    expect(rowsIn(after(pasted('Sarah: ⬛⬛⬛🟩⬛')))).toBe('?:---g-');
    expect(after(pasted('⬛🟥⬛⬛⬛ / 🟩🟩🟩🟩🟩')).notice.message).toMatch(/Row 1 has a red/);
  });

  it('of another game forgets the words that were skipped', () => {
    expect(after(typed('crane'), { type: 'refuse' }, pasted(QUORDLE)).refused).toEqual([]);
  });

  it('sets the mode either way', () => {
    const hard = pasted(RESULT.replace('/6', '/6*'));
    expect([after(hard), after(hard, pasted(RESULT))].map(({ setup }) => modeOf(setup))).toEqual([
      'hard',
      'normal',
    ]);
  });

  it.each([
    ['crane:---g- / hound:ggggg', 'hound'],
    ['⬛⬛⬛🟩⬛ / 🟩🟩🟩🟩🟩', '?'],
    [RESULT, '?'],
  ])('%s does not repeat the row on the board', (text, word) => {
    expect(rowsIn(after(entered('crane:---g-'), pasted(text)))).toBe(`crane:---g- ${word}:ggggg`);
  });

  it('that was lost asks for the answer, and is then reviewed', () => {
    const game = [pasted(LOST), ...LOST_WORDS.flatMap(entered)];
    expect(viewOf(after(game)).asksForAnswer).toBe(true);
    expect(after(game, entered('crane')).notice.message).toMatch(/does not give the colours of row 1/);
    expect(reviewRequest(after(game, entered('hound')))).toMatchObject({
      guesses: LOST_WORDS,
      answers: ['hound'],
    });
  });
});
