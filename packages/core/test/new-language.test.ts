// Core needs only a descriptor to play in a new language. Turkish shows it, since its I and i are not one letter.
import { afterAll, expect, it } from 'vitest';
import {
  buildIndex,
  defineAlphabet,
  finish,
  initialState,
  LISTS,
  packFile,
  paste,
  setupOf,
  toStoredIndex,
  viewOf,
} from '../src/index.ts';
import { reduce } from '../src/session/reducer.ts';
import { requestsOf } from '../src/session/requests.ts';
import { newEngine } from './support.ts';

const words = ['kadın', 'kalın', 'balık', 'bilgi'];
const turkish = defineAlphabet({
  layout: ['ertyuıopğü', 'asdfghjklşi', 'zcvbnmöç'],
  fold: (text) => text.toLocaleLowerCase('tr'),
  capital: (letter) => letter.toLocaleUpperCase('tr'),
});
const dictionary = { alphabet: turkish, sets: { all: [] }, indexFile: () => 'turkish' };
LISTS.turkish = { label: 'Türkçe', dictionary, lengths: [5], answers: 'all', guesses: 'all' };
afterAll(() => delete LISTS.turkish);

const index = buildIndex(
  5,
  ['all'],
  words.map((word) => ({ word, frequency: 1, sets: ['all'] })),
);
const engine = newEngine({}, { readData: () => packFile(toStoredIndex(index)) });
const usual = setupOf({ noBook: true });
const setup = { ...usual, game: { ...usual.game, list: 'turkish' } };

function viewAfter(text) {
  let state = initialState(setup);
  state = reduce(state, paste(state, text));
  for (const request of requestsOf(state))
    state = reduce(state, { type: 'reply', request, reply: { result: finish(engine.run(request)) } });
  return viewOf(state);
}

it('folds what is typed, and shows words and keys its own way', () => {
  expect(viewAfter('BALIK:-gggy').boards[0].description).toMatch(/^The answer is KALIN/);
  const view = viewAfter('KADIN:-----');
  expect(view.announcement).toContain('Best guess: BİLGİ.');
  expect(view.keyboard[0].find(({ letter }) => letter === 'ı').tiles).toEqual(['absent']);
});

it('folds a pattern', () => {
  const find = (pattern) => finish(engine.run({ kind: 'find', setup, query: { pattern }, shown: 9 })).words;
  expect([find('???I?'), find('????İ')]).toEqual([['balık', 'kadın', 'kalın'], ['bilgi']]);
});
