import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable, Writable } from 'node:stream';
import { text } from 'node:stream/consumers';
import { fileURLToPath } from 'node:url';
import { onTestFinished, vi } from 'vitest';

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

const wordsOf = (args) => (typeof args === 'string' ? args.split(' ').filter(Boolean) : args);

export function start(args, { home = newHome(), env = {} } = {}) {
  return spawn(process.execPath, [CLI, ...wordsOf(args)], { cwd: home.folder, env: { ...home.env, ...env } });
}

/** Runs the command as a child process. For tests of locks, signals, the time zone and the process itself. */
export async function runProcess(args, { input = '', ...settings } = {}) {
  const child = start(args, settings);
  child.stdin.on('error', () => {}).end(input);
  const [out, err, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'exit'),
  ]);
  return { out, err, status };
}

function replaceEnvironment(variables) {
  for (const name of Object.keys(process.env)) delete process.env[name];
  Object.assign(process.env, variables);
}

/** Lends this process to the built program, with the folder, environment and standard streams of a child. */
async function runHere(args, { input, home, env }) {
  const { runCommand } = await import('../dist/program.js');
  const written = { out: '', err: '' };
  const writeTo = (name) =>
    new Writable({
      write(chunk, _, done) {
        written[name] += chunk;
        done();
      },
    });
  const streams = {
    stdin: Readable.from([Buffer.from(input)], { objectMode: false }),
    stdout: writeTo('out'),
    stderr: writeTo('err'),
  };
  const spies = Object.entries(streams).map(([name, stream]) =>
    vi.spyOn(process, name, 'get').mockReturnValue(stream),
  );
  const before = { folder: process.cwd(), env: { ...process.env } };
  try {
    process.chdir(home.folder);
    replaceEnvironment({
      ...home.env,
      // The home folder is read once, on import, so these name the folders that a child would find from HOME.
      XDG_CACHE_HOME: join(home.folder, '.cache'),
      XDG_CONFIG_HOME: join(home.folder, '.config'),
      XDG_DATA_HOME: join(home.folder, '.local/share'),
      ...env,
    });
    await runCommand(wordsOf(args));
    return { ...written, status: process.exitCode ?? 0 };
  } finally {
    process.exitCode = undefined;
    replaceEnvironment(before.env);
    process.chdir(before.folder);
    for (const spy of spies) spy.mockRestore();
  }
}

let lastRun = Promise.resolve();

/**
 * Runs the command in this process, which is several times as fast as starting a child. Calls take turns.
 * Only Linux lets variables move the user's folders, so other systems get a child.
 */
export function run(args, { input = '', home = newHome(), env = {} } = {}) {
  if (process.platform !== 'linux') return runProcess(args, { input, home, env });
  const result = lastRun.then(() => runHere(args, { input, home, env }));
  lastRun = result.catch(() => {});
  return result;
}

export const json = async (args, settings) => JSON.parse((await run(`${args} --json`, settings)).out);
