import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { InputError, orInputError } from '@wordle-solver/core';
import fc from 'fast-check';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { configPath, loadConfig } from '../src/stored/config-file.ts';
import { json, newHome, run } from './support.ts';
import { ctrl, KEY, LABEL, openTerminal, PHRASE } from './terminal.ts';

const WORDS = 'batch catch hatch match latch patch climb crane moist hound pound'.replaceAll(' ', '\n');

describe('the config', () => {
  it('applies until a flag says otherwise, and says that it does', async () => {
    const home = newHome({ words: WORDS });
    await run(['config', 'set', 'Opener', 'CRANE,', 'moist'], { home });
    expect(await json('config set mode=hard', { home })).toEqual({ mode: 'hard', opener: 'crane moist' });
    const solve = (flags) => run(`solve hound -d words --json ${flags}`, { home });
    const [usual, normal, other, none] = await Promise.all(
      ['', '--normal', '--opener pound', '--no-config'].map(solve),
    );
    expect(usual.err).toMatch(/hard.*crane moist/);
    expect(
      [usual, normal, other].map(({ out }) => JSON.parse(out).guesses.slice(0, 2).includes('moist')),
    ).toEqual([false, true, false]);
    expect(none.err).toBe('');
    expect(await json('config unset opener', { home })).toEqual({ mode: 'hard' });
  });

  it('gives way where it does not fit the game', async () => {
    const home = newHome();
    await run('config set game quordle', { home });
    await run('config set opener crane', { home });
    expect(await run('config set mode hard', { home })).toMatchObject({ status: 2 });
    expect((await json('suggest salet:ggggg', { home })).boards).toHaveLength(1);
    for (const args of ['solve planet', 'solve certo --game termo'])
      expect((await json(args, { home })).guesses).not.toContain('crane');
  });

  it('when damaged stops no game, and is not overwritten', async () => {
    const home = newHome();
    const path = (await run('config show', { home })).err.trim();
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(path, '{"version":1,"mode":');
    expect(await run('solve robot --list original', { home })).toMatchObject({
      status: 0,
      err: expect.stringContaining(PHRASE.damaged),
    });
    expect((await run('config set mode hard', { home })).status).toBe(2);
    expect(readFileSync(path, 'utf8')).toBe('{"version":1,"mode":');
  });

  it.runIf(process.platform === 'linux')('gives settings or a message for random and cut files', () => {
    vi.stubEnv('XDG_CONFIG_HOME', newHome().folder);
    onTestFinished(() => void vi.unstubAllEnvs());
    mkdirSync(dirname(configPath()));
    const whole =
      '{"version":1,"game":"termo","mode":"hard","opener":"certo","everyday":true,"palette":"no colour"}';
    const changed = fc
      .tuple(fc.nat(whole.length), fc.nat(whole.length), fc.string())
      .map(([at, cut, text]) => whole.slice(0, at) + text + whole.slice(at + cut));
    const anyValues = fc
      .dictionary(fc.constantFrom('game', 'mode', 'opener', 'everyday', 'palette'), fc.jsonValue())
      .map((values) => JSON.stringify({ version: 1, ...values }));
    fc.assert(
      fc.property(fc.oneof(changed, anyValues), (text) => {
        writeFileSync(configPath(), text);
        const config = orInputError(loadConfig);
        if (config instanceof InputError) expect(config.code).toBe('damaged');
        else expect(JSON.parse(text)).toMatchObject({ version: 1 });
      }),
      { seed: 1, numRuns: 500 },
    );
  });

  it('is saved from the options, and the next solver starts with it', async () => {
    const home = newHome();
    const first = openTerminal('--hard --opener crane --high-contrast', { home });
    await first.sees(LABEL.ready);
    await first.press(ctrl('o'), LABEL.saveDefaults);
    await first.press(KEY.up, LABEL.saveKey);
    await first.press(KEY.enter, LABEL.saved);
    expect(await json('config', { home })).toEqual({
      mode: 'hard',
      opener: 'crane',
      palette: 'high contrast',
    });
    await openTerminal('', { home }).sees('hard', '› CRANE');
  });
});

it('solve takes a batch, in order, and goes on past a word that the list lacks', async () => {
  const home = newHome({ words: WORDS });
  const { out, err, status } = await run('solve -d words', {
    home,
    input: 'Words\r\nHOUND\r\n\r\nzzzzz, crane\nhound\nplanet',
  });
  expect(out).toMatch(/^\d hound = .*hound\nX zzzzz .*\n\d crane = .*\n\d hound = .*\n$/);
  expect([err, status]).toEqual([expect.stringContaining('2 lines'), 2]);
  const { results } = await json('solve - -d words --game dordle', {
    home,
    input: 'hound,crane\nmoist pound',
  });
  expect(results).toMatchObject([
    { answers: ['hound', 'crane'], won: true },
    { answers: ['moist', 'pound'] },
  ]);
});

it('rates more openers than a game has rows, up to its own limit', async () => {
  const words = [...'abcdefghijk'].flatMap((first) => [...'abcdefghij'].map((last) => `${first}oun${last}`));
  const rate = (count) =>
    run(`openers ${words.slice(0, count).join(' ')} -d words --json`, { home: newHome({ words: WORDS }) });
  expect(JSON.parse((await rate(100)).out).suggestions).toHaveLength(100);
  expect((await rate(101)).err).toContain('100');
});

it('a proof of several places agrees with playing every opener, also when it is resumed', async () => {
  const home = newHome({ words: WORDS });
  const all = (await json(['openers', ...WORDS.split('\n'), '-d words --exact'].join(' '), { home }))
    .suggestions;
  const placed = ({ word, rank, totalGuesses }) => [rank, word, totalGuesses].join();
  const wanted = all
    .filter(({ rank }) => rank <= 3)
    .map(placed)
    .sort();
  for (const resumes of [false, true]) {
    const { out, err } = await run('openers --prove -n 3 -d words --json', { home });
    expect([JSON.parse(out).suggestions.map(placed), err.includes(PHRASE.resuming)]).toEqual([
      wanted,
      resumes,
    ]);
  }
});
