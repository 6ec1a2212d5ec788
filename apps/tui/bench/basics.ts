import { inTurns, medianRun, ms, report, runBare, runProcess, runSolver, times } from './measure.ts';

export function basics(): void {
  const node = (): ReturnType<typeof runProcess> => runProcess(process.execPath, ['-e', '0']);
  const [bare, version] = inTurns(21, node, () => runBare('--version'));
  report('node -e 0', ms(bare.time));
  report('--version', ms(version.time), `${times(version, bare)} that`);
  for (const args of [
    'salet:--y-- --list original',
    'crane:--y-y --list original',
    'crane:--y-y --strategy entropy',
    'salet:--y--',
    'crane:--y-y',
    'crane:-----',
  ]) {
    const [start, run] = inTurns(11, node, () => runSolver(`suggest ${args}`));
    report(`suggest ${args}`, ms(run.time), `${times(run, start)} node -e 0`, `${run.megabytes} MB`);
  }
  for (const strategy of ['entropy', 'positional', 'optimal']) {
    report(
      `evaluate --all, original, ${strategy}`,
      ms(medianRun(3, () => runSolver(`evaluate --all --list original --strategy ${strategy}`)).time),
    );
  }
  for (const list of ['original', 'nyt'])
    report(
      `review, ${list}`,
      ms(medianRun(3, () => runSolver(`review crane moist pound hound --list ${list}`)).time),
    );
}
