import { describe, expect, it } from 'vitest';
import { addDays, addToPast, formatRecord, parsePastFile, RECORD_FORMAT } from '../src/index.ts';
import { advisorFor, ask, bytesOf, candidatesOf, newEngine } from './support.ts';

const parse = (text, order) => parsePastFile('past.csv', bytesOf(text), order);
const chanceOf = (word, rows, options, engine) =>
  ask('summary', rows, options, {}, engine).boards[0].candidates.find((each) => each.word === word)
    .probability;
const datedList = (words, from = '2025-01-01') => words.map((word, day) => `${addDays(from, day)}\t${word}`);

describe('files of past answers', () => {
  it.each([
    '2024-03-12\t997\theave\n2024-03-13\t998\tmarch',
    '\uFEFFMy Wordles\r\n\r\nWord,Date\r\nHEAVE,2024/3/12\r\nMarch,2024/3/13\r\n,',
    '"heave";"12.03.2024"\n"march";"13.03.2024"',
    '3/12/24,heave\n3/13/24,march',
    '"March 12, 2024",heave\n"Wednesday, March 13th, 2024",march',
    '12 March 2024 - heave\n13-Mar-24 - march',
    '2024-03-12T00:00:00Z|heave\n2024-03-13 00:00:00|march',
    '20240312 heave\n45364 march',
    'editor,date,answer\nalias,2024-03-12,heave\nalias,2024-03-13,march',
    'date,editor,note,answer\n2024-03-12,Tracy Bennett,,heave\n2024-03-13,,tough,march',
    '[{"id":"997","date":"3/12/2024","word":"heave"},{"id":"998","date":"3/13/2024","word":"march"}]',
    '{"status":"valid","results":[{"on":"2024-03-12","number":1,"w":"heave"},{"on":"2024-03-13","w":"march"}]}',
    '{"2024-03-12":"heave","2024-03-13":"MARCH"}',
    '{"2024-03-12":{"solution":"heave"},"2024-03-13":{"solution":"march"}}',
    '[["2024-03-12","heave"],["2024-03-13","march"]]',
    '{"print_date":"2024-03-12","solution":"heave"}\r\n\r\n{"print_date":"2024-03-13","solution":"march"}\r\n',
    '{"2024-03-12":"heave"}\n{"2024-03-13":"march"}',
    '["2024-03-12","heave"]\n["2024-03-13","march"]\n',
    'March 12 - #997 - HEAVE\nMarch 13 - #998 - MARCH',
    'Wordle #997: HEAVE\nWordle 998: MARCH',
    'puzzle,word\n997,heave\n998,march',
  ])('reads %j', (text) =>
    expect(parse(text).past).toEqual({
      dated: { '2024-03-12': 'heave', '2024-03-13': 'march' },
      undated: [],
    }),
  );

  it.each([
    'word\nCIGAR\nrebut\n',
    'Past answers\nrebut, cigar',
    'CIGAR | REBUT',
    '["cigar", "rebut"]',
    '1. cigar\n2. rebut',
  ])('reads the bare words in %j', (text) => {
    expect(parse(text).past).toEqual({ dated: {}, undated: ['cigar', 'rebut'] });
  });

  it('asks which comes first, day or month', () => {
    expect(() => parse('01/02/2024,heave')).toThrow(
      /line 1: "01\/02\/2024" could be 2024-02-01 or 2024-01-02/,
    );
    expect(parse('01/02/2024,heave', 'mdy').past.dated).toEqual({ '2024-01-02': 'heave' });
  });

  it('names an impossible date', () => {
    expect(parse('2024-02-28,heave\n2024-02-31,march').notes).toMatchObject([
      { code: 'skipped', first: [{ line: 2 }] },
    ]);
  });

  it('counts both answers of a day that had two, also beside a record that has the second', () => {
    const { past, notes } = parse('FETUS 324a 05/09/22\nSHINE 324b 05/09/22\nCIGAR 0 06/19/21@');
    expect(past).toEqual({ dated: { '2022-05-09': 'fetus', '2021-06-19': 'cigar' }, undated: ['shine'] });
    expect(notes).toMatchObject([{ code: 'two-answers', days: [{ date: '2022-05-09' }] }]);
    expect(addToPast({ dated: { '2022-05-09': 'shine' }, undated: [] }, past, 'f').undated).toEqual([
      'fetus',
    ]);
  });

  it("takes a date from a puzzle's number, and never a month for an answer", () => {
    for (const text of [
      'April 30 - #1776 - CROCK',
      'Wordle #1776: CROCK',
      'Wordle 1,776 crock',
      '30 April #1776 crock',
    ])
      expect(parse(text).past).toEqual({ dated: { '2026-04-30': 'crock' }, undated: [] });
    expect(parse('April 30 - CROCK').past).toEqual({ dated: {}, undated: ['crock'] });
    expect(parse('FETUS 324 05/09/22').past.dated).toEqual({ '2022-05-09': 'fetus' });
  });

  it('reads version 1 of the record, and no later one', () => {
    const stored = { version: 1, dated: { '2024-03-12': 'heave' }, undated: ['cigar'] };
    expect(JSON.parse(formatRecord(RECORD_FORMAT.read('r', stored)))).toEqual(stored);
    expect(() => RECORD_FORMAT.read('r', { ...stored, version: 2 })).toThrow(/newer/);
    expect(() => RECORD_FORMAT.read('r', { version: 1, dated: { soon: 'heave' }, undated: [] })).toThrow(
      /damaged/,
    );
  });
});

describe('the answer model', () => {
  const { list } = advisorFor().game;
  const chance = (word) => list.chances[list.index.idOf(word)];

  it('gives every legal guess a chance, and plurals and past tenses hardly any', () => {
    expect(list.answers.every((id) => list.chances[id] > 0)).toBe(true);
    for (const word of ['atlas', 'pious', 'oasis']) expect(chance(word)).toBeGreaterThan(0.1);
    for (const word of ['books', 'boxes', 'baked', 'asked']) expect(chance(word)).toBeLessThan(0.1);
  });

  it('reaches answers beyond the old list', () => {
    expect(candidatesOf('refit:yggg-')).toEqual(['kefir']);
    const { candidates } = ask('summary', 'guava:ggg--').boards[0];
    expect(candidates.filter(({ likely }) => likely).map(({ word }) => word)).toEqual(['guard', 'guano']);
    expect(candidates.length).toBeGreaterThan(2);
  });

  it('looks in count_1w when no legal guess fits', () => {
    const rows = 'quest:gggg-';
    expect(ask('summary', rows).boards[0]).toMatchObject({ unconfirmed: true });
    expect(ask('summary', rows).boards[0].candidates[0]).toMatchObject({ word: 'queso', unconfirmed: true });
    expect(ask('rank', rows)).toHaveProperty('proven', false);
    expect(ask('rank', rows).suggestions[0].word).toBe('queso');
    expect(candidatesOf(rows, { list: 'original' })).toEqual([]);
  });

  it('suggests an offensive word only when nothing else is left', () => {
    const offensive = list.answers.filter((id) => list.isAvoided(id)).map((id) => list.index.wordAt(id));
    expect(offensive.length).toBeGreaterThan(50);
    for (const strategy of ['optimal', 'entropy', 'letters']) {
      const suggested = ask(
        'rank',
        'salet:----- round:---g-',
        { strategy },
        { count: 60, effort: 0.2 },
      ).suggestions.map(({ word }) => word);
      expect(suggested.filter((word) => offensive.includes(word))).toEqual([]);
      expect(ask('solve', '', { strategy }, { answers: [offensive[0]], guesses: [] }).rows.at(-1).guess).toBe(
        offensive[0],
      );
    }
  });

  it('makes an earlier answer unlikely, not impossible, and ignores later ones', () => {
    const engine = newEngine({ past: datedList(['cigar', 'watch']) });
    const on = (date) =>
      chanceOf('watch', 'match:-gggg', { past: 'past', date }, engine) /
      chanceOf('patch', 'match:-gggg', { past: 'past', date }, engine);
    expect(on('2025-01-02')).toBeCloseTo(1);
    expect(on('2025-01-03')).toBeGreaterThan(0);
    expect(on('2025-01-03')).toBeLessThan(0.3);
  });

  it('searches the opener for a record once', () => {
    const written = [];
    const openerStorage = { read: () => written.at(-1), write: (value) => written.push(value) };
    const rank = (effort) => {
      const engine = newEngine({ past: datedList(['slate', 'crane']) }, { openerStorage });
      return ask('rank', '', { past: 'past', date: '2025-02-01' }, { effort }, engine);
    };
    const first = rank(2);
    expect(first.suggestions[4].expectedGuesses).toBeGreaterThan(1);
    expect([rank(0.001), written.length]).toEqual([first, 1]);
  });
});

it('a later answer cannot change an earlier game of a backtest', () => {
  // In this trap the rhymes are tried likeliest first, so any knowledge of one shows in the order.
  const answers = ['cigar', 'hatch', 'latch', 'rebut'];
  const replay = (words) => {
    const request = { games: 'games', from: '2025-01-02', opener: 'match' };
    return ask(
      'backtest',
      '',
      { past: 'games', mode: 'hard' },
      request,
      newEngine({ games: datedList(words) }),
    ).played;
  };
  const before = replay(answers);
  expect(before.map(({ date }) => date)).toEqual(['2025-01-02', '2025-01-03', '2025-01-04']);
  const firstTried = before[0].guesses[1];
  expect(replay(answers.with(0, firstTried))[0].guesses).not.toEqual(before[0].guesses);
  expect(replay(answers.with(3, firstTried)).slice(0, 2)).toEqual(before.slice(0, 2));
  // Nor does a game know its own answer, which would put that word last.
  expect(replay(answers.with(1, firstTried))[0].guesses).toEqual(['match', firstTried]);
});
