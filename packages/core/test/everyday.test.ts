import { describe, expect, it } from 'vitest';
import { describeEveryday, describeProof } from '../src/index.ts';
import { advisorFor, alphabet, ask, newEngine } from './support.ts';

const { list } = advisorFor().game;
const isEveryday = (word) => list.isEveryday(list.index.idOf(word));
const original = { list: 'original' };
const OBSCURE_BEST = 'crane:-----';

it('totals 7,956 on the original list', () => {
  const { totalGuesses, lost, played } = ask(
    'evaluate',
    '',
    { ...original, everyday: true },
    { opener: 'trace' },
  );
  expect([totalGuesses, lost]).toEqual([7956, 0]);
  // A rude word is played only where it may be the answer.
  const isKnown = (word) => isEveryday(word) || list.isListed(list.index.idOf(word));
  expect(played.flatMap(({ guesses }) => guesses).filter((word) => !isKnown(word))).toEqual([]);
});

it.each([{}, { mode: 'hard' }, { strategy: 'entropy' }, { strategy: 'letters' }, { list: 'knuth' }])(
  'suggests no obscure word with %j',
  (options) => {
    for (const rows of ['', OBSCURE_BEST, 'slate:-y--y']) {
      const { suggestions } = ask('rank', rows, { ...options, everyday: true }, { count: 10, effort: 0.1 });
      expect(suggestions.length).toBeGreaterThan(0);
      expect(suggestions.filter(({ word }) => !isEveryday(word))).toEqual([]);
    }
  },
);

it('still reaches an obscure answer', () => {
  for (const answer of ['kefir', 'cogon'])
    expect(ask('solve', '', { everyday: true }, { answers: [answer], guesses: [] }).rows.at(-1).guess).toBe(
      answer,
    );
});

it('says among which words a proof holds', () => {
  const proofWith = (everyday) => describeProof(ask('rank', 'crane:--y-y', { ...original, everyday }));
  expect([proofWith(true), proofWith(false)]).toEqual(['Proven best among everyday words', 'Proven best']);
});

it('puts the best everyday word beside an obscure best, as a long ranking has it', () => {
  let obscure = 0;
  for (const rows of [
    'salet:----y',
    'salet:-y--y',
    'crane:----y adieu:---y-',
    'crane:--y-y',
    'slate:y----',
    'audio:y---y',
    'match:-gggg',
  ]) {
    const ranking = ask('rank', rows, { ...original, noBook: true }, { count: 1 });
    const first = ask('rank', rows, { ...original, noBook: true }, { count: 25 }).suggestions.find(
      ({ word }) => isEveryday(word),
    );
    if (isEveryday(ranking.suggestions[0].word)) {
      expect(ranking.bestEveryday).toBeUndefined();
      continue;
    }
    obscure++;
    expect(ranking.bestEveryday).toMatchObject({ word: first.word, totalGuesses: first.totalGuesses });
    const extra = (first.expectedGuesses - ranking.suggestions[0].expectedGuesses).toFixed(2);
    expect(describeEveryday(ranking, alphabet)).toMatch(
      new RegExp(`${first.word.toUpperCase()}, at a cost of ${extra} guesses`),
    );
  }
  expect(obscure).toBeGreaterThan(1);
});

it('puts none beside an obscure word that is the likeliest answer', () => {
  const { suggestions, bestEveryday } = ask('rank', 'blind:gggg- blink:gggg- bling:gggg-');
  expect([suggestions[0].word, bestEveryday]).toEqual(['blini', undefined]);
});

it('names the best everyday word in a review', () => {
  const [first, last] = ask('review', '', original, { guesses: ['crane', 'crank'], effort: 0.2 }).rows;
  expect(first).toMatchObject({
    best: 'salet',
    bestEveryday: { word: expect.stringMatching(/crate|trace|slate/), cost: expect.closeTo(0.003, 2) },
  });
  expect(last.bestEveryday).toBeUndefined();
});

it('takes the answers of a word file for its everyday words', () => {
  const engine = newEngine({ words: ['batch', 'catch', 'hatch', 'match'], allowed: ['climb'] });
  const bestWith = (everyday) =>
    ask('rank', '', { dict: 'words', allowed: 'allowed', everyday }, {}, engine).suggestions[0].word;
  expect([bestWith(false), bestWith(true)]).toEqual(['climb', 'batch']);
});

it('says that a word could win only where it has a real chance', () => {
  const figuresOf = (word) => ask('assess', 'crane:-----', {}, { word, effort: 0.2 }).figures;
  expect(['moist', 'sloot', 'books', 'crank'].map(figuresOf)).toMatchObject([
    { isCandidate: true, couldWin: true },
    { isCandidate: true, couldWin: false },
    { isCandidate: true, couldWin: false },
    { isCandidate: false, couldWin: false },
  ]);
  expect(ask('rank', 'blind:gggg- blink:gggg- bling:gggg- blini:gggg-').suggestions[0].couldWin).toBe(true);
});

it.each([{}, { boards: 2 }])('has no say in what a game of %j hides', (options) => {
  const hiddenWith = (everyday) =>
    ['planet', 'strain', 'orates', 'soiled', 'retina'].map((guess, seed) => {
      const game = { ...options, length: 6, everyday };
      const { row } = ask('move', '', game, { guess, seed });
      return [
        row,
        ask('reveal', '', game, { rows: [row], seed }),
        ask('move', '', game, { rows: [row], guess: 'humors', seed }),
      ];
    });
  expect(hiddenWith(true)).toEqual(hiddenWith(false));
});

it('has no say in how Absurdle answers', () => {
  const repliesWith = (everyday) =>
    ['tares', 'crane', 'slate', 'raise', 'audio', 'stone', 'least', 'arose'].map((guess) => {
      const game = { list: 'knuth', absurdle: true, everyday };
      const { row } = ask('move', '', game, { guess, seed: 0 });
      return ask('move', '', game, { rows: [row], guess: 'moist', seed: 0 }).row;
    });
  expect(repliesWith(true)).toEqual(repliesWith(false));
});

describe('the default list', () => {
  const idOf = (word) => list.index.idOf(word);

  it('has no rude word or slang among its everyday words, but still finds a rude answer', () => {
    expect(
      ['gonad', 'bitch', 'penis', 'turds', 'gonna', 'crack'].filter((word) => list.isEveryday(idOf(word))),
    ).toEqual(['crack']);
    expect(ask('rank', 'monad:-gggg', { list: 'original', everyday: true }).suggestions[0].word).toBe(
      'gonad',
    );
  });

  it('takes no slang for a likely answer', () => {
    const likeliest = list.answers.slice(0, 3000);
    expect(['gonna', 'wanna', 'kinda'].filter((word) => likeliest.includes(idOf(word)))).toEqual([]);
  });
});
