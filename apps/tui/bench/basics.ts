import { DEFAULT_OPTIONS, PortableKernel } from '@wordle-solver/core';
import { medianRun, median, ms, newEngine, report, runProcess, runSolver, timed } from './measure.ts';

export function basics(): void {
  const { list, partitioner } = newEngine().players.playerFor({ ...DEFAULT_OPTIONS, list: 'original' }).game;
  for (const kernel of [partitioner.kernel, new PortableKernel(partitioner.kernel.spellings)]) {
    const matrix = (): void => list.guesses.forEach((guess) => kernel.feedbackOf(guess, list.answers));
    report(
      `feedback, ${list.answers.length} x ${list.guesses.length}, ${kernel.name}`,
      ms(median([timed(matrix), timed(matrix), timed(matrix)])),
    );
  }
  const bare = medianRun(9, () => runProcess(process.execPath, ['-e', '0'])).time;
  report('node -e 0', ms(bare));
  for (const args of [
    'salet:--y-- --list original',
    'crane:--y-y --list original',
    'crane:--y-y --strategy entropy',
    'salet:--y--',
    'crane:--y-y',
    'crane:-----',
  ]) {
    const { time, megabytes } = medianRun(9, () => runSolver(`suggest ${args}`));
    report(`suggest ${args}`, `${ms(time - bare)} more`, `${megabytes} MB`);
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
