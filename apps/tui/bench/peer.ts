import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder, rawFile } from './files.ts';
import { inTurns, ms, report, runProcess, runSolver } from './measure.ts';

const CONTESTS = { normal: ['salet', 'raise', 'adieu'], hard: ['salet', 'least', 'crane'] };

/** Times Alex Selby's solver, with its saved matrix, beside this one. Both must reach the same totals. */
export function peer(binary: string): void {
  const folder = newFolder();
  const raw = (name: string): string => readFileSync(rawFile(name), 'utf8');
  writeFileSync(join(folder, 'answers'), raw('original-answers.txt'));
  writeFileSync(
    join(folder, 'guesses'),
    `${(raw('original-answers.txt') + raw('original-guesses.txt')).trim().split('\n').sort().join('\n')}\n`,
  );
  const runPeer = (...args: string[]): ReturnType<typeof runProcess> =>
    runProcess(resolve(binary), ['-a', 'guesses', '-h', 'answers', ...args], folder);
  runPeer('-e', '-w', 'salet.BBYBB');

  for (const [mode, openers] of Object.entries(CONTESTS)) {
    const sums = { ours: 0, theirs: 0 };
    for (const opener of openers) {
      const [theirs, ours] = inTurns(
        3,
        () => runPeer('-w', opener, ...(mode === 'hard' ? ['-H'] : [])),
        () =>
          runSolver(
            `evaluate --list original --exact --no-book --threads 1 --json --opener ${opener}${mode === 'hard' ? ' --hard' : ''}`,
          ),
      );
      const { totalGuesses } = JSON.parse(ours.out) as { totalGuesses: number };
      if (!theirs.out.includes(`Best first guess score = ${totalGuesses}\n`))
        throw new Error(`The solvers disagree on ${mode} ${opener}.`);
      report(
        `${mode} ${opener}, total ${totalGuesses}`,
        `peer ${ms(theirs.time)}`,
        `ours ${ms(ours.time)}`,
        `${ours.megabytes} MB`,
      );
      sums.ours += ours.time;
      sums.theirs += theirs.time;
    }
    report(`${mode}, all three`, `${(sums.theirs / sums.ours).toFixed(1)} times as fast`);
  }
}
