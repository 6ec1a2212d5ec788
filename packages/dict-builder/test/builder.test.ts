import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { readIndex } from '@wordle-solver/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { buildIndexes } from '../src/indexes.ts';
import { isPastTense, isRegularPlural } from '../src/inflection.ts';
import { currentBooks, sha256 } from '../src/manifest.ts';
import { offensiveTest } from '../src/offensive.ts';
import { readRawData } from '../src/raw.ts';

const data = fileURLToPath(new URL('../../../data', import.meta.url));
const raw = readRawData(join(data, 'raw'));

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
    expect(listed).toHaveLength(6);
    for (const [, sum, name] of listed) expect(sha256(readFileSync(join(data, 'raw', name)))).toBe(sum);
  });

  it.each([
    ['about\nAb1de\n', /knuth.txt:2: expected five letters/],
    ['about\nother\nabout\n', /knuth.txt:3: "about" is listed twice/],
  ])('names the file and line of %j', (text, message) => {
    const folder = copyOf('raw');
    writeFileSync(join(folder, 'knuth.txt'), text);
    expect(() => readRawData(folder)).toThrow(message);
  });
});

describe('indexes', () => {
  const { files } = buildIndexes(raw);

  it('are the committed bytes', () => {
    expect(files).toHaveLength(14);
    for (const { name, bytes } of files)
      expect(sha256(bytes), name).toBe(sha256(readFileSync(join(data, 'built', name))));
  });

  it("carry Norvig's counts, and 1 for a word that he lacks", () => {
    const index = readIndex('5', files.find(({ name }) => name === 'index-5.msgpack').bytes);
    expect(['about', 'grift'].map((word) => index.data.frequencies[index.idOf(word)])).toEqual([
      raw.counts.get('about'),
      1,
    ]);
  });
});

it('keeps the books only while their inputs and bytes are unchanged', () => {
  const folder = copyOf('built');
  const { booksFrom } = JSON.parse(readFileSync(join(folder, 'manifest.json'), 'utf8'));
  expect(currentBooks(folder, booksFrom)).toHaveLength(16);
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
  expect(words.filter((word) => isPastTense(word, raw.levels))).toEqual(['baked']);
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
