import { spawn } from 'node:child_process';
import { chmodSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { expect, it } from 'vitest';
import { CLI, newHome, run } from './support.ts';

const [START_OF_LINE, CLEAR_LINE] = ['\x01', '\x15'];

/** Types into an interactive bash that has sourced the script twice. */
async function typeInBash(keys) {
  const home = newHome({
    'wordle-solver': `#!/bin/sh\nexec "${process.execPath}" "${CLI}" "$@"`,
    'backup.json': 'kept',
    script: (await run('completion bash')).out,
  });
  chmodSync(join(home.folder, 'wordle-solver'), 0o755);
  const bash = spawn('bash', ['--norc', '-i'], {
    cwd: home.folder,
    env: { ...home.env, PATH: `${home.folder}:${home.env.PATH}`, HISTFILE: '', INPUTRC: '/dev/null' },
    // Without a session of its own, it would take over the terminal that runs the tests.
    detached: true,
    stdio: ['pipe', 'pipe', 'ignore'],
  });
  bash.stdin.end(`source ./script && source ./script && echo sourced\n${keys}`);
  const [first, ...lines] = (await text(bash.stdout)).trim().split('\n');
  expect(first).toBe('sourced');
  return { lines, folder: home.folder };
}

it('Tab in bash completes commands, flags, values and else files', async () => {
  const cases = {
    ope: 'openers',
    '--ever': '--everyday',
    'diary exp': 'diary export',
    'tree --game quo': 'tree --game quordle',
    'tree --game=quo': 'tree --game=quordle',
    'config set pal': 'config set palette',
    'suggest crane:--y-y --ha': 'suggest crane:--y-y --hard',
    'suggest --dict back': 'suggest --dict backup.json',
  };
  const keys = Object.keys(cases).map((typed) => `wordle-solver ${typed}\t${START_OF_LINE}echo \n`);
  const { lines } = await typeInBash(keys.join(''));
  expect(lines).toEqual(Object.values(cases).map((line) => `wordle-solver ${line}`));
});

it('Tab in bash runs nothing that is typed', async () => {
  const typed = [
    'diary export > backup.json',
    'diary export >backup.json --',
    '$(touch made) ',
    '`touch made` --game ',
    '"$(touch made)" s',
    '--game=$(touch made)',
    '<(touch made) ',
  ];
  const { folder } = await typeInBash(typed.map((line) => `wordle-solver ${line}\t${CLEAR_LINE}\n`).join(''));
  expect(readFileSync(join(folder, 'backup.json'), 'utf8')).toBe('kept');
  expect(readdirSync(folder)).not.toContain('made');
});

it.each(['bash', 'zsh', 'fish', 'powershell'])('the script for %s evaluates no text', async (shell) => {
  const { out } = await run(`completion ${shell}`);
  expect(out).toContain('wordle-solver complete');
  expect(out).not.toMatch(/\beval\b|compgen|Invoke-Expression/i);
});
