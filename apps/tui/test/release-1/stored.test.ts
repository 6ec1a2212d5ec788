import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { json, run } from '../support.ts';
import { homeOfRelease1, pinned } from './support.ts';

const isLinux = process.platform === 'linux';
const textAt = (home, name) => readFileSync(join(home.folder, name), 'utf8');

function homeWith(name, folder) {
  const home = homeOfRelease1();
  cpSync(join(home.folder, name), join(home.folder, folder, name));
  return home;
}

it.runIf(isLinux)('the record opens whole where it was left, and stays whole after an import', async () => {
  const home = homeWith('past-answers.json', '.local/share/wordle-solver');
  const { dated, undated } = JSON.parse(pinned('stored/past-answers.json'));
  expect(await json('history show --all', { home })).toMatchObject({ count: 4, dated, undated });
  await run('history import unclear-dates.csv --date-order mdy', { home });
  expect(await json('history show --all', { home })).toMatchObject({ count: 5, dated, undated });
});

it.runIf(isLinux)('the opener cache is added to', async () => {
  const home = homeWith('openers.json', '.cache/wordle-solver');
  await run('openers -n 5 --past past.csv --date 2024-03-12', { home });
  const { entries } = JSON.parse(textAt(home, '.cache/wordle-solver/openers.json'));
  expect(entries).toHaveLength(2);
  expect(entries).toContainEqual(JSON.parse(pinned('stored/openers.json')).entries[0]);
});

it('a tree is written as it was', async () => {
  expect(await json('tree -d words.txt', { home: homeOfRelease1() })).toMatchObject(
    JSON.parse(pinned('stored/tree.json')),
  );
});

describe.each(['checkpoint.json', 'finished-checkpoint.json'])('%s', (name) => {
  const prove = (flags, home) =>
    run(`openers --prove -d proof-words.txt --checkpoint ${name} ${flags}`, { home });
  const expectKept = ({ status, err }, home) =>
    expect([status, err, textAt(home, name)]).toEqual([
      2,
      expect.stringContaining(name),
      pinned(`stored/${name}`),
    ]);

  it('is resumed, or else kept and reported', async () => {
    const home = homeOfRelease1();
    const result = await prove('--json', home);
    if (result.status !== 0) return expectKept(result, home);
    expect(result.err).toMatch(/Resuming after \d+ of 96/);
    expect(JSON.parse(result.out).suggestions).toMatchObject([{ word: 'cares', totalGuesses: 240 }]);
  });

  it('is kept and reported by a search that cannot resume it', async () => {
    const home = homeOfRelease1();
    expectKept(await prove('--hard', home), home);
  });
});
