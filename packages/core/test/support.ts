import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { Files } from '../src/engine/files.ts';
import { Resolver } from '../src/engine/resolver.ts';
import { Engine, finish, parseRows, PLAIN_ALPHABET, setupOf } from '../src/index.ts';

fc.configureGlobal({ seed: 20261225, numRuns: 150 });

export const readData = (name) =>
  new Uint8Array(readFileSync(new URL(`../../../data/built/${name}`, import.meta.url)));
export const bytesOf = (text) => new TextEncoder().encode(text);

/** A clock that moves only when it is read, so that time budgets end the same way on every machine. */
export function steppingClock(step = 5) {
  let time = 0;
  return () => (time += step);
}

export function newEngine(files = {}, host = {}) {
  const engine = new Engine({ readData, now: steppingClock(), cacheMegabytes: 64, ...host });
  for (const [name, text] of Object.entries(files)) engine.giveFile(name, bytesOf([text].flat().join('\n')));
  return engine;
}

/** What a request about these options is resolved into. */
export function advisorFor(options = {}, files = {}, cacheMegabytes = 64) {
  const store = new Files({ readData });
  for (const [name, lines] of Object.entries(files)) store.give(name, bytesOf(lines.join('\n')));
  return new Resolver(store, cacheMegabytes).resolve({ setup: setupOf(options) });
}

export const alphabet = PLAIN_ALPHABET;
export const rowsOf = (text) => parseRows(text, { alphabet }).rows;
export const attemptsOf = (text) =>
  rowsOf(text).map(({ guess, feedback }) => ({ guess, feedback: feedback[0] }));

const shared = newEngine();

export function ask(kind, text, options = {}, rest = {}, engine = shared) {
  return finish(
    engine.run({
      kind,
      setup: setupOf(options),
      rows: rowsOf(text),
      shown: Infinity,
      count: 5,
      effort: 'exact',
      ...rest,
    }),
  );
}

export const candidatesOf = (text, options, engine) =>
  ask('summary', text, options, {}, engine).boards[0].candidates.map(({ word }) => word);

/** Few letters, so that repeats and near misses are common. */
export const wordOf = (length, letters = 'abcde') =>
  fc
    .array(fc.constantFrom(...letters), { minLength: length, maxLength: length })
    .map((each) => each.join(''));
export const wordsOf = (length, minLength, maxLength, letters) =>
  fc.uniqueArray(wordOf(length, letters), { minLength, maxLength, size: 'max' });
export const tilesOf = (length) =>
  fc.array(fc.constantFrom('absent', 'present', 'correct'), { minLength: length, maxLength: length });
