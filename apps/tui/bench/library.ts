import { monitorEventLoopDelay } from 'node:perf_hooks';
import { setTimeout } from 'node:timers/promises';
import type * as Library from '../src/library/library.ts';
import { ms, report } from './measure.ts';

const fine = (time: number): string => `${time.toFixed(2)} ms`;

async function timeOf(call: () => unknown): Promise<number> {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

/** The median time of each call. They take turns, so that a machine whose speed drifts is fair to all. */
async function medians(rounds: number, ...calls: readonly (() => unknown)[]): Promise<number[]> {
  const times = calls.map((): number[] => []);
  for (let round = 0; round < rounds; round++)
    for (const [i, call] of calls.entries()) times[i].push(await timeOf(call));
  return times.map((each) => each.sort((a, b) => a - b)[rounds >> 1]);
}

export async function library(): Promise<void> {
  const built = new URL('../dist/library.js', import.meta.url).href;
  const { createAsyncSolver, createSolver } = (await import(built)) as typeof Library;
  const options = { list: 'original' } as const;
  const rows = 'crane:---g- moist:-g---';

  const firstCalls = await medians(
    7,
    () => createSolver(options).suggest(rows),
    () => {
      const solver = createAsyncSolver(options);
      return solver.suggest(rows).finally(solver.close);
    },
  );
  report('first call: synchronous, asynchronous', ...firstCalls.map(ms));

  const solvers = [createSolver(options), createAsyncSolver(options)] as const;
  for (const attempts of [rows, '']) {
    const times = await medians(301, ...solvers.map((solver) => () => solver.suggest(attempts)));
    report(
      `suggest, ${solvers[0].suggest(attempts).candidateCount} candidates: the same`,
      ...times.map(fine),
    );
  }
  solvers[1].close();

  const solver = createAsyncSolver({ ...options, noBook: true, threads: 2 });
  const [controller, delay] = [new AbortController(), monitorEventLoopDelay({ resolution: 1 })];
  delay.enable();
  const search = solver.suggest([], { time: 'exact', signal: controller.signal }).catch(() => undefined);
  await setTimeout(2000);
  delay.disable();
  report('longest stall of the event loop in a search', ms(delay.max / 1e6));
  const rejection = await timeOf(() => {
    controller.abort();
    return search;
  });
  report('from abort to rejection', fine(rejection));
  report('the call after that', ms(await timeOf(() => solver.suggest(rows))));
  const before = process.cpuUsage();
  await setTimeout(1000);
  report('CPU time in the next second', ms(process.cpuUsage(before).user / 1000));
  solver.close();
}
