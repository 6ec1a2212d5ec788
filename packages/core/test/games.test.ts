import { describe, expect, it } from 'vitest';
import {
  addGames,
  ALPHABETS,
  changeSetup,
  describeSeries,
  diaryGameOf,
  failureOf,
  finish,
  formatDiaryCsv,
  formatLink,
  guessLimitOf,
  initialState,
  orInputError,
  parseChat,
  parseDiaryFile,
  parseLink,
  paste,
  reviewOfKept,
  seriesIn,
  setupOf,
  shareSummary,
  spellingsRequest,
  viewOf,
} from '../src/index.ts';
import { reduce } from '../src/session/reducer.ts';
import { requestsOf } from '../src/session/requests.ts';
import { amongWords, describeProof } from '../src/features/advice/index.ts';
import { advisorFor, ask, bytesOf, candidatesOf, newEngine, rowsOf } from './support.ts';

const engine = newEngine();

function viewAfter(setup, ...actions) {
  let state = initialState(setup);
  for (const action of actions)
    state = reduce(state, typeof action === 'string' ? paste(state, action) : action);
  for (const request of requestsOf(state)) {
    const result = orInputError(() => finish(engine.run(request)));
    state = reduce(state, {
      type: 'reply',
      request,
      reply: result instanceof Error ? { failure: failureOf(result) } : { result },
    });
  }
  return viewOf(state);
}

it.each([
  ['es', 'ÁRBOL Niño', 'arbol niño'],
  ['fr', 'Cœur ÉTÉ', 'coeur ete'],
  ['pt', 'Maçã', 'maca'],
  ['nl', 'Ĳsje één', 'ijsje een'],
  ['de', 'Größe ÄRA', 'groesse aera'],
  ['it', 'Città', 'citta'],
  ['tr', 'KALIN İki', 'kalın iki'],
  ['he', 'לבנים', 'לבנימ'],
])('%s folds %s, composed or not', (name, typed, folded) => {
  for (const form of ['NFC', 'NFD']) expect(ALPHABETS[name].fold(typed.normalize(form))).toBe(folded);
});

describe('a game by name', () => {
  it.each([
    ['palabra', 'ARBOL:gggg- arbos:gggg-', 'qwertyuiop asdfghjklñ zxcvbnm'],
    ['lemot', 'école:-----', 'azertyuiop qsdfghjklm wxcvbn'],
    ['nerdle', '48-32=16:-y-y-gy-', '1234567890 +-*/='],
  ])('%s has its keyboard, and a link that gives it back', (game, text, keys) => {
    const setup = setupOf({ game });
    const { keyboard } = viewAfter(setup, text);
    expect(keyboard.map((row) => row.map(({ letter }) => letter).join('')).join(' ')).toBe(keys);
    const rows = rowsOf(game === 'nerdle' ? '12+35=47:--g--g--' : 'arbol:-y---');
    const linked = parseLink(formatLink({ setup, rows }));
    expect([linked.setup.game.name, linked.rows, linked.problems]).toEqual([game, rows, []]);
  });

  it('takes a word with or without accents, and shows its spelling', () => {
    for (const typed of ['ÓRGÃO', 'orgao']) {
      const { boards } = viewAfter(setupOf({ game: 'termo' }), `${typed}:ggggg`);
      expect(boards[0].rows[0].tiles.map(({ letter }) => letter).join('')).toBe('ÓRGÃO');
    }
  });

  it('leaves behind what belongs to the last language', () => {
    const sutom = setupOf({ game: 'sutom', length: 7, startsWith: 'b', mode: 'hard' });
    expect(changeSetup(sutom, { game: 'wordle' })).toEqual(setupOf());
    expect(changeSetup(setupOf({ opener: 'crane', dict: 'own' }), { game: 'termo' })).toEqual(
      setupOf({ list: 'pt' }),
    );
    expect(
      viewAfter(setupOf(), 'crane:-----', { type: 'options', change: { game: 'termo' } }).boards[0].rows[0]
        .kind,
    ).toBe('draft');
  });

  it('suggests a word that the game may refuse only where it could be the answer', () => {
    const { suggestions } = ask(
      'rank',
      'careo:-g--g dilas:---y-',
      { game: 'palabra' },
      { count: 30, effort: 0.2 },
      engine,
    );
    const { list } = advisorFor({ game: 'palabra' }).game;
    const probes = suggestions.filter(({ isCandidate }) => !isCandidate);
    expect(probes.length).toBeGreaterThan(0);
    expect(probes.filter(({ word }) => !list.isSure(list.index.idOf(word)))).toEqual([]);
  });

  it('has its own days in the diary, through CSV too', () => {
    const games = [{}, { game: 'termo' }].map((options) =>
      diaryGameOf({
        setup: setupOf({ ...options, date: '2026-01-31' }),
        guesses: ['metro'],
        answers: ['metro'],
      }),
    );
    const { diary } = addGames([], games);
    expect(seriesIn(diary).map(describeSeries)).toEqual(['Daily Wordle', 'Daily Termo']);
    expect(parseDiaryFile('csv', bytesOf(formatDiaryCsv(diary)), { today: '2040-01-01' }).games).toEqual(
      diary,
    );
    expect(diary.map((game) => reviewOfKept(setupOf({ game: 'lemot' }), game).setup.game.name)).toEqual([
      'wordle',
      'termo',
    ]);
  });

  it.each([
    ['palabra', 'La palabra del día #812 2/6'],
    ['lemot', 'Le Mot (@WordleFR) #812 2/6'],
    ['termo', 'joguei term.ooo #812 *2/6 🔥 3'],
    ['woordle', 'Woordle 812 2/6'],
    ['sutom', '#SUTOM #812 2/6'],
    ['nerdle', 'nerdlegame 812 2/6'],
  ])('%s finds its own results in a chat', (game, heading) => {
    const { results } = parseChat(`Ana: ${heading}\nBen: Wordle 1,234 4/6`, setupOf({ game }));
    expect(results).toMatchObject([{ name: 'Ana', puzzle: 812, guesses: 2 }]);
  });
});

describe('Sutom', () => {
  const setup = setupOf({ game: 'sutom' });

  it('asks for the first letter, and takes it as it is typed', () => {
    expect(viewAfter(setup)).toMatchObject({
      warning: expect.any(String),
      failure: undefined,
      suggestions: [],
    });
    expect(viewAfter(setup, { type: 'type', text: 'zigzag' }).boards[0].rows[0].tiles[0].tile).toBe(
      'correct',
    );
    const { suggestions } = viewAfter(setup, { type: 'type', text: 'Z' });
    expect(new Set(suggestions.map(({ word }) => word[0]))).toEqual(new Set('z'));
  });

  it('keeps games of every length in one series', () => {
    const games = ['zigzag', 'zoologie'].map((word, i) =>
      diaryGameOf({
        setup: setupOf({ game: 'sutom', length: word.length, date: `2026-01-0${i + 1}` }),
        guesses: [word],
        answers: [word],
      }),
    );
    expect(seriesIn(games).map(describeSeries)).toEqual(['Daily Sutom']);
  });

  it('has words of ten letters', () => {
    const candidates = candidatesOf('maintenant:gggggggg-g', { game: 'sutom', length: 10, startsWith: 'm' });
    expect(candidates).toContain('maintenait');
  });

  it('reads and writes its own squares, in which blue is absent', () => {
    expect(rowsOf('maison:🟥🟡🟦🟦🟦🟥')).toEqual(rowsOf('maison:gy---g'));
    expect(rowsOf('maison:🟧🟦⬛⬛⬛🟧')).toEqual(rowsOf('maison:gy---g'));
    const review = ask(
      'review',
      '',
      { game: 'sutom' },
      { guesses: ['zapper', 'zigzag'], effort: 0.1 },
      engine,
    );
    expect(shareSummary(review, setup)).toMatch(/^Sutom 2\/6\n.*\n🟥🟡🟦🟦🟦🟦 .*\n🟥{6}$/u);
  });
});

describe('a word file', () => {
  const own = newEngine({ tr: ['KADIN', 'KALIN', 'BALIK'], he: ['מוגדר', 'לבנים'], es: ['limón', 'salón'] });

  it('is folded by its alphabet', () => {
    expect(candidatesOf('balık:-gggy', { dict: 'tr', alphabet: 'tr' }, own)).toEqual(['kalın']);
    expect(candidatesOf('לבנימ:----y', { dict: 'he', alphabet: 'he' }, own)).toEqual(['מוגדר']);
    expect(finish(own.run(spellingsRequest(setupOf({ dict: 'es', game: 'palabra' }).game))).of).toEqual({
      limon: 'limón',
      salon: 'salón',
    });
  });

  it('without one, tells when ignoring accents would help', () => {
    const [helped, lost] = ['melon:--ggg', 'melon:ggg--'].map(
      (text) => ask('summary', text, { dict: 'es' }, {}, own).boards[0],
    );
    expect([helped.candidateCount, helped.unaccentedCount, lost.unaccentedCount]).toEqual([0, 1, undefined]);
  });
});

it.each([
  [2, 'dueto', 7],
  [4, 'quarteto', 9],
])('Termo on %i boards is %s', (boards, name, limit) => {
  const { game } = setupOf({ game: 'termo', boards });
  expect(game).toEqual(setupOf({ game: name }).game);
  expect([game.name, game.list, guessLimitOf(game)]).toEqual([name, 'pt', limit]);
});

it('a proof about Nerdle says that it needs reordered answers to be off', () => {
  const options = { game: 'nerdle', length: 6 };
  const results = ['rank', 'evaluate', 'cheatSheet'].map((kind) =>
    ask(kind, '', options, { count: 1, effort: 'exact', depth: 1 }),
  );
  for (const result of results) expect(amongWords(result)).toContain('reordered');
  expect(describeProof(results[0])).toContain('reordered');
  expect(describeProof(ask('rank', 'crane:---g- moist:-g---', {}, { count: 1, effort: 1 }))).not.toContain(
    'reordered',
  );
});
