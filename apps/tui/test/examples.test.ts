// Every command that the README, the docs and --help give as an example is run.
import { execFile } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import {
  addDays,
  daysBetween,
  FIRST_PUZZLE,
  formatRecord,
  LENGTHS,
  localDate,
  parseRows,
  PLAIN_ALPHABET,
} from '@wordle-solver/core';
import { drawScreenshot } from '@wordle-solver/core/drawn-screenshots';
import { expect, it } from 'vitest';
import { gameCommands } from '../src/cli/game-commands.ts';
import { configCommands, diaryCommands, historyCommands } from '../src/cli/stored-commands.ts';
import { CLI, newHome, run } from './support.ts';
import { PHRASE } from './terminal.ts';

const root = new URL('../../../', import.meta.url);
const pages = [
  'README.md',
  ...readdirSync(new URL('docs', root))
    .filter((name) => name.endsWith('.md'))
    .map((name) => `docs/${name}`),
];
const inDocs = pages
  .flatMap((page) => [...readFileSync(new URL(page, root), 'utf8').matchAll(/```sh\n([^]*?)```/g)])
  .flatMap(([, block]) => block.split('\n').filter((line) => line.includes('wordle-solver ')))
  .map((line) => line.replace(/ +#.*/, ''));
const inHelp = [gameCommands, diaryCommands, historyCommands, configCommands]
  .flatMap((definitions) => definitions().flatMap(({ examples }) => examples))
  .map((example) => `wordle-solver ${example}`);

const picture = (text) =>
  drawScreenshot({ rows: parseRows(text, { alphabet: PLAIN_ALPHABET }).rows }).encodeSync('png');
const days = Array.from({ length: daysBetween(FIRST_PUZZLE, localDate(new Date())) + 1 }, (_, day) =>
  addDays(FIRST_PUZZLE, day),
);
const gameOn = (date) => ({
  date,
  guesses: ['hound'],
  answers: ['hound'],
  mode: 'normal',
  limit: 6,
  scores: { skill: 1, luck: 1, solver: 3, habits: {} },
});
const DIARY = JSON.stringify({ version: 1, games: [gameOn('2026-01-31')] });
const SHARED = 'Wordle 1,234 3/6\n⬛⬛⬛🟩⬛\n⬛🟩⬛⬛⬛\n🟩🟩🟩🟩🟩';
const PAST = '2024-03-12,hound\n2024-03-13,hound';
const FILES = {
  'game.png': picture('crane:---g- moist:-g---'),
  'won.png': picture('crane:---g- hound:ggggg'),
  'shared.txt': SHARED,
  'chat.txt': `Sam: ${SHARED}`,
  'answers.txt': 'metro\nradar',
  'answers.csv': PAST,
  'past.csv': PAST,
  'puzzles.tsv': PAST,
  'diary.json': DIARY,
  // With every day in it, an update asks no server.
  record: formatRecord({ dated: Object.fromEntries(days.map((day) => [day, 'hound'])), undated: [] }),
  few: [
    'crane moist adieu hound pound'.split(' '),
    LENGTHS.flatMap((length) => ['a'.repeat(length), 'b'.repeat(length)]),
  ]
    .flat()
    .join('\n'),
};

/** The examples that search a whole list for seconds or minutes get a short one. */
const shortened = (line) =>
  /wordle-solver (evaluate|openers|tree)/.test(line) && !line.includes('--games')
    ? line.replace(' --list original', '').replace(/evaluate|openers|tree/, '$& --dict few')
    : line;

async function runInShell(line, { home, env }) {
  const script = `wordle-solver() { "${process.execPath}" "${CLI}" "$@"; }; ${line}`;
  const options = { cwd: home.folder, env: { ...home.env, ...env } };
  return new Promise((resolve) => {
    execFile('bash', ['-c', script], options, (failure, _, err) =>
      resolve({ status: failure ? failure.code : 0, err }),
    ).stdin.end();
  });
}

/** A shell would only split such a line at its spaces. */
const PLAIN_LINE = /^wordle-solver ([\w ,./:=+-]*)$/;

it.each([...new Set([...inDocs, ...inHelp])])('%s', async (example) => {
  const line = shortened(example);
  const settings = {
    home: newHome({ ...FILES, ...(!line.includes('diary add') && { kept: DIARY }) }),
    env: {
      WORDLE_SOLVER_DIARY: 'kept',
      WORDLE_SOLVER_RECORD: /history|--date|--puzzle/.test(line) ? 'record' : 'none',
    },
  };
  const [, args] = PLAIN_LINE.exec(line) ?? [];
  const { status, err } = await (args === undefined ? runInShell(line, settings) : run(args, settings));
  expect(status, err).toBe(0);
  expect(err).not.toMatch(/^error/m);
  expect(err).not.toContain(PHRASE.noEffect);
});
