import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { defineAlphabet, LISTS, PLAIN_ALPHABET, readIndex } from '@wordle-solver/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { isPastTense, isRegularPlural } from '../src/english/inflection.ts';
import { offensiveTest } from '../src/english/offensive.ts';
import { englishSources } from '../src/english/sources.ts';
import { equationsOf } from '../src/equations.ts';
import { buildIndexes } from '../src/indexes.ts';
import { currentBooks, sha256 } from '../src/manifest.ts';
import { rawReader } from '../src/raw.ts';

const data = fileURLToPath(new URL('../../../data', import.meta.url));
const raw = englishSources(rawReader(join(data, 'raw'), PLAIN_ALPHABET));

function copyOf(folder) {
  const copy = mkdtempSync(join(tmpdir(), 'dict-builder-'));
  onTestFinished(() => rmSync(copy, { recursive: true }));
  cpSync(join(data, folder), copy, { recursive: true });
  return copy;
}

describe('raw data', () => {
  it('has the checksums that its README gives', () => {
    const readme = readFileSync(join(data, 'raw/README.md'), 'utf8');
    const listed = [...readme.matchAll(/^([0-9a-f]{64}) {2}(\S+)$/gm)];
    const dataFiles = readdirSync(join(data, 'raw')).filter((name) => /\.(txt|tsv|json)$/.test(name));
    expect(listed.map(([, , name]) => name)).toEqual(expect.arrayContaining(dataFiles));
    for (const [, sum, name] of listed) expect(sha256(readFileSync(join(data, 'raw', name)))).toBe(sum);
  });

  it.each([
    ['about\nAb1de\n', /knuth.txt:2: expected a word/],
    ['about\nother\nabout\n', /knuth.txt:3: "about" is listed twice/],
  ])('names the file and line of %j', (text, message) => {
    const folder = copyOf('raw');
    writeFileSync(join(folder, 'knuth.txt'), text);
    expect(() => rawReader(folder, PLAIN_ALPHABET)('knuth.txt')).toThrow(message);
  });
});

describe('indexes', () => {
  const { files } = buildIndexes(join(data, 'raw'), [LISTS.common, LISTS.nl]);

  it('are the committed bytes', () => {
    expect(files).toHaveLength(18);
    for (const { name, bytes } of files)
      expect(sha256(bytes), name).toBe(sha256(readFileSync(join(data, 'built', name))));
  });

  it("carry Norvig's counts, and 1 for a word that he lacks", () => {
    const index = readIndex('5', files.find(({ name }) => name === 'index-5.msgpack').bytes, []);
    expect(['about', 'grift'].map((word) => index.data.frequencies[index.idOf(word)])).toEqual([
      raw.counts.get('about'),
      1,
    ]);
  });
});

it('indexes a new list from its descriptor and raw files alone', () => {
  const folder = copyOf('raw');
  writeFileSync(join(folder, 'words.txt'), 'Árbol\nniñez\nsol\n');
  writeFileSync(join(folder, 'counts.txt'), 'niñez\t7\nárbol\t5\narbol\t2\n');
  const alphabet = defineAlphabet({ fold: (text) => text.toLowerCase().replace('á', 'a') });
  const dictionary = {
    alphabet,
    counts: 'counts.txt',
    sets: { all: [{ file: 'words.txt' }] },
    indexFile: (length) => `new-${length}`,
  };
  const { files } = buildIndexes(folder, [{ dictionary, lengths: [5] }]);
  const index = readIndex('new-5', files[0].bytes, ['all']);
  expect(files.map(({ name }) => name)).toEqual(['new-5']);
  expect(
    [0, 1].filter(index.memberOf(['all'])).map((id) => `${index.wordAt(id)} ${index.data.frequencies[id]}`),
  ).toEqual(['niñez 7', 'arbol 5']);
});

it('keeps the books only while their inputs and bytes are unchanged', () => {
  const folder = copyOf('built');
  const books = readdirSync(folder).filter((name) => /^(book|ladder)-/.test(name));
  const { booksFrom } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(currentBooks(folder, booksFrom)).toHaveLength(books.length);
  expect(currentBooks(folder, 'other inputs')).toBeUndefined();
  writeFileSync(join(folder, 'book-nyt-5.msgpack'), 'damaged');
  expect(currentBooks(folder, booksFrom)).toBeUndefined();
});

it('tells inflections by their stems', () => {
  const words = [
    'books',
    'boxes',
    'flies',
    'atlas',
    'pious',
    'oasis',
    'dress',
    'baked',
    'tried',
    'speed',
    'embed',
  ];
  expect(words.filter((word) => isRegularPlural(word, raw.levels))).toEqual(['books', 'boxes', 'flies']);
  expect(words.filter((word) => isPastTense(word, raw.levels))).toEqual(['baked', 'tried']);
});

it('flags offensive words, and spares everyday ones and listed answers', () => {
  expect(['asshole', 'assholes', 'welfare', 'pansy', 'crane'].map(offensiveTest(raw))).toEqual([
    true,
    true,
    false,
    false,
    false,
  ]);
});

it("works out Nerdle's equations, each of them true", () => {
  const [long, short] = [8, 6].map(equationsOf);
  expect([new Set(long).size, new Set(short).size]).toEqual([17_723, 206]);
  const errorOf = (equation) => new Function(`return ${equation.replace('=', '-')}`)();
  expect([...long, ...short].filter((equation) => Math.abs(errorOf(equation)) > 1e-9)).toEqual([]);
});
