import { createKernel, listFrom, LISTS, PortableKernel, readIndex } from '@wordle-solver/core';
import { median, medianRun, ms, readData, report, runProcess, runSolver, timed } from './measure.ts';

export function basics(): void {
  const { dictionary } = LISTS.original;
  const file = dictionary.indexFile(5);
  const list = listFrom(
    readIndex(file, readData(file), Object.keys(dictionary.sets)),
    dictionary.alphabet,
    LISTS.original,
  );
  const { length, letters, letterNames } = list.index.data;
  const spellings = { length, letters, letterCount: letterNames.length };
  for (const kernel of [createKernel(spellings, 2 ** 20), new PortableKernel(spellings)]) {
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
