import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished } from 'vitest';

export const CLI = fileURLToPath(new URL('../dist/cli.js', import.meta.url));

/** A folder that stands in for the user's home and is where the command runs. */
export function newHome(files = {}) {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-solver-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  for (const [name, contents] of Object.entries(files)) writeFileSync(join(folder, name), contents);
  // No test may reach the real endpoint, even by mistake.
  const env = {
    PATH: process.env.PATH,
    HOME: folder,
    LANG: 'C.UTF-8',
    TERM: 'xterm-256color',
    WORDLE_SOLVER_HISTORY_URL: 'http://127.0.0.1:9',
  };
  return { folder, env };
}

export function start(args, { home = newHome(), env = {} } = {}) {
  const words = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  return spawn(process.execPath, [CLI, ...words], { cwd: home.folder, env: { ...home.env, ...env } });
}

export async function run(args, { input = '', ...settings } = {}) {
  const child = start(args, settings);
  child.stdin.on('error', () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, err, status };
}

export const json = async (args, settings) => JSON.parse((await run(`${args} --json`, settings)).out);
