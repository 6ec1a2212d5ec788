import { once } from 'node:events';
import { existsSync, readdirSync, readFileSync, truncateSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { describe, expect, it, vi } from 'vitest';
import { CLI, json, newHome, run, start } from './support.ts';
import { inOrder, PHRASE } from './terminal.ts';

describe('suggest', () => {
  it('prints the documented JSON', async () => {
    const advice = await json('suggest match:-gggg --hard --list original');
    expect(advice).toMatchObject({ candidateCount: 6, proven: true });
    expect(advice.candidates[0]).toMatchObject({ word: 'watch', probability: 1 / 6 });
    expect(advice.suggestions[0]).toMatchObject({
      word: 'watch',
      expectedGuesses: 3.5,
      totalGuesses: 21,
      winChance: 5 / 6,
    });
  });

  it.each([
    'match:-gggg -n 2',
    'match -gggg --sugg 2',
    '-s 2 MATCH=02222',
    '--num-suggestions=2 --len 5 suggest /mATCH',
  ])('takes the spelling %s', async (args) => {
    const { candidateCount, suggestions } = await json(`--list original ${args}`);
    expect([candidateCount, suggestions.length]).toEqual([6, 2]);
  });

  it('exits with 1, and names the rows, when no word fits', async () => {
    expect(await run('crane:----- slate:----g')).toMatchObject({
      status: 1,
      out: expect.stringMatching(/1.*CRANE.*2.*SLATE.*\bE\b[^]*slate:-----/),
    });
  });

  it('notes an unlisted guess on standard error', async () => {
    expect(await run('xxxxx:----- --strategy letters')).toMatchObject({
      status: 0,
      err: expect.stringContaining(PHRASE.notListed('XXXXX')),
    });
  });

  it('shows what is known', async () => {
    expect((await run('sassy:yyg-g --known')).out).toMatch(
      inOrder(PHRASE.mustContain, /A, S\D+2\W+Y/, /3 +S\n/),
    );
  });

  it('reads your own list, and names a skipped line', async () => {
    const home = newHome({ 'es.txt': '\uFEFFSeñor\r\nniñez\r\n\r\nab1de\r\nniños\r\n' });
    const { out, err } = await run(['-d', 'es.txt', 'NIN\u0303EZ:--gy-'], { home });
    expect(out).toContain(PHRASE.answerIs('SEÑOR'));
    expect(err).toMatch(/\b4\D+"ab1de"/);
  });

  it('loads no React', () => {
    const read = (name) => readFileSync(join(CLI, '..', name), 'utf8');
    const hasReact = (name) => read(name).includes('react.transitional.element');
    const loaded = new Set(['cli.js', 'program.js']);
    for (const name of loaded)
      for (const [, imported] of read(name).matchAll(/(?:from|import)"\.\/(.+?)"/g)) loaded.add(imported);
    expect(loaded.size).toBeGreaterThan(2);
    expect([...loaded].filter(hasReact)).toEqual([]);
    expect(
      readdirSync(join(CLI, '..'))
        .filter((name) => name.endsWith('.js'))
        .some(hasReact),
    ).toBe(true);
  });
});

it.each([
  ['crane:..Y..', /--notation/],
  ['sugest', /\bsuggest\b/],
  ['suggest --list nyt --length 6', /(five|5).letter/],
  ['suggest --game dordle crane:-----', /2 boards/],
  ['suggest --length 99', /\b3\D+15\b/],
  ['suggest --strategy best', /optimal/],
  ['suggest --boards 2 --hard', /hard.*boards/],
  ['suggest --dict missing\x1b[2J.txt', /missing\uFFFD\[2J.txt.*no such file/],
  ['suggest --dict .', /folder/],
  ['suggest --dict huge.txt', /20 MB/],
  ['solve zzzzq', /zzzzq.*list/i],
  ['evaluate --from 2024-13-01', /YYYY-MM-DD/],
  ['review crane hound moist --answer hound', /row 2/i],
])('%j is bad input', async (args, message) => {
  const home = newHome({ 'huge.txt': '' });
  truncateSync(join(home.folder, 'huge.txt'), 2 ** 30);
  const { status, out, err } = await run(args, { home });
  expect([status, out]).toEqual([2, '']);
  expect(err).toMatch(message);
  expect(err).not.toMatch(/^\s+at /m);
});

it('has help with examples, and a version', async () => {
  expect((await run('--help')).out).toMatch(/Commands:[^]*Examples:/);
  expect((await run('evaluate --help')).out).toMatch(/--opener[^]*Examples:/);
  expect((await run('--version')).out).toMatch(/^\d+\.\d+\.\d+\n$/);
});

it('solves a known answer, also as --test', async () => {
  expect((await json('--test=robot --strategy new-letters --list original')).guesses).toEqual([
    'later',
    'torus',
    'robot',
  ]);
  expect((await run('solve robot,crane --guesses adieu')).out).toMatch(
    inOrder(/^ 1 {2}ADIEU/, PHRASE.solvedIn()),
  );
});

it('plays the games by name', async () => {
  const quordle = await json('evaluate --game Quordle --list original --sample 2');
  expect(quordle).toEqual(await json('evaluate --boards 4 --list original --sample 2'));
  expect(quordle.limit).toBe(9);
  expect((await json('solve --game absurdle')).guesses).toHaveLength(4);
  expect((await run('solve --game absurdle --max-guesses 2')).out).toContain(PHRASE.notSolvedIn(2));
  expect((await json('suggest --list original --starts-with Q')).candidateCount).toBe(23);
});

describe('evaluate', () => {
  it('prints one game a line with --all, and nothing else', async () => {
    const lines = (await run('-a --list original --strategy new-letters')).out.trimEnd().split('\n');
    expect(lines.filter((line) => /^\d [a-z]{5} =( [a-z]{5})+$/.test(line))).toHaveLength(2315);
    expect(lines).toHaveLength(2315);
    expect(lines).toContain('3 robot = later torus robot');
  });

  it('ends quietly when the pipe closes', async () => {
    const child = start('tree --list original');
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
  });

  it('compares strategies and lengths', async () => {
    const { results } = await json('evaluate --length 13-14 --strategy optimal,letters');
    expect(results.map(({ length, strategy, games }) => `${length} ${strategy} ${games}`)).toEqual([
      '13 optimal 1754',
      '13 letters 1754',
      '14 optimal 778',
      '14 letters 778',
    ]);
  });
});

it('exports a tree as text and as JSON', async () => {
  const home = newHome({ words: 'bat\ncat\ncot\nhat' });
  expect((await run('tree -d words', { home })).out).toBe(
    ['bat BBG1 cot GGG2', '    BGG1 cat BGG2 hat GGG3', '             GGG2', '    GGG1', ''].join('\n'),
  );
  expect(await json('tree -d words', { home })).toMatchObject({
    version: 1,
    totalGuesses: 8,
    proven: true,
    tree: { guess: 'bat', branches: { '--g': { guess: 'cot' } } },
  });
});

it('proves an opener on threads, and resumes after an interruption', async () => {
  const words = readFileSync(new URL('../../../data/raw/knuth.txt', import.meta.url), 'utf8').split('\n');
  const home = newHome({ words: words.filter((_, i) => i % 24 === 0).join('\n') });
  const command = 'openers --prove -d words --checkpoint proof.json';
  const interrupted = start(`${command} --threads 1`, { home });
  await vi.waitUntil(() => existsSync(join(home.folder, 'proof.json')), { timeout: 60_000, interval: 1 });
  interrupted.kill('SIGKILL');
  await once(interrupted, 'exit');

  const { out, err } = await run(`${command} --threads 2 --json`, { home });
  expect(err).toMatch(inOrder(PHRASE.resuming, /\d+\D+240/));
  const [expected] = (await json('suggest -d words --exact', { home })).suggestions;
  expect(JSON.parse(out).suggestions).toContainEqual(
    expect.objectContaining({ word: expected.word, totalGuesses: expected.totalGuesses }),
  );
  expect(await run(`${command} --hard`, { home })).toMatchObject({
    status: 2,
    err: expect.stringContaining('another proof'),
  });
});

it('resumes a checkpoint of version 1, and again once it has moved on', async () => {
  const pinned = (name) => readFileSync(new URL(`release-1/${name}`, import.meta.url), 'utf8');
  const home = newHome({ words: pinned('inputs/proof-words.txt'), proof: pinned('stored/checkpoint.json') });
  for (const done of [JSON.parse(pinned('stored/checkpoint.json')).done, 96]) {
    const { out, err } = await run('openers --prove -d words --checkpoint proof --json', { home });
    expect(err).toMatch(inOrder(PHRASE.resuming, new RegExp(`\\b${done}\\D+96`)));
    expect(JSON.parse(out).suggestions).toMatchObject([{ word: 'cares', totalGuesses: 240 }]);
  }
});

it('keeps and names a checkpoint in its cache that it cannot resume', async () => {
  const home = newHome({ words: 'bat\ncat\ncot\nhat' });
  await run('openers --prove -d words', { home });
  const [, path] = /resume.* (\/\S+\.json)/.exec(
    (await run('openers --prove -d words --hard', { home })).err,
  );
  expect((await run('openers --prove -d words', { home })).err).toMatch(inOrder(/\b4\D+4\b/, path));
});

describe('the coach', () => {
  it('reviews', async () => {
    const { answer, rows, link } = await json('review salet moist pound hound --list original');
    expect([answer, rows[0]]).toMatchObject([
      'hound',
      {
        guess: 'salet',
        feedback: '-----',
        candidatesBefore: 2315,
        candidatesAfter: 221,
        best: 'salet',
        cost: 0,
      },
    ]);
    expect(link).toMatch(/\/review\/\?words=salet\+moist\+pound\+hound&list=original$/);
  });

  it('hints no further than asked', async () => {
    expect((await run('hint guava:ggg-- --level 3')).out).not.toMatch(/guard/i);
    expect((await run('hint guava:ggg-- --level 4')).out).toContain('GUARD');
  });

  it('finds', async () => {
    expect((await run('find s?a?e --has p --not r --not-at p4 -n 2')).out).toBe('space\nspade\n');
    expect((await run('find zzzz?')).status).toBe(1);
  });

  it('reads a shared result', async () => {
    const input = 'Look!\nWordle 1.234 4/6*\n\n⬛🟩🟩🟩🟩\n';
    expect((await run('grid --answer hound', { input })).out).toMatch(
      /1,?234.*hard.*\n1 {2}-gggg {2}found sound/,
    );
    expect((await run('grid --list original --guesses match', { input })).out).toContain('5 in 6');
  });
});

describe('the prompt', () => {
  const classic = '--list original --strategy new-letters';

  it('takes Enter, asks again after a slip, and ends on a win', async () => {
    const { out, err, status } = await run(classic, { input: '\n--y\n--y-y\nygy--\n\nggggg\nnever read\n' });
    expect(err).toMatch(inOrder('3 tiles', PHRASE.askFeedback('LATER')));
    expect(out).toMatch(inOrder(/later:--y-y {2}LATER.*\bT\b.*\bR\b/, 'torus:ygy--', PHRASE.solvedIn(3)));
    expect(status).toBe(0);
  });

  it('takes your own word, drops a refused one, and ends with the input', async () => {
    const { err, status } = await run(classic, { input: 'n\ncrane\n-----\nu\n' });
    expect(err).toMatch(
      inOrder(
        `${PHRASE.askGuess(1)}[later]`,
        PHRASE.dropped('LATER'),
        PHRASE.askFeedback('CRANE'),
        PHRASE.askGuess(2),
        `${PHRASE.askGuess(1)}[irate`,
      ),
    );
    expect(status).toBe(0);
  });

  it('resumes a game, from words or from rows', async () => {
    expect((await run(`${classic} --guesses later torus`, { input: '--y-y\nygy--\nk\n' })).out).toMatch(
      inOrder(PHRASE.answerIs('ROBOT'), PHRASE.cannotContain),
    );
    expect((await run(`${classic} --guesses later --y-y torus:ygy--`)).out).toContain(
      PHRASE.answerIs('ROBOT'),
    );
  });

  it('plays a practice game to its review', async () => {
    const home = newHome({ words: 'bat\ncat\nhat' });
    const { out, err } = await run('play -d words --seed 1', { home, input: 'zzz\nh\nbat\ncat\nhat\n' });
    expect(err).toContain(PHRASE.notListed('ZZZ'));
    expect(out).toMatch(inOrder(PHRASE.wordsFit(3), PHRASE.solvedIn(), PHRASE.bestPlay));
  });
});
