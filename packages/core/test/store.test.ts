import { setImmediate } from 'node:timers/promises';
import { describe, expect, it } from 'vitest';
import {
  BLANK_REVIEW_FORM,
  DEFAULT_SESSION_SETTINGS,
  feedbackFor,
  fits,
  formatLink,
  formatRow,
  parseLink,
  SCREEN_SETTINGS,
  initialState,
  InputError,
  isSettled,
  modeOf,
  paste,
  serveEngine,
  setupOf,
  Store,
  submitReview,
  viewOf,
} from '../src/index.ts';
import { ask, bytesOf, newEngine, readData, rowsOf, steppingClock } from './support.ts';

function start(options = {}, host = {}, settings = DEFAULT_SESSION_SETTINGS) {
  const wire = { posted: [], received: [], starts: 0 };
  const store = new Store(
    initialState(setupOf({ list: 'original', ...options }), { settings }),
    (onMessage, onCrash) => {
      wire.starts++;
      wire.crash = onCrash;
      const post = (message) => {
        wire.received.push(message);
        void setImmediate().then(() => onMessage(message));
      };
      const handle = serveEngine({
        readData,
        now: steppingClock(),
        cacheMegabytes: 32,
        yieldToEvents: setImmediate,
        post,
        ...host,
      });
      return { post: (message) => wire.posted.push(message) && handle(message), close() {} };
    },
  );
  const act = async (...actions) => {
    for (const action of actions)
      store.dispatch(
        typeof action === 'string' ? { type: action } : (action.from?.(store.getState()) ?? action),
      );
    while (!isSettled(store.getState())) await setImmediate();
    return viewOf(store.getState());
  };
  return { store, wire, act, rows: () => store.getState().rows.map(formatRow).join(' ') };
}

const pasted = (text) => ({ from: (state) => paste(state, text) });
const type = (text) => ({ type: 'type', text });
const cycle = (place, row) => ({ type: 'cycle', board: 0, place, row });

describe('entering rows', () => {
  it('takes the suggestion, then tiles by key or by text', async () => {
    const { act, rows } = start();
    await act();
    await act('commit', cycle(0), cycle(1), cycle(1), 'commit');
    const view = await act(type('Moist'), { type: 'typeFeedback', text: '..i' });
    expect(view.boards[0].rows[1].tiles.map(({ tile }) => tile)).toEqual([
      'absent',
      'absent',
      'present',
      'absent',
      'absent',
    ]);
    await act({ type: 'typeFeedback', text: '..iS.' }, 'commit');
    expect(rows()).toBe('salet:yg--- moist:--yg-');
  });

  it('shows pasted rows before they are committed', async () => {
    const { act, rows } = start();
    const view = await act(type('crane:--y-y\nmoist:-----'));
    expect([view.boards[0].rows.map(({ kind }) => kind), rows()]).toEqual([['preview', 'preview'], '']);
    await act('commit');
    expect(rows()).toBe('crane:--y-y moist:-----');
  });

  it('keeps what was typed when it is wrong', async () => {
    const { act, store } = start();
    await act(type('crane:--y'), 'commit');
    expect(store.getState()).toMatchObject({
      draft: { text: 'crane:--y' },
      notice: { tone: 'error' },
      rows: [],
    });
  });

  it('takes structured rows as they are, and refuses those of another shape', async () => {
    const { act, rows, store } = start({ boards: 2 });
    const entry = (text) => ({ type: 'rows', entry: { rows: rowsOf(text) } });
    await act(entry('crane:--y--,g----'), entry('moist:-----'));
    expect([rows(), store.getState().notice.message]).toEqual([
      'crane:--y--,g----',
      'Those rows have 1 board; this game has 2.',
    ]);
    await act({ type: 'rows', entry: { rows: [{ feedback: rowsOf('moist:y----,ggggg')[0].feedback }] } });
    await act(type('tumid'), 'commit');
    expect(rows()).toBe('crane:--y--,g---- tumid:y----,ggggg');
  });

  it('lets earlier rows settle an ambiguous one', async () => {
    const { act, rows } = start();
    await act(pasted('crane:y...Y'), pasted('moist:..Y..'));
    expect(rows()).toBe('crane:y---g moist:--g--');
  });

  it('takes the colours of a shared result, and asks for the words', async () => {
    const { act, rows, store } = start();
    await act(pasted('Look!\nWordle 1,234 3/6*\n\n⬛⬛⬛🟩⬛\n⬛🟩🟩🟩🟩 pound\n🟩🟩🟩🟩🟩'));
    const view = await act(type('crane'), 'commit', type('hound'), 'commit');
    expect([rows(), modeOf(store.getState().setup), view.outcome]).toEqual([
      'crane:---g- pound:-gggg hound:ggggg',
      'hard',
      'Solved in 3 guesses.',
    ]);
  });
});

describe('changing the game', () => {
  it('names the board of a repair, unless it mends them all', async () => {
    const offer = async (rows) => (await start({ boards: 4 }).act(pasted(rows))).repairs[0].text;
    expect(await offer('salet:gy-y-,-----,-----,--y-- coard:-----,-gg-g,g--y-,y-y--')).toBe(
      'Row 2: if the word was COURD, words fit on every board.',
    );
    expect(await offer('crane:-----,-----,-----,----- slate:-----,----g,-----,-----')).toMatch(/^Board 2\b/);
  });

  it('keeps conflicting rows, marks their tiles, and repairs them', async () => {
    const { act, rows } = start();
    const view = await act(pasted('crane:----- slate:----g'));
    expect(view.warning).toMatch(/Rows 1 .* and 2 .*: E /);
    expect(view.boards[0].rows.slice(0, 2).map(({ tiles }) => tiles[4].inConflict)).toEqual([true, true]);
    expect((await act({ type: 'repair', ...view.repairs[0] })).warning).toBeUndefined();
    await act('undo', { type: 'edit', row: 0 }, cycle(4), cycle(4), 'commit');
    expect(rows()).toBe('crane:----g slate:----g');
  });

  it('drops a refused word until undo', async () => {
    const { act } = start();
    const first = (await act(pasted('match:-gggg'))).selected.word;
    expect((await act('refuse')).suggestions.map(({ word }) => word)).not.toContain(first);
    expect((await act('undo')).selected.word).toBe(first);
  });

  it('undoes on every board', async () => {
    const { act } = start({ boards: 2 });
    const view = await act(pasted('crane:--y--,g----'), pasted('madam:ggggg,-----'));
    expect(view.boards.map(({ solvedWith }) => solvedWith)).toEqual(['madam', undefined]);
    const undone = await act('undo');
    expect(
      undone.boards.map(({ solvedWith, rows }) => [
        solvedWith,
        rows.filter(({ kind }) => kind === 'played').length,
      ]),
    ).toEqual([
      [undefined, 1],
      [undefined, 1],
    ]);
  });

  it('keeps the rows across lists, and brings them back after a change of length', async () => {
    const { act, rows, store } = start();
    await act({ type: 'settings', change: { effort: 0.1 } });
    await act(pasted('crane:--y-y'), { type: 'options', change: { list: 'knuth', mode: 'hard' } });
    expect(rows()).toBe('crane:--y-y');
    expect((await act({ type: 'options', change: { length: 7 } })).selected.word).toHaveLength(7);
    await act('undo');
    expect([rows(), store.getState().setup.game.list]).toEqual(['crane:--y-y', 'knuth']);
  });
});

describe('an own opening', () => {
  it('has a likely answer beside it, unless that would be a spoiler', async () => {
    const { act } = start({ opener: 'crane moist', list: 'nyt' });
    const view = await act(pasted('crane:gggg-'));
    expect([view.selected.word, view.likelyAnswer.word]).toEqual(['moist', 'crank']);
    expect((await act({ type: 'settings', change: { spoilerFree: true } })).likelyAnswer).toBeUndefined();
    expect(
      (await act({ type: 'settings', change: { spoilerFree: false } }, pasted('crane:--gy-'))).likelyAnswer,
    ).toBeUndefined();
  });

  it('leads until it is played, claims no proof, and is offered even with hints only', async () => {
    const { act, store } = start({ opener: 'Crane, moist' });
    const first = await act({ type: 'settings', change: { effort: 0.1 } });
    expect(first).toMatchObject({
      selected: { word: 'crane', isOpener: true },
      proven: false,
      order: undefined,
    });
    expect(first.suggestions[1].word).toBe('salet');
    const second = await act(pasted('crane:--y--'), { type: 'settings', change: { spoilerFree: true } });
    expect([second.selected.word, second.suggestions]).toEqual(['moist', []]);
    expect((await act(pasted('moist:-----'))).selected).toBeUndefined();
    expect(store.getState().setup.preferences.opener).toBe('crane moist');
  });
});

describe('Enter', () => {
  it('saves nothing when pressed twice, and an all-grey row when pressed once more', async () => {
    const { act, rows } = start();
    await act();
    await act('commit', 'commit');
    expect(rows()).toBe('');
    await act('commit');
    expect(rows()).toBe('salet:-----');
  });

  it('saves a board that one action marked as solved', async () => {
    const { act, rows } = start({ boards: 3 });
    const solve = (board) => ({ type: 'solve', board });
    await act(type('crane'), solve(0), solve(1), solve(0), 'commit');
    expect(rows()).toBe('crane:-----,ggggg,-----');
  });
});

it('keeps the keyboard of a word file from one row to the next', async () => {
  const { act, store } = start({ list: undefined, dict: 'words', length: 4 });
  await act();
  store.giveFile('words', bytesOf('niño\ngato\npato'));
  const { keyboard } = await act('retry');
  store.dispatch(paste(store.getState(), 'gato:---g'));
  expect([keyboard.length, viewOf(store.getState()).keyboard.length]).toEqual([4, 4]);
});

describe('without spoilers', () => {
  it('judges a word that is typed, without going on to the next hint', async () => {
    const { act } = start();
    await act({ type: 'settings', change: { spoilerFree: true } }, pasted('guava:ggg--'), type('crane'));
    expect((await act('hint')).hints).toEqual([
      { level: 2, title: 'Your idea', isIdea: true, text: expect.stringMatching(/^CRANE does not fit/) },
    ]);
  });

  it('shows no word until the hint that gives one', async () => {
    const { act, store } = start();
    const hidden = await act(
      { type: 'settings', change: { spoilerFree: true } },
      pasted('guava:ggg--'),
      ...Array(5).fill('hint'),
    );
    await act('commit');
    expect(JSON.stringify([{ ...hidden, summary: undefined }, store.getState().draft])).not.toMatch(/guard/i);
    expect((await act('hint')).selected.word).toBe('guard');
  });

  it('plays a seeded practice game by the rules, and tells the answer at the end', async () => {
    const play = async () => {
      const { act, store, rows } = start({ maxGuesses: 2 });
      await act(
        { type: 'settings', change: { effort: 0.1 } },
        { type: 'newGame', seed: 7 },
        type('zzzzz'),
        'commit',
      );
      expect(store.getState().notice.message).toMatch(/not in the word list/);
      await act(type('crane'), 'commit');
      return [(await act(type('moist'), 'commit')).outcome, rows()];
    };
    const first = await play();
    expect(first[0]).toMatch(/^Out of guesses. It was [A-Z]{5}\.$/);
    expect(await play()).toEqual(first);
  });
});

describe('the engine', () => {
  it('thinks on in the background, keeps a picked word listed, and ends with the proof', async () => {
    const { act, store } = start({}, { now: steppingClock(1) });
    const view = () => viewOf(store.getState());
    store.dispatch(paste(store.getState(), 'audio:-----'));
    while (view().suggestions.length < 5) await setImmediate();
    expect(view().proof).toBe('Still thinking…');
    const picked = view().suggestions[4].word;
    const { proof, suggestions } = await act({ type: 'select', word: picked });
    expect([proof, suggestions.length, suggestions[5].word]).toEqual(['Proven best', 6, picked]);
  });

  it('starts on a row before it is entered, and shows nothing of it until then', async () => {
    const { act, store, wire } = start();
    await act(type('crane'), { type: 'typeFeedback', text: '--y-y' });
    const { id } = wire.posted.findLast(({ request }) => request?.kind === 'rank');
    while (!wire.received.some((message) => message.id === id && message.result)) await setImmediate();
    expect((await act()).suggestions[0].word).toBe('salet');
    store.dispatch({ type: 'commit' });
    expect(viewOf(store.getState()).suggestions).toEqual(
      (await start().act(pasted('crane:--y-y'))).suggestions,
    );
  });

  it('shows a quick review, and then a closer one', async () => {
    const { act, wire } = start({ mode: 'hard' });
    await act({
      from: ({ setup }) => ({
        type: 'ask',
        who: 'tool',
        request: submitReview(setup, { ...BLANK_REVIEW_FORM, game: 'adieu robot' }, {}).request,
      }),
    });
    const { id } = wire.posted.findLast(({ request }) => request?.kind === 'review');
    const replies = wire.received.filter((message) => message.id === id);
    expect(replies.at(-1).result.rows[0].expected).toBeLessThan(replies[0].update.rows[0].expected);
  });

  it('reports early, and stops a search that is no longer wanted', async () => {
    const { act, store, wire } = start({ noBook: true });
    store.dispatch({ type: 'settings', change: { effort: 'exact' } });
    const { id } = wire.posted.findLast(({ request }) => request?.kind === 'rank');
    while (viewOf(store.getState()).suggestions.length === 0) await setImmediate();
    expect(viewOf(store.getState())).toMatchObject({ isSearching: true, proven: false });
    expect((await act(pasted('match:-gggg'))).proven).toBe(true);
    expect(wire.posted).toContainEqual({ type: 'cancel', id });
    expect(
      wire.received.filter((message) => message.id === id).every((message) => message.type === 'update'),
    ).toBe(true);
  });

  it('keeps the game through a failed download and a crash', async () => {
    let isOnline = false;
    const download = async (name) =>
      isOnline ? readData(name) : Promise.reject(new InputError('unavailable', 'Offline.'));
    const { act, wire, store, rows } = start({}, { readData: download });
    expect((await act(pasted('crane:--y-y'))).failure.message).toBe('Offline.');
    isOnline = true;
    store.dispatch({ type: 'retry' });
    wire.crash({ code: 'crashed', message: 'Gone.' });
    expect((await act()).failure.message).toBe('Gone.');
    expect((await act('retry')).suggestions).toHaveLength(5);
    expect([wire.starts, rows()]).toEqual([2, 'crane:--y-y']);
  });

  it('sums up a row in one spoken line', async () => {
    expect((await start().act(pasted('match:-gggg'))).announcement).toMatch(
      /^MATCH: A, T, C and H green\. 6 words fit\. Best guess: [A-Z]{5}\.$/,
    );
  });
});

it('takes the puzzle of a pasted result, and its answer if that game was lost', async () => {
  const { act, store } = start({ list: 'nyt', past: 'past', date: '2026-01-01' });
  store.dispatch({ type: 'settings', change: { effort: 0.05 } });
  store.giveFile('past', bytesOf('2024-03-12 sound\n2024-03-13 hound\n2024-03-14 bound'));
  const view = await act(pasted(`Wordle 998 X/6\n${'⬛🟩🟩🟩🟩\n'.repeat(6)}`), type('found'), 'commit');
  expect(view.summary.boards[0].candidates.filter(({ used }) => used)).toMatchObject([{ word: 'sound' }]);
  const ended = await act(
    ...['sound', 'round', 'pound', 'wound', 'mound'].flatMap((word) => [type(word), 'commit']),
  );
  expect(ended).toMatchObject({ asksForAnswer: false, outcome: expect.stringContaining('HOUND') });
  expect((await act('newGame')).summary.past.count).toBe(3);
  expect((await act('undo')).summary.past.count).toBe(1);
});

describe('a screen', () => {
  const onScreen = (options) => start(options, {}, SCREEN_SETTINGS);

  it('keeps to everyday words on the English lists, unless the player has chosen otherwise', async () => {
    const { act, store } = onScreen();
    expect((await act(pasted('crane:--y-y'))).everyday).toBe(true);
    expect(formatLink(store.getState())).not.toContain('everyday');
    expect((await act({ type: 'options', change: { everyday: false } })).everyday).toBeUndefined();
    expect(parseLink(formatLink(store.getState())).setup.preferences.everyday).toBe(false);
    expect((await onScreen({ list: 'es' }).act(pasted('aireo:gg---'))).everyday).toBeUndefined();
  });

  it('says which letters a guess tests, and how many words it leaves by a plain count', async () => {
    const view = await onScreen().act(pasted('stare:g-g-g'));
    const [{ word, outlook, isCandidate }] = view.suggestions;
    const words = view.summary.boards[0].candidates.map((each) => each.word);
    const leftBy = (answer) =>
      words.filter((each) => fits(each, [{ guess: word, feedback: feedbackFor(word, answer) }]));
    expect(isCandidate).toBe(false);
    expect(outlook.leaves).toBeCloseTo(words.flatMap(leftBy).length / words.length);
    expect(outlook.tests).toEqual(
      [...word].filter((letter) => !'stare'.includes(letter) && words.join('').includes(letter)),
    );
    expect(view.explanation.match(/\b[A-Z]\b|\d+/g)).toEqual([
      ...outlook.tests.map((letter) => letter.toUpperCase()),
      `${Math.round(outlook.leaves)}`,
    ]);
  });

  it('counts the words that could really be the answer, and all that fit with details', async () => {
    const { act } = onScreen({ list: 'nyt' });
    const [board] = (await act(pasted('crane:--y-y'))).boards;
    expect(board.wordsLeft).toBeLessThan(board.summary.candidateCount / 4);
    expect(board.description.match(/\d+/g)).toEqual([`${board.wordsLeft}`]);
    const detailed = await act({ type: 'settings', change: { showsDetails: true } });
    expect(detailed.boards[0].wordsLeft).toBe(board.summary.candidateCount);
  });

  it('offers no wasted guess once two likely words are left', async () => {
    const { suggestions } = await onScreen({ list: 'nyt' }).act(pasted('crane:--y-y petal:-g-y-'));
    expect(suggestions.map(({ word }) => word)).toEqual(['aegis', 'media']);
  });

  it('shows an obscure word only where it is clearly better', async () => {
    expect((await onScreen().act(pasted('crane:--y-y'))).rarerGuess).toBeUndefined();
    const view = await onScreen().act(pasted('crane:---gy'));
    expect(view.rarerGuess).toEqual({ word: 'bitsy', isSafer: false });
  });

  it.each([
    '',
    'crane:--y-y',
    'pound:-gggg sound:-gggg round:-gggg found:-gggg',
    'crane:ggg-g crave:ggg-g',
    'qajaq:ggg--',
  ])('has none of the solver’s own terms after "%s"', async (rows) => {
    const view = await onScreen({ list: 'nyt', mode: 'hard' }).act(...(rows ? [pasted(rows)] : []));
    const { proof, order, warning, reasons, boards, repairs, announcement } = view;
    const texts = [
      proof,
      order,
      warning,
      announcement,
      view.explanation,
      boards[0].description,
      ...Object.values(reasons),
      ...repairs.map(({ text }) => text),
    ];
    expect(texts.join(' ')).not.toMatch(
      /[≈≥]|not proven|cost|unconfirmed|listed|correct|present|absent|undefined/i,
    );
    expect(/proven/i.test(proof ?? '')).toBe(view.proven && view.suggestions.length > 0);
  });
});

it('a guess tests a letter that was played before, if it asks whether the answer has two', () => {
  const testsOf = (opener) =>
    ask(
      'rank',
      'patch:-gggg',
      { dict: 'words', opener: `patch ${opener}` },
      { count: 1, effort: 1, explains: true },
      newEngine({ words: ['hatch', 'watch', 'match'] }),
    ).opener.outlook.tests;
  expect([testsOf('which'), testsOf('whale')]).toEqual([['w', 'h'], ['w']]);
});
