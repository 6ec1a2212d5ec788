import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@wordle-solver/core';
import { newFolder } from './files.ts';
import { medianRun, ms, report, runSolver } from './measure.ts';

/** Lists in which every word has the length in use, which is the hardest case. */
export function lists(): void {
  const folder = newFolder();
  const random = seededRandom(1);
  for (const size of [30_000, 300_000]) {
    const words = new Set<string>();
    while (words.size < size)
      words.add(
        Array.from({ length: 5 }, () => 'eariotnslcudpmhgbfywkvxzjq'[Math.floor(26 * random() ** 1.5)]).join(
          '',
        ),
      );
    const file = join(folder, `${size}.txt`);
    writeFileSync(file, [...words].map((word) => `${word}\t${Math.ceil(1e6 * random())}`).join('\n'));
    for (const args of ['find ????? -n 1', 'suggest', 'suggest crane:--y-y']) {
      const { time, megabytes } = medianRun(3, () => runSolver(`${args} --dict`, file));
      report(`${size} words: ${args}`, ms(time), `${megabytes} MB`);
    }
  }
}
