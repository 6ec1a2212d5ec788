import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { addDays } from '@wordle-solver/core';
import { describe, expect, it, onTestFinished } from 'vitest';
import { CLI, json, newHome, run, runProcess, start } from './support.ts';
import { inOrder, PHRASE } from './terminal.ts';

/** Runs a line of shell in which `ws` is the program. */
function shell(line, home = newHome()) {
  const script = `ws() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`;
  return spawnSync('sh', ['-c', script], {
    cwd: home.folder,
    env: home.env,
    encoding: 'utf8',
    timeout: 100_000,
  });
}

const answersFrom = (start, count) =>
  Array.from({ length: count }, (_, day) => `${addDays(start, day)} cigar`).join('\n');
const textIn = (home, name) => readFileSync(join(home.folder, name), 'utf8');

describe('a write that fails', () => {
  it('leaves the record whole, and says so', async () => {
    const home = newHome({ few: answersFrom('2022-01-01', 3), many: answersFrom('2023-01-01', 300) });
    await run('history import few --record record', { home });
    const before = textIn(home, 'record');
    const { status, stdout, stderr } = shell('ulimit -f 4; ws history import many --record record', home);
    expect([status, stdout, stderr]).toEqual([
      3,
      '',
      expect.stringContaining(`${PHRASE.cannotWrite} record`),
    ]);
    expect(textIn(home, 'record')).toBe(before);
    expect(readdirSync(home.folder).filter((name) => name.startsWith('record'))).toEqual(['record']);
  });

  it('stops a proof whose checkpoint cannot be kept', () => {
    const home = newHome({ words: 'bat\ncat\ncot' });
    expect(shell('ulimit -f 0; ws openers --prove -d words --checkpoint proof', home)).toMatchObject({
      status: 3,
      stderr: expect.stringContaining(`${PHRASE.cannotWrite} proof`),
    });
    expect(existsSync(join(home.folder, 'proof'))).toBe(false);
  });

  it.each([
    ...(existsSync('/dev/full') ? ['ws tree --list original >/dev/full'] : []),
    'ulimit -f 4; ws tree --list original >tree',
  ])('of the output is a failure: %s', (line) => {
    expect(shell(line)).toMatchObject({
      status: 3,
      stderr: expect.stringMatching(inOrder(PHRASE.cannotWrite, 'output')),
    });
  });
});

it('imports that wait for the same lock are all kept', async () => {
  const years = [2022, 2023, 2024];
  const home = newHome(Object.fromEntries(years.map((year) => [year, answersFrom(`${year}-01-01`, 100)])));
  mkdirSync(join(home.folder, 'record.lock'));
  // A note on the repeated flag shows that an import has started. It reaches the lock while another command runs.
  const children = years.map((year) =>
    start(`history import ${year} --record record --record record`, { home }),
  );
  const imports = Promise.all(children.map(({ stdout }) => text(stdout)));
  await Promise.all(children.map(({ stderr }) => once(stderr, 'data')));
  expect((await runProcess('history show --record record --json', { home })).out).toContain('"count": 0');
  expect(existsSync(join(home.folder, 'record'))).toBe(false);
  rmdirSync(join(home.folder, 'record.lock'));
  expect((await imports).map((out) => /\d+/.exec(out)[0])).toEqual(years.map(() => '100'));
  expect((await json('history show --record record', { home })).count).toBe(300);
});

it.each([[['zzz']], [['cot']]])('does not believe a checkpoint whose best is %j', async (best) => {
  const home = newHome({ words: 'bat\ncat\nhat\nmat\ncot\ndog' });
  const prove = () => run('openers --prove -d words --checkpoint proof', { home });
  await prove();
  const forged = JSON.stringify({ ...JSON.parse(textIn(home, 'proof')), best, ceiling: 7 });
  writeFileSync(join(home.folder, 'proof'), forged);
  expect(await prove()).toMatchObject({ status: 2, out: '', err: expect.stringContaining('does not agree') });
  expect(textIn(home, 'proof')).toBe(forged);
});

it.each(['SIGINT', 'SIGTERM'])('%s ends a search that never pauses', async (signal) => {
  // The note on --threads comes just before the search.
  const child = start('suggest --no-book --exact --threads 2');
  onTestFinished(() => void child.kill('SIGKILL'));
  await once(child.stderr, 'data');
  child.kill(signal);
  expect(await once(child, 'exit')).toEqual([null, signal]);
});

describe('standard input', () => {
  it.each([
    ['crane', 'suggest --dict -', 'CRANE'],
    ['⬛🟩🟩🟩🟩', 'grid --answer hound', 'found'],
  ])('may be slow: %s | %s', (input, command, word) => {
    // The note on --threads comes just before the read, which so finds the pipe empty.
    const writer = `until [ -s notes ]; do sleep 0.1; done; echo ${input}`;
    expect(shell(`(${writer}) | ws ${command} --threads 2 2>notes`).stdout).toContain(word);
  });

  it('cannot keep the prompt going for ever', () => {
    expect(shell('yes | ws --list original | head -1')).toMatchObject({
      status: 0,
      stderr: expect.stringContaining('added no row'),
    });
  });
});

it.each([
  ['solve hat --opener cat --opener bat', inOrder('--opener', PHRASE.repeated)],
  ['suggest --idea cat --idea bat', inOrder('--idea', PHRASE.repeated)],
  ['openers --checkpoint proof', inOrder('--checkpoint', PHRASE.noEffect, '--prove')],
  ['play --json --date 2024-01-01', inOrder('--json', PHRASE.noEffect, 'play', 'date', PHRASE.noEffect)],
  ['suggest --threads 2', inOrder('--threads', PHRASE.noEffect, 'suggest')],
  ['suggest --no-history --past past', inOrder('--no-history', PHRASE.noEffect, '--past')],
  ['suggest --weighted', inOrder('counts', '--weighted', PHRASE.noEffect)],
  ['evaluate --length 3 --length 3 --seed 2 --sample 2', /^$/],
])('%s is not passed over in silence', async (args, note) => {
  const home = newHome({ words: 'bat\ncat\nhat', past: 'cigar' });
  expect(await run(`${args} -d words`, { home })).toMatchObject({
    status: 0,
    err: expect.stringMatching(note),
  });
});

it.each(['optimal', 'entropy', 'usage'])('huge counts give %s no NaN', async (strategy) => {
  const home = newHome({ words: 'bat 1e308\ncat 1e308\nhat 1e-300\nmat 0' });
  for (const rows of ['', 'bat:-gg cat:-gg']) {
    const { out } = await run(`suggest ${rows} -d words --weighted --strategy ${strategy}`, { home });
    expect(out).toMatch(rows ? /hat \S+%/ : /4 words/);
    expect(out).not.toMatch(/NaN|Infinity|e\+/);
  }
});
