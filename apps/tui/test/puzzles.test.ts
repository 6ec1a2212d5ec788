import { describe, expect, it } from 'vitest';
import { json, newHome, run } from './support.ts';
import { inOrder, PHRASE } from './terminal.ts';

const dated = { '2024-03-11': 'found', '2024-03-12': 'sound', '2024-03-13': 'hound', '2024-03-14': 'found' };
const home = () => ({
  home: newHome({ record: JSON.stringify({ version: 1, dated, undated: ['mound'] }) }),
  env: { WORDLE_SOLVER_RECORD: 'record' },
});
const usedIn = ({ candidates }) =>
  Object.fromEntries(candidates.flatMap(({ word, used }) => (used ? [[word, used]] : [])));

describe('used words', () => {
  it('are marked among the candidates, as of the puzzle', async () => {
    expect(usedIn(await json('suggest pound:-gggg', home()))).toEqual({
      found: '2024-03-14',
      sound: '2024-03-12',
      hound: '2024-03-13',
      mound: true,
    });
    for (const flags of ['--puzzle 997', '--date 997', '--date 12-Mar-24', '--puzzle #997'])
      expect(usedIn(await json(`suggest pound:-gggg ${flags}`, home()))).toEqual({
        found: '2024-03-11',
        mound: true,
      });
    expect((await run('suggest pound:-gggg', home())).out).toMatch(/hound \S+ \D*2024-03-13/);
  });

  it('are marked by find, which still gives a script bare words', async () => {
    expect((await json('find ho?nd', home())).used).toEqual({ hound: '2024-03-13' });
    expect(await run('find ho?nd -n 1', home())).toMatchObject({
      out: 'hound\n',
      err: expect.stringMatching(/hound\D+2024-03-13/),
    });
  });

  it.each([
    ['FOUND', /FOUND.*996.*2024-03-11.*999/, { used: true, dates: ['2024-03-11', '2024-03-14'] }],
    ['mound', /MOUND.*answer/, { used: true, dates: [] }],
    ['crane', /CRANE.*\bnot\b.*\b5\b.*behind/, { used: false }],
    ['Wordle 998', /998.*2024-03-13.*HOUND/, { answer: 'hound' }],
    ['13 March 2024', /HOUND/, { puzzle: 998 }],
    ['12', /\bnot\b.*record/, { answer: null }],
  ])('history show %s', async (asked, text, fields) => {
    expect((await run(`history show ${asked}`, home())).out).toMatch(text);
    expect(await json(`history show ${asked}`, home())).toMatchObject(fields);
  });
});

describe('a chosen puzzle', () => {
  it('gives its answer to review, solve and grid', async () => {
    expect(await json('review crane moist --puzzle 998 --time 0.1', home())).toMatchObject({
      answer: 'hound',
      won: false,
    });
    expect((await json('solve --date 2024-03-13 --opener crane', home())).answers).toEqual(['hound']);
    expect(
      (await json('grid', { ...home(), input: 'Wordle 998 X/6\n⬛🟩🟩🟩🟩' })).rows[0].words,
    ).not.toContain('hound');
  });

  it('is pointed out where a review takes its answer for a repeat', async () => {
    expect((await json('review crane hound --time 0.1', home())).notes).toEqual([
      expect.stringContaining('998'),
    ]);
  });

  it('is played', async () => {
    expect(
      (await run('play --plain --date 2024-03-13 --time 0.1', { ...home(), input: 'sound\nhound\n' })).out,
    ).toMatch(inOrder('sound:-gggg', PHRASE.solvedIn(2)));
  });

  it.each([
    ['play --date 2024-04-01', /1,017.*history update/],
    ['suggest --date 03/04/2024', /2024-04-03.*2024-03-04/],
    ['history show cat', /5/],
  ])('%s is refused, with the cause', async (args, cause) => {
    expect(await run(args, home())).toMatchObject({ status: 2, err: expect.stringMatching(cause) });
  });
});

it('hints an everyday word unless told otherwise', async () => {
  const hinted = async (flags) => (await json(`hint --list original --level 4 ${flags}`)).hints[3].text;
  expect(await hinted('')).toMatch(/TRACE|CRATE|SLATE|CRANE/);
  expect(await hinted('--no-everyday')).toContain('SALET');
});
