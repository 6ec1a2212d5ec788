import { spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { Engine } from '@wordle-solver/core';

/** `BENCH_CLI` names another build, to compare releases. */
const CLI = process.env.BENCH_CLI ?? fileURLToPath(new URL('../dist/cli.js', import.meta.url));

export const ms = (time: number): string => `${time.toFixed(0)} ms`;
export const report = (label: string, ...figures: readonly string[]): void =>
  console.log(`${label.padEnd(46)} ${figures.join(', ')}`);

export function timed(action: () => unknown): number {
  const start = performance.now();
  action();
  return performance.now() - start;
}

export interface Run {
  readonly time: number;
  readonly out: string;
  readonly megabytes: number;
}

export function runProcess(command: string, args: readonly string[], cwd?: string): Run {
  // Extra certificates add up to 100 ms to each start of Node.
  const env = { ...process.env, NODE_EXTRA_CA_CERTS: undefined };
  const start = performance.now();
  const { stdout, stderr, status, error } = spawnSync(command, args, {
    cwd,
    env,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  if (status !== 0) throw error ?? new Error(`${command} ${args.join(' ')} failed:\n${stderr}`);
  return {
    time: performance.now() - start,
    out: stdout,
    megabytes: Number(/peak memory (\d+)/.exec(stderr)?.[1]),
  };
}

export const runBare = (...args: readonly string[]): Run => runProcess(process.execPath, [CLI, ...args]);

export const runSolver = (args: string, ...more: readonly string[]): Run =>
  runBare(...args.split(' '), ...more, '--no-history', '--debug');

export const times = (a: Pick<Run, 'time'>, b: Pick<Run, 'time'>): string =>
  `${(a.time / b.time).toFixed(2)} times`;

/** The median run of each. They take turns, so that a machine whose speed drifts is fair to all. */
export function inTurns(rounds: number, ...runs: readonly (() => Run)[]): Run[] {
  const all = Array.from({ length: rounds }, () => runs.map((run) => run()));
  return runs.map((_, i) => all.map((round) => round[i]).sort((a, b) => a.time - b.time)[rounds >> 1]);
}

export const medianRun = (rounds: number, run: () => Run): Run => inTurns(rounds, run)[0];

export const readData = (name: string): Uint8Array =>
  readFileSync(new URL(`../dist/data/${name}`, import.meta.url));

export const newEngine = (): Engine => new Engine({ now: () => performance.now(), readData });
