// One game's or one round's facts must not leak into the next.
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  addGames,
  BLANK_REVIEW_FORM,
  changeSetup,
  DEFAULT_SETUP,
  diaryGameOf,
  exampleToReview,
  feedbackFor,
  findRequestFor,
  finish,
  formatDiary,
  formatDiaryCsv,
  formatGrid,
  formatLink,
  GAME_NAMES,
  initialState,
  InputError,
  isSameGame,
  keepGame,
  modeOf,
  MODES,
  parseDiaryFile,
  parseLink,
  paste,
  readDay,
  reduce,
  reshape,
  reviewOfKept,
  reviewRequest,
  roundOf,
  savedOptions,
  seriesIn,
  setupOf,
  submitReview,
  withPuzzle,
} from '../src/index.ts';
import { ask, newEngine, rowsOf } from './support.ts';

const [TODAY, TOMORROW] = ['2026-12-29', '2026-12-30'];
const setupToday = (options) => setupOf({ date: TODAY, ...options });
const squares = (words, answer) => formatGrid(words.split(' ').map((word) => feedbackFor(word, answer)));
const result = (heading, words, answer) => `Wordle ${heading}\n${squares(words, answer)}\n${words}`;
const MISSED = 'found bound mound round sound wound';

/** The state after some actions. A string is pasted, and an object without a type is a change of options. */
const after = (actions, state = initialState(setupToday())) =>
  actions.reduce(
    (last, action) =>
      reduce(
        last,
        typeof action === 'string'
          ? paste(last, action)
          : action.type
            ? action
            : { type: 'options', change: action },
      ),
    state,
  );
const kept = (state) => diaryGameOf(reviewRequest(state));

describe('a round on the board', () => {
  const pasted = `Wordle 2,018 2/6*\n${squares('crane hound', 'hound')}`;

  it.each([
    ['another game', { game: 'termo' }],
    ['a new game', { type: 'newGame' }],
  ])("leaves a pasted result's day and mode behind for %s", (_, action) => {
    expect(after([pasted]).setup.puzzle).toMatchObject({ date: '2026-12-28', mode: 'hard' });
    expect(kept(after([pasted, action, 'metro:ggggg']))).toMatchObject({ date: TODAY, mode: 'normal' });
  });

  it('leaves them behind for a screenshot of another game too', () => {
    const entry = { rows: rowsOf('metro:ggggg'), isWholeGame: true };
    expect(kept(after([pasted, { type: 'rows', entry }]))).toMatchObject({ date: TODAY, mode: 'normal' });
  });

  it("takes no day from the newspaper's number in another game", () =>
    expect(after([{ game: 'termo' }, pasted]).setup.puzzle.date).toBeUndefined());

  it('keeps the day of its first row past midnight, and the next round has the new day', () => {
    const midnight = { type: 'today', today: TOMORROW };
    const late = after(['crane:---g-', midnight, 'hound:ggggg']);
    expect(kept(late).date).toBe(TODAY);
    expect(kept(after([{ type: 'newGame' }, 'metro:ggggg'], late)).date).toBe(TOMORROW);
    expect(kept(after([midnight, 'metro:ggggg'])).date).toBe(TOMORROW);
    expect(parseLink(formatLink(late, TOMORROW)).setup).toEqual(late.setup);
  });

  it('can be given a date in any game, but a number only in the newspaper’s', () => {
    const { game } = setupOf({ game: 'termo' });
    expect(
      kept(after([{ game: 'termo' }, { puzzle: readDay(game, '2026-12-01') }, 'metro:ggggg'])).date,
    ).toBe('2026-12-01');
    expect(() => readDay(game, '900')).toThrow(InputError);
    expect(readDay(DEFAULT_SETUP.game, '900')).toBe('2023-12-06');
  });
});

describe('preferences', () => {
  it('stay with their game, and so does its list', () => {
    const wordle = after([{ opener: 'crane', mode: 'hard', list: 'original' }]);
    const termo = after([{ game: 'termo' }], wordle);
    expect(termo.setup.preferences).toEqual(DEFAULT_SETUP.preferences);
    const back = after([{ opener: 'serão' }, { game: 'wordle' }], termo);
    expect(back.setup).toEqual(wordle.setup);
    expect(after([{ game: 'termo' }], back).setup.preferences.opener).toBe('serao');
  });

  it('stay with their length', () =>
    expect(
      after([{ opener: 'crane' }, { length: 6 }, { opener: 'planet' }, { length: 5 }]).setup.preferences
        .opener,
    ).toBe('crane'));

  it("that are chosen in a link's game are saved for that game alone", () => {
    const linked = initialState(parseLink('?list=es&mode=hard').setup, { savedGames: [DEFAULT_SETUP] });
    const [first, other] = after([{ length: 6 }, { opener: 'mañana' }], linked).savedGames;
    expect(first).toBe(DEFAULT_SETUP);
    expect(other).toMatchObject({
      game: { name: 'palabra', length: 6 },
      preferences: { opener: 'mañana', mode: 'normal' },
    });
  });

  it('never change through a choice in another game', () => {
    const choice = fc.oneof(
      fc.record({ game: fc.constantFrom(...GAME_NAMES) }),
      fc.record({ length: fc.integer({ min: 4, max: 8 }) }),
      fc.record({ mode: fc.constantFrom(...MODES) }),
      fc.record({ everyday: fc.boolean() }),
      fc.record({ opener: fc.constantFrom('crane', 'planet') }),
    );
    fc.assert(
      fc.property(fc.array(choice, { maxLength: 20, size: 'max' }), (choices) => {
        const seen = [];
        let state = initialState(setupToday());
        for (const change of choices) {
          const before = state.setup;
          seen.unshift(before);
          state = after([change], state);
          const { game, preferences } = state.setup;
          const last = seen.find((each) => isSameGame(each.game, game));
          if (last && !isSameGame(before.game, game) && last.game.length === game.length)
            expect(preferences).toEqual(last.preferences);
        }
      }),
    );
  });

  it('from another tab apply here, but never end a round', () => {
    const from = (change) => ({ type: 'savedGames', savedGames: after([change]).savedGames });
    expect(after(['crane:-----', from({ mode: 'hard' })])).toMatchObject({
      rows: { length: 1 },
      setup: { preferences: { mode: 'hard' } },
    });
    expect(after(['crane:-----', from({ game: 'termo' })]).setup.game.name).toBe('wordle');
    expect(after([from({ game: 'termo' })]).setup.game.name).toBe('termo');
  });
});

describe('a word file', () => {
  const engine = newEngine({ 'mine.txt': ['ÁRBOL', 'RATÓN'] });
  const [file, list] = [{ dict: 'mine.txt' }, { dict: undefined, list: 'es' }];

  it.each([[[file]], [[file, list, file]]])(
    "replaces the words and keeps the game's rules: %j",
    (changes) => {
      const { setup } = after([{ game: 'palabra' }, ...changes]);
      for (const each of [setup, parseLink(formatLink({ setup })).setup, setupOf(savedOptions(setup))]) {
        const { boards } = finish(
          engine.run({ kind: 'summary', setup: each, rows: rowsOf('ratos:gggg-'), shown: 9 }),
        );
        expect([each.game.name, boards[0].candidates.map(({ word }) => word)]).toEqual([
          'palabra',
          ['raton'],
        ]);
      }
    },
  );

  it('has a series of its own in the diary, through CSV too', () => {
    const games = [{}, { dict: 'some/=Mine.txt' }].map((change) => kept(after([change, 'metro:ggggg'])));
    const { diary } = addGames([], games);
    expect(seriesIn(diary).map(({ file }) => file)).toEqual([undefined, '=Mine.txt']);
    for (const text of [formatDiaryCsv(diary), formatDiary(diary)])
      expect(parseDiaryFile('diary', new TextEncoder().encode(text), { today: '2040-01-01' }).games).toEqual(
        diary,
      );
    const usual = setupOf({ dict: 'some/=Mine.txt' });
    expect(diary.map((game) => reviewOfKept(usual, game).setup.game.dict)).toEqual([
      undefined,
      'some/=Mine.txt',
    ]);
  });
});

describe('the review form', () => {
  const submit = (typed, last, usual = last?.request.setup ?? setupToday()) =>
    submitReview(usual, { ...BLANK_REVIEW_FORM, ...last?.form, ...typed }, { last, today: TODAY });
  const opened = (link) => {
    const { setup, guesses, answers, loss } = parseLink(link);
    return submit({}, roundOf({ kind: 'review', setup, guesses, answers, isLost: loss !== undefined }));
  };
  const reloaded = ({ request }) => opened(formatLink(request));

  it("takes a new result's number and mode, after a reload too", () => {
    const first = reloaded(submit({ game: result('2,017 2/6*', 'pound hound', 'hound') }));
    expect([first.form.puzzle, modeOf(first.request.setup)]).toEqual(['2026-12-27', 'hard']);
    const { setup } = submit({ game: result('2,019 2/6', 'crane hound', 'hound') }, first).request;
    expect([setup.puzzle.date, modeOf(setup)]).toEqual([TODAY, 'normal']);
    expect(modeOf(submit({ game: 'adieu short' }, first).request.setup)).toBe('normal');
  });

  it("drops a lost game's answer and day for other words, but not for a mended typo or an added word", () => {
    const lost = submit({ game: 'crane moist poind', answer: 'hound', puzzle: '900' });
    expect(submit({ game: 'adieu story snort short' }, lost).form).toMatchObject({ answer: '', puzzle: '' });
    for (const game of ['crane moist pound', 'crane moist poind bound'])
      expect(submit({ game }, lost).request).toMatchObject({
        answers: ['hound'],
        setup: { puzzle: { date: '2023-12-06' } },
      });
    expect(submit({ game: 'adieu story', answer: 'short' }, lost).request.answers).toEqual(['short']);
  });

  it('starts afresh after a Sutom game from the diary', () => {
    const old = diaryGameOf({
      setup: setupOf({ game: 'sutom', length: 7, date: '2026-01-05' }),
      guesses: ['bateaux', 'bonjour'],
      answers: ['bonjour'],
    });
    const round = opened(formatLink(reviewOfKept(DEFAULT_SETUP, old)));
    expect(round.request.setup.puzzle).toMatchObject({ startsWith: 'b', date: '2026-01-05' });
    const { request } = submit({ game: 'maitres maisons' }, round);
    expect(diaryGameOf({ ...request, answers: ['maisons'] })).toMatchObject({
      game: 'sutom',
      startsWith: 'm',
      date: TODAY,
    });
  });

  it('still knows of a loss after a reload', () => {
    const round = reloaded(submit({ game: result('2,017 X/6', MISSED, 'hound') }));
    expect(() => ask('review', '', {}, round.request)).toThrow(
      expect.objectContaining({ details: { reason: 'missed-answer' } }),
    );
    expect(ask('review', '', {}, { ...submit({ answer: 'hound' }, round).request, effort: 0.01 }).won).toBe(
      false,
    );
  });

  it.each(GAME_NAMES)("has an example in %s's own words, and none for a word file", (game) => {
    const setup = reshape(setupOf({ game }));
    const words = exampleToReview(setup).split(' ');
    const { notes, won } = ask('review', '', {}, { setup, guesses: words, effort: 0.001 });
    expect([notes, won, exampleToReview(changeSetup(setup, { dict: 'mine.txt' }))]).toEqual([
      [],
      true,
      undefined,
    ]);
  });
});

describe('a review', () => {
  const engine = newEngine({ past: ['2026-12-26 bound', '2026-12-27 found', '2026-12-28 sound'] });
  const review = (setup) =>
    finish(engine.run({ kind: 'review', setup, guesses: ['crane', 'pound', 'hound'], effort: 0.01 }));

  it("of today's game is the same whether or not the date is named", () =>
    expect(review(setupToday({ past: 'past', puzzle: TODAY }))).toEqual(
      review(setupToday({ past: 'past' })),
    ));

  it('of a practice game is the same from its link, on any day and with any past answers', () => {
    const practice = initialState(setupToday({ past: 'past' }), {
      practice: { seed: 25 },
      rows: rowsOf('hound:ggggg'),
    });
    const request = reviewRequest(practice);
    const linked = withPuzzle(
      { ...parseLink(formatLink(request)).setup, past: 'past' },
      { startedOn: TOMORROW },
    );
    expect(review(linked)).toEqual({ ...review(request.setup), date: undefined });
    expect(review(linked).rows).not.toEqual(review(setupToday({ past: 'past' })).rows);
  });
});

it('finding words never changes the language', () => {
  const spanish = setupOf({ game: 'palabra' });
  expect(findRequestFor(spanish, { pattern: '???????' }, 1).setup.game).toMatchObject({
    list: 'es',
    length: 7,
  });
  expect(() => findRequestFor(spanish, { pattern: '??????????' }, 1)).toThrow(InputError);
});

describe('keeping a game', () => {
  const finished = (word, options) => ({ setup: setupToday(options), guesses: [word], answers: [word] });
  const keep = (diary, game, replaces) => keepGame(diary, game, { today: TODAY, replaces });
  const { diary } = keep([], finished('hound'));

  it("replaces the day's other game only when told to", () => {
    expect(keep(diary, finished('pound'))).toMatchObject({ diary, rival: diary[0] });
    expect(keep(diary, finished('pound'), true).diary).toMatchObject([{ guesses: ['pound'] }]);
  });

  it('knows an undated game that was kept on another day', () => {
    const old = keep([], finished('hound', { puzzle: '2026-12-01' })).diary;
    expect(keep(old, finished('hound'))).toMatchObject({ diary: old, kept: old[0] });
  });

  it('refuses a day that is still to come', () =>
    expect(() => keep([], finished('hound', { puzzle: TOMORROW }))).toThrow(InputError));
});
