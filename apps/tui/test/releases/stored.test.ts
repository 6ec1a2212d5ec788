import { cpSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { json, run } from '../support.ts';
import { homeOf, pinned, rowsOf } from './support.ts';

const isLinux = process.platform === 'linux';
const textAt = (home, name) => readFileSync(join(home.folder, name), 'utf8');

function homeWith(release, name, folder) {
  const home = homeOf(release);
  cpSync(join(home.folder, name), join(home.folder, folder, name));
  return home;
}

it.runIf(isLinux)('the record opens whole where it was left, and stays whole after an import', async () => {
  const home = homeWith(1, 'past-answers.json', '.local/share/wordle-solver');
  const { dated, undated } = JSON.parse(pinned(1, 'stored/past-answers.json'));
  expect(await json('history show --all', { home })).toMatchObject({ count: 4, dated, undated });
  await run('history import unclear-dates.csv --date-order mdy', { home });
  expect(await json('history show --all', { home })).toMatchObject({ count: 5, dated, undated });
});

it.runIf(isLinux)('the opener cache is added to', async () => {
  const home = homeWith(1, 'openers.json', '.cache/wordle-solver');
  await run('openers -n 5 --past past.csv --date 2024-03-12', { home });
  const { entries } = JSON.parse(textAt(home, '.cache/wordle-solver/openers.json'));
  expect(entries).toHaveLength(2);
  expect(entries).toContainEqual(JSON.parse(pinned(1, 'stored/openers.json')).entries[0]);
});

it('a tree is written as it was', async () => {
  expect(await json('tree -d words.txt', { home: homeOf(1) })).toMatchObject(
    JSON.parse(pinned(1, 'stored/tree.json')),
  );
});

describe.each(['checkpoint.json', 'finished-checkpoint.json'])('%s of version 1', (name) => {
  const prove = (flags, home) =>
    run(`openers --prove -d proof-words.txt --checkpoint ${name} ${flags}`, { home });
  const expectKept = ({ status, err }, home) =>
    expect([status, err, textAt(home, name)]).toEqual([
      2,
      expect.stringContaining(name),
      pinned(1, `stored/${name}`),
    ]);

  it('is resumed, or else kept and reported', async () => {
    const home = homeOf(1);
    const result = await prove('--json', home);
    if (result.status !== 0) return expectKept(result, home);
    expect(result.err).toMatch(/Resuming after \d+ of 96/);
    expect(JSON.parse(result.out).suggestions).toMatchObject([{ word: 'cares', totalGuesses: 240 }]);
  });

  it('is kept and reported by a search that cannot resume it', async () => {
    const home = homeOf(1);
    expectKept(await prove('--hard', home), home);
  });
});

it.each(['checkpoint.json', 'finished-checkpoint.json'])('%s of version 2 is resumed', async (name) => {
  const { done } = JSON.parse(pinned(2, `stored/${name}`));
  const { out, err } = await run(
    `openers --prove -d proof-words.txt -n 3 --threads 1 --checkpoint ${name} --json`,
    {
      home: homeOf(2),
    },
  );
  expect(err).toMatch(new RegExp(`\\b${done} of 96\\b`));
  expect(JSON.parse(out).suggestions).toMatchObject([
    { word: 'cares', totalGuesses: 240, rank: 1 },
    { word: 'snare', totalGuesses: 245, rank: 2 },
    { word: 'anole', totalGuesses: 249, rank: 3 },
    { word: 'learn', totalGuesses: 249, rank: 3 },
  ]);
});

describe('the diary of release 2', () => {
  const { games } = JSON.parse(pinned(2, 'stored/diary.json'));
  const keyOf = ({ date, guesses, words }) => `${date} ${guesses ?? words}`;
  const sorted = (list) => list.toSorted((a, b) => keyOf(a).localeCompare(keyOf(b)));
  const exported = async (home) => sorted(JSON.parse((await run('diary export', { home })).out).games);

  it.runIf(isLinux)('opens where it was left, and stays whole when a game is added', async () => {
    const home = homeWith(2, 'diary.json', '.local/share/wordle-solver');
    await run('diary add pound bound --date 2024-04-01 --list original --time 0.01', { home });
    expect(await exported(home)).toMatchObject([...sorted(games), { date: '2024-04-01' }]);
  });

  it.each(['diary.json', 'diary.csv'])('is imported whole from %s', async (name) => {
    const home = homeOf(2);
    expect(await json(`diary import ${name}`, { home })).toMatchObject({ added: 12, clashes: [], games: 12 });
    expect(await exported(home)).toMatchObject(sorted(games));
  });

  it('is exported as the same table', async () => {
    // An empty cell may come to be filled, and only Wordle's five letters need have a puzzle number.
    const held = rowsOf(pinned(2, 'stored/diary.csv')).map((row) =>
      Object.fromEntries(
        Object.entries(row).filter(([name, cell]) => cell && (name !== 'puzzle' || row.answer.length === 5)),
      ),
    );
    const { out } = await run('diary export --csv --diary diary.json', { home: homeOf(2) });
    expect(sorted(rowsOf(out))).toMatchObject(sorted(held));
  });

  it.each([
    ['--all', ['shore', 'hound', 'watch', 'bound', 'hound']],
    ['--practice', ['ahead']],
    ['--game termo', ['limao']],
    ['--game sutom', ['maisons']],
    ['--boards 2', ['vivid hound']],
  ])('keeps apart the games of %s', async (flags, answers) => {
    const shown = await json(`diary show ${flags} --diary diary.json`, { home: homeOf(2) });
    expect(shown.games.map((game) => game.answers.join(' '))).toEqual(answers);
  });
});

describe.runIf(isLinux)('the config of release 2', () => {
  const homeWithConfig = () => homeWith(2, 'config.json', '.config/wordle-solver');

  it('opens where it was left, and stays whole when a setting is taken out', async () => {
    const home = homeWithConfig();
    const others = { game: 'termo', mode: 'hard', opener: 'serao', palette: 'high contrast' };
    expect(await json('config show', { home })).toMatchObject({ ...others, everyday: true });
    const left = await json('config unset everyday', { home });
    expect(left).toMatchObject(others);
    expect(left.everyday).toBeFalsy();
  });

  it('sets the game', async () => {
    expect(await json('suggest -n 1 --time 0.01', { home: homeWithConfig() })).toMatchObject({
      everyday: true,
      suggestions: [{ word: 'serao', spelling: 'serão', isOpener: true }],
    });
  });
});
