// Every command that the README, the docs and --help give as an example is run by a shell.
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
import { configCommands } from '../src/cli/config-commands.ts';
import { diaryCommands } from '../src/cli/diary-commands.ts';
import { gameCommands } from '../src/cli/game-commands.ts';
import { historyCommands } from '../src/cli/history-commands.ts';
import { CLI, newHome } from './support.ts';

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

it.each([...new Set([...inDocs, ...inHelp])])('%s', async (line) => {
  const { folder, env } = newHome({ ...FILES, ...(!line.includes('diary add') && { kept: DIARY }) });
  const script = `wordle-solver() { "${process.execPath}" "${CLI}" "$@"; }; ${shortened(line)}`;
  const options = {
    cwd: folder,
    env: {
      ...env,
      WORDLE_SOLVER_DIARY: 'kept',
      WORDLE_SOLVER_RECORD: /history|--date|--puzzle/.test(line) ? 'record' : 'none',
    },
  };
  const [error, complaints] = await new Promise((resolve) => {
    execFile('bash', ['-c', script], options, (failure, _, stderr) => resolve([failure, stderr])).stdin.end();
  });
  expect([error?.code, complaints.match(/^error.*|.*has no effect.*/m)?.[0]]).toEqual([undefined, undefined]);
});
