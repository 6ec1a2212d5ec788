import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseQuery } from '../src/features/find/find.ts';
import {
  DEFAULT_SETUP,
  initialState,
  InputError,
  optionsOf,
  orInputError,
  parseBatch,
  parseChat,
  parseDiaryFile,
  parseLink,
  parsePastFile,
  parseRows,
  parseShare,
  paste,
  readIndex,
  viewOf,
} from '../src/index.ts';
import { reduce } from '../src/session/reducer.ts';
import { parseWordFile } from '../src/words/files/word-file.ts';
import { alphabet, bytesOf, readData } from './support.ts';

const PARSERS = {
  rows: [(text) => parseRows(text, { alphabet }), 'crane:--y-g,00120 moist=⬛⬛🟨🟩⬛,...sT /a/r/osE'],
  'share text': [
    (text) => parseShare(text, alphabet),
    'Wordle 1,234 3/6*\n\n⬛🟨⬛⬛⬛ crane\n:green_square:🟩🟩🟩🟩',
  ],
  links: [
    parseLink,
    '?attempts=crane:--y-y+moist:-----&list=original&boards=1&length=5&words=crane&answer=%C3%B1andu',
  ],
  queries: [
    (text) =>
      parseQuery({ pattern: text.slice(0, 5), has: text.slice(5, 7), notAt: text.slice(7) }, alphabet, 5, []),
    's?a?eab a2 3:e',
  ],
  'word files': [
    (text) => parseWordFile('f', bytesOf(text), alphabet),
    'word,count\ncrane,"1,234"\nseñor;5\n12 moist\n',
  ],
  'JSON word files': [
    (text) => parseWordFile('f', bytesOf(text), alphabet),
    '["crane", ["moist", 2], {"word": "hound", "count": 3}]',
  ],
  'past answers': [
    (text) => parsePastFile('f', bytesOf(text)),
    'date,word\n2024-03-12,heave\n"March 13, 2024",march\n14/03/24,cigar\n',
  ],
  'diary tables': [
    (text) => parseDiaryFile('f', bytesOf(text), { today: '2040-01-01' }),
    'date,kind,words,answer,limit,habits,list,variant\n2026-01-31,daily,crane hound,hound,6,risk:0.5,fr,sutom\n',
  ],
  diaries: [
    (text) => parseDiaryFile('f', bytesOf(text), { today: '2040-01-01' }),
    '{"version":1,"games":[{"date":"2026-01-31","guesses":["hound"],"answers":["hound"],"mode":"hard","limit":6}]}',
  ],
  chats: [
    (text) => parseChat(text, DEFAULT_SETUP),
    '[1/2/26, 9:05 AM] Sam: Wordle 1,234 2/6*\n⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩\nJo: Wordle 1234 X/6',
  ],
  batches: [(text) => parseBatch('f', text, alphabet), 'Answers\n2026-01-31,"Hound"\nrobot crane\n'],
  records: [
    (text) => parsePastFile('f', bytesOf(text)),
    '{"version":1,"dated":{"2024-03-12":"heave"},"undated":["cigar"]}',
  ],
};

function damaged(sample) {
  const letters = [...sample];
  const piece = fc.oneof(fc.constantFrom(...letters), fc.string({ unit: 'binary', maxLength: 2 }));
  const place = fc.nat(letters.length);
  return fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(piece, { maxLength: 40 }).map((pieces) => pieces.join('')),
    fc
      .tuple(place, place)
      .map(([from, to]) => letters.slice(Math.min(from, to), Math.max(from, to)).join('')),
    fc.tuple(place, fc.nat(3), piece).map(([at, count, text]) => letters.toSpliced(at, count, text).join('')),
  );
}

/** Anything thrown other than an InputError fails the test. */
function expectResultOrMessage(read) {
  const outcome = orInputError(read);
  if (outcome instanceof InputError) expect(outcome.message).toMatch(/^[^\p{Cc}]{10}(\n|[^\p{Cc}])*$/u);
  else expect(outcome).toBeTypeOf('object');
}

describe.each(Object.entries(PARSERS))('%s', (_, [parse, sample]) => {
  it('give a result or a clear error for random and cut input', () => {
    fc.assert(
      fc.property(damaged(sample), (text) => expectResultOrMessage(() => parse(text))),
      { numRuns: 1500 },
    );
  });

  it('end on long runs of one character', () => {
    for (const letter of new Set(sample))
      for (const size of [9000, 300_000]) expectResultOrMessage(() => parse(`a${letter.repeat(size)}!`));
  });
});

it('a cut or changed index is refused', () => {
  const bytes = readData('index-3.msgpack');
  fc.assert(
    fc.property(
      fc.oneof(fc.nat(60), fc.nat(bytes.length - 1)),
      fc.integer({ min: 1, max: 255 }),
      fc.boolean(),
      (at, flip, cuts) => {
        expect(() => readIndex('x', cuts ? bytes.slice(0, at) : bytes.with(at, bytes[at] ^ flip))).toThrow(
          InputError,
        );
      },
    ),
    { numRuns: 400 },
  );
});

it('no run of actions breaks the store', () => {
  const text = fc.constantFrom(
    '',
    'cra',
    'crane',
    'crane:ggggg',
    'moist:--y--,ggggg',
    'moist:g----',
    '--y',
    'ggggg',
    '⬛🟨⬛⬛⬛\n🟩🟩🟩🟩🟩',
    'tear',
  );
  const action = fc.oneof(
    fc.record({ type: fc.constantFrom('type', 'typeFeedback', 'paste'), text }),
    fc.record({
      type: fc.constantFrom('commit', 'commit', 'cancel', 'undo', 'refuse', 'hint', 'newGame'),
    }),
    fc.record({ type: fc.constantFrom('edit', 'remove'), row: fc.nat(2) }),
    fc.record({ type: fc.constant('cycle'), board: fc.constant(0), place: fc.nat(3) }),
    fc.record({
      type: fc.constant('options'),
      change: fc.constantFrom(
        { boards: 2 },
        { mode: 'hard' },
        { length: 4 },
        { list: 'nyt' },
        { absurdle: true },
      ),
    }),
  );
  fc.assert(
    fc.property(fc.array(action, { maxLength: 30, size: 'max' }), (actions) => {
      let state = initialState(DEFAULT_SETUP);
      for (const each of actions) {
        state = reduce(state, each.type === 'paste' ? paste(state, each.text) : each);
        const { boards, length } = optionsOf(state.setup);
        expect(viewOf(state).boards).toHaveLength(boards);
        expect(
          state.rows.every(({ guess, feedback }) => guess.length === length && feedback.length === boards),
        ).toBe(true);
      }
    }),
    { numRuns: 400 },
  );
});
