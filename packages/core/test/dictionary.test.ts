import fc from 'fast-check';
import { Packr } from 'msgpackr/pack';
import { describe, expect, it } from 'vitest';
import {
  attemptFor,
  buildIndex,
  fits,
  MAX_FILE_BYTES,
  modeViolation,
  packFile,
  readIndex,
  toDownloadedIndex,
  toStoredIndex,
} from '../src/index.ts';
import { describeFileNote } from '../src/words/files/notes.ts';
import { parseWordFile, usualLength } from '../src/words/files/word-file.ts';
import { idsWithin, maskOfAttempts } from '../src/words/filter.ts';
import {
  advisorFor,
  alphabet,
  ask,
  bytesOf,
  candidatesOf,
  newEngine,
  readData,
  tilesOf,
  wordOf,
  wordsOf,
} from './support.ts';

describe('the index', () => {
  it('filters on its stored masks as the plain rule does', () => {
    const anyRow = fc.record({ guess: wordOf(4, 'abcz'), feedback: tilesOf(4) });
    fc.assert(
      fc.property(
        wordsOf(4, 1, 70, 'abc'),
        fc.array(fc.oneof(wordOf(4, 'abcz'), anyRow), { maxLength: 3 }),
        (words, rows) => {
          const built = buildIndex(
            4,
            [],
            words.map((word) => ({ word, frequency: 1, sets: [] })),
          );
          const index = readIndex('test', packFile(toStoredIndex(built)), []);
          const attempts = rows.map((row) => (typeof row === 'string' ? attemptFor(row, words[0]) : row));
          const found = idsWithin(maskOfAttempts(index, attempts), [...words.keys()]).map((id) =>
            index.wordAt(id),
          );
          expect(found).toEqual(words.filter((word) => fits(word, attempts)).sort());
          expect(words.map((word) => index.wordAt(index.idOf(word)))).toEqual(words);
        },
      ),
      { numRuns: 400 },
    );
  });

  it('allows the guesses that the plain rule of each mode does', () => {
    fc.assert(
      fc.property(wordsOf(4, 4, 40, 'abc'), fc.constantFrom('hard', 'strict'), (words, mode) => {
        const { game } = advisorFor({ dict: 'words', length: 4, mode }, { words }, 0.1);
        const attempts = words.slice(1, 3).map((guess) => attemptFor(guess, words[0]));
        const allowed = [...game.after(attempts).guesses].map((id) => game.partitioner.wordAt(id));
        expect(allowed).toEqual(
          words.filter((word) => !modeViolation(mode, word, attempts, alphabet)).sort(),
        );
      }),
    );
  });

  it('holds more sets than a byte has bits', () => {
    const sets = [...'abcdefghijkl'];
    const built = buildIndex(3, sets, [
      { word: 'cat', frequency: 2, sets: ['a', 'l'] },
      { word: 'dog', frequency: 1, sets: ['d'] },
    ]);
    const index = readIndex('test', packFile(toStoredIndex(built)), sets);
    expect(['l', 'd', 'k'].map((set) => [0, 1].filter(index.memberOf([set])))).toEqual([[0], [1], []]);
  });

  it.each([
    ['nyt', 12972],
    ['original', 2315],
    ['common', 4441],
    ['knuth', 5757],
  ])('has the %s list', (list, size) => {
    expect(candidatesOf('', { list })).toHaveLength(size);
  });

  it('tells a damaged or newer file', () => {
    const bytes = readData('index-3.msgpack');
    expect(() => readIndex('x', bytes.with(9000, bytes[9000] ^ 1))).toThrow(
      expect.objectContaining({ message: 'x is damaged.', details: { reason: 'broken-build', file: 'x' } }),
    );
    expect(() => readIndex('x', new Packr({ useRecords: false }).pack({ version: 2 }))).toThrow(
      /newer version/,
    );
  });
});

describe('word files', () => {
  const parse = (text) => parseWordFile('words.txt', bytesOf(text), alphabet);
  const entries = (text, length = 5) =>
    [...parse(text).byLength.get(length)].map(([word, frequency]) => `${word} ${frequency}`);

  it('tidies an untidy file, and names the line skipped', () => {
    const text = '\uFEFFCrane\r\ncrane\r\n\r\nab1de\r\n';
    expect(entries(text)).toEqual(['crane 1']);
    expect(parse(text).notes.map(describeFileNote)).toEqual(['words.txt: skipped 1 line: line 4 "ab1de"']);
  });

  it.each([
    'crane\t1234\nmoist\t56',
    'crane 1234\rmoist 56',
    'rank,word,count,remarks\n1,crane,1234,checked\n2,moist,５６,',
    'crane,1234\nmoist,56\nTotal,1290',
    'word,count\ncrane,1234\nmoist,56',
    'Title\n\n"word";"count"\n"crane";"1.234"\n"moist";"56"\n;;',
    'crane,"1,234"\nmoist,56',
    'crane,1 234,\nmoist,56,',
    'crane,1.234E+03\nmoist,56.0',
    'crane;1234,00\nmoist;56,00',
    '   1234 crane\n     56 moist',
    '[["CRANE", 1234], ["moist", 56]]',
    'crane 1234\nmoist 56\ncrane 1234',
    'crane 1,234\nmoist 56',
    'crane 1 234\nmoist 56',
    'word,occurrence,day\ncrane,1234,\nmoist,56,0.0',
    'day,word,kind,frequency\n7,crane,noun,1234\n3,moist,other,56',
    '{"crane": 1234, "moist": 56}',
    '{"name": "words", "data": {"items": [{"id": 7, "text": "crane", "freq": 1234}, {"id": 3, "text": "moist", "freq": 56}]}}',
  ])('reads the counts in %j', (text) => expect(entries(text)).toEqual(['crane 1234', 'moist 56']));

  it.each([
    '["crane", "Moist"]',
    'Words\ncrane\nmoist',
    'My word list\n\n1. crane\n2. moist',
    " crane \nit's\nmoist\nlonger",
    '"crane", "moist"',
    "'crane',\n'moist',",
    'crane moist',
    '1 crane\n2 moist',
    'word,meaning\ncrane,birds\nmoist,"damp,\nor wet"',
    '{"common":["crane"],"other":["moist"]}',
    '[{"word": "crane", "tags": ["birds", "tools"]}, {"word": "moist"}]',
  ])('reads the words in %j', (text) => {
    expect(entries(text)).toEqual(['crane 1', 'moist 1']);
  });

  it('keeps the numbers of JSON, and every row of a table with a column half empty', () => {
    expect(entries('[["crane",1.125],["moist",2]]')).toEqual(['crane 1.125', 'moist 2']);
    expect(entries('word,occurrence,day\naahed,1.8e-09,\ncigar,2.6e-06,0.0')).toEqual([
      'aahed 1.8e-9',
      'cigar 0.0000026',
    ]);
  });

  it.each([
    ['a\n'.repeat(2_000_001), /2,000,000 lines/],
    [','.repeat(4_000_001), /4,000,000 cells/],
    [`crane\n${'moist '.repeat(900_000)}\nhound`, /a line of more than 5,000,000/],
    [`[${'[],'.repeat(1_000_000)}[]]`, /1,000,000 arrays/],
    [`${'['.repeat(30)}"crane"${']'.repeat(30)}`, /20 deep/],
    ['crane,1\n"moist,2\nhound,3', /line 2: a quotation mark/],
  ])('refuses what is past a limit or would swallow lines, %#', (text, message) =>
    expect(() => parse(text)).toThrow(message),
  );

  it('takes digits and signs only where the list is made of them', () => {
    const nerdle = 'equations\n12+35=47\n10-4*2=2\n9*8-2=70';
    expect(entries(nerdle, 8)).toHaveLength(3);
    expect(usualLength(parse(nerdle))).toBe(8);
    expect(entries('crane\nmoist\n12345')).toHaveLength(2);
  });

  it.each([
    ['latin1', 'se\xf1or\n'],
    ['utf16le', 'crane\n'],
    ['utf16le', '\uFEFFслово'],
  ])('refuses %s', (encoding, text) => {
    expect(() => parseWordFile('w', Buffer.from(text, encoding), alphabet)).toThrow(/not text in UTF-8/);
  });

  it('refuses an empty, cut or oversized file', () => {
    expect(() => parse('\n')).toThrow(/no words/);
    expect(() => parse('["crane", "mo')).toThrow(/not valid JSON/);
    expect(() => parseWordFile('w', new Uint8Array(MAX_FILE_BYTES + 1), alphabet)).toThrow(/limit of 20 MB/);
  });

  it('plays hard mode in an alphabet of more than 32 letters', () => {
    const words =
      'съезд объём шляпа щенок юноша эскиз цифра чайка хомяк жизнь выдох глушь книга крыша крыса театр'.split(
        ' ',
      );
    const engine = newEngine({ words });
    expect(ask('summary', '', { dict: 'words' }, {}, engine).letters).toHaveLength(33);
    const { played, lost } = ask('evaluate', '', { dict: 'words', mode: 'hard' }, { exact: true }, engine);
    expect([played.length, lost]).toEqual([words.length, 0]);
    for (const { answers, guesses } of played) {
      guesses.forEach((guess, turn) =>
        expect(
          modeViolation(
            'hard',
            guess,
            guesses.slice(0, turn).map((each) => attemptFor(each, answers[0])),
            alphabet,
          ),
        ).toBeUndefined(),
      );
    }
  });

  it('replaces the guesses of a named list, and keeps its answers', () => {
    const engine = newEngine({ allowed: ['bzzzz', 'hwblp'] });
    const { suggestions } = ask('rank', 'match:-gggg', { list: 'original', allowed: 'allowed' }, {}, engine);
    expect(suggestions[0]).toMatchObject({ word: 'hwblp', totalGuesses: 12 });
  });
});

it.each(['index-5.msgpack', 'index-es-5.msgpack'])(
  "the site's smaller form of %s has the same words and counts",
  (name) => {
    const index = readIndex(name, readData(name), []);
    const downloaded = readIndex(name, packFile(toDownloadedIndex(index)), []);
    expect(downloaded.data.frequencies).toEqual(index.data.frequencies);
    expect(downloaded.wordAt(index.size - 1)).toBe(index.wordAt(index.size - 1));
  },
);
