// A seeded random walk over the store, with an engine that answers it. WALK_SEED and WALK_STEPS choose another walk.
import { expect, it } from 'vitest';
import {
  failureOf,
  finish,
  formatLink,
  formatRow,
  GAME_NAMES,
  initialState,
  InputError,
  isPending,
  orInputError,
  parseLink,
  paste,
  playRow,
  reduce,
  requestsOf,
  reviewRequest,
  screenshotGame,
  seededRandom,
  setupOf,
  takesInput,
  unlessBad,
  viewOf,
} from '../src/index.ts';
import { newEngine, rowsOf } from './support.ts';

const SEED = Number(process.env.WALK_SEED ?? 1);
const STEPS = Number(process.env.WALK_STEPS ?? 400);
const TODAY = '2026-01-31';

const PASTES = [
  'crane:---g- moist:-g---',
  'crane:--y-- moist:-g--- hound:ggggg',
  'crane:ggggg,----- moist:--y--',
  'Wordle 1,000 2/6*\n⬛⬛⬛🟩⬛\n🟩🟩🟩🟩🟩',
  `Wordle 1,001 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`,
  'Daily Dordle #0123 1&2/7\n🟩🟩🟩🟩🟩 ⬜🟨⬜⬜⬜\n⬛⬛⬛⬛⬛ 🟩🟩🟩🟩🟩',
  '⬛🟨⬛⬛⬛\n🟩🟩⬛⬛⬛ moist',
  'hello, world: 🙂',
];
const PICTURES = ['plain:----y snort:ggggg', 'planet:-y----,g-----', 'pound:-gggg '.repeat(6)];
const OPTIONS = [
  { mode: 'hard' },
  { mode: 'normal' },
  { length: 4 },
  { length: 6 },
  { list: 'original' },
  { maxGuesses: 2 },
  { opener: 'crane moist' },
  { puzzle: '2025-01-01' },
];

/** Each move gives the actions of something that a screen lets the player do in that state. */
function movesFor(random) {
  const below = (count) => Math.floor(random() * count);
  const any = (items) => items[below(items.length)];
  const wordIn = (state) => any(any(viewOf(state).summary?.boards ?? [])?.candidates ?? [])?.word ?? 'maison';
  const tileIn = ({ setup: { game } }) => ({ board: below(game.boards), place: below(game.length) });
  const onRow = (actionFor) => (state) =>
    state.rows.length > 0 ? [actionFor(below(state.rows.length), state)] : [];
  const typing = (actionsFor) => (state) => (takesInput(state) ? actionsFor(state) : []);
  const play = typing((state) => {
    const word = wordIn(state);
    const answers = Array.from({ length: state.setup.game.boards }, () =>
      random() < 0.2 ? word : wordIn(state),
    );
    return [
      { type: 'type', text: state.practice ? word : formatRow(playRow(state.rows, word, answers)) },
      { type: 'commit' },
    ];
  });
  const plain = ['commit', 'commit', 'cancel', 'undo', 'redo', 'refuse', 'hint'].map((type) => () => [
    { type },
  ]);
  const moves = [
    ...plain,
    ...Array(4).fill(play),
    typing((state) => [{ type: 'pick', word: wordIn(state) }]),
    typing((state) => [{ type: 'type', text: wordIn(state).slice(0, below(7)) }]),
    typing(() => [{ type: 'typeFeedback', text: any(['g', '-y-', 'ggggg', '--y--g----']) }]),
    typing((state) => [{ type: any(['cycle', 'solve']), ...tileIn(state) }]),
    onRow((row, state) => ({ type: 'cycle', row, ...tileIn(state) })),
    onRow((row) => ({ type: any(['edit', 'remove']), row })),
    (state) =>
      viewOf(state)
        .repairs.slice(0, 1)
        .map((offer) => ({ type: 'repair', ...offer })),
    (state) => [paste(state, any(PASTES))],
    ({ setup }) =>
      unlessBad(() => [{ type: 'rows', entry: screenshotGame(setup, rowsOf(any(PICTURES))).entry }]) ?? [],
    () => [{ type: 'options', change: random() < 0.5 ? any(OPTIONS) : { game: any(GAME_NAMES) } }],
    () => [any([{ type: 'newGame' }, { type: 'newGame' }, { type: 'newGame', seed: below(100) }])],
    () => [{ type: 'settings', change: { spoilerFree: random() < 0.3 } }],
  ];
  return (state) => {
    const actions = any(moves)(state);
    return random() < 0.15 ? [...actions, ...actions.filter(({ type }) => type !== 'remove')] : actions;
  };
}

const engine = newEngine();

/** The searches are left unanswered in most steps, as they are for a quick player, and since they take the time. */
function answered(state, searches) {
  const isWanted = (request) =>
    isPending(state, request) && (searches || !['rank', 'assess'].includes(request.kind));
  const request = requestsOf(state).find(isWanted);
  if (!request) return state;
  const result = orInputError(() => finish(engine.run(request)));
  const reply = result instanceof InputError ? { failure: failureOf(result) } : { result: result ?? null };
  return answered(reduce(state, { type: 'reply', request, reply }), searches);
}

const plainly = (value) => JSON.parse(JSON.stringify(value));
const roundOf = ({ setup, rows, awaiting, refused, loss }, seed) =>
  plainly({ setup, rows, awaiting, refused, loss, seed });

it(`no step of walk ${SEED} breaks the store, and the address always holds the game and its review`, () => {
  const random = seededRandom(SEED);
  const nextMove = movesFor(random);
  const settings = { spoilerFree: false, effort: 0.01, suggestionCount: 3 };
  let state = answered(initialState(setupOf({ date: TODAY }), { settings }));
  for (let step = 0; step < STEPS; step++) {
    const actions = nextMove(state);
    const trail = `Step ${step}: ${JSON.stringify(actions)} on ${formatLink(state)}`;
    const act = () => {
      for (const action of actions) viewOf((state = reduce(state, action)));
      viewOf((state = answered(state, random() < 0.03)));
    };
    expect(act, trail).not.toThrow();

    const linked = parseLink(formatLink({ ...state, seed: state.practice?.seed }));
    expect(linked.problems, trail).toEqual([]);
    expect(roundOf(linked, linked.seed), trail).toEqual(roundOf(state, state.practice?.seed));
    const review = reviewRequest(state);
    if (!review) continue;
    const { setup, guesses, answers = guesses.slice(-1) } = parseLink(formatLink(review));
    expect(plainly([setup, guesses, answers]), trail).toEqual(
      plainly([review.setup, review.guesses, review.answers]),
    );
  }
});
