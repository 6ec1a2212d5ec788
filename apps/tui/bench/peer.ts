import { readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { newFolder, rawFile } from './files.ts';
import { ms, report, runProcess, runSolver } from './measure.ts';

interface Contest {
  readonly label: string;
  readonly answers: string;
  readonly guesses: string;
  readonly openers: string;
  readonly isHard?: boolean;
  /** Both solvers only have to win every game, and may differ in their totals. */
  readonly onlyWins?: boolean;
}

function runContest(binary: string, { label, answers, guesses, openers, isHard, onlyWins }: Contest): void {
  const folder = newFolder();
  const runPeer = (...args: string[]): ReturnType<typeof runProcess> =>
    runProcess(resolve(binary), ['-a', guesses, '-h', answers, ...args], folder);
  runPeer('-e', '-w', 'salet.BBYBB');
  const sums = { ours: 0, theirs: 0 };
  for (const opener of openers.split(' ')) {
    const theirs = runPeer('-w', opener, ...(isHard ? ['-H'] : []), ...(onlyWins ? ['-d', '-n250'] : []));
    const flags = `${isHard ? ' --hard' : ''}${onlyWins ? '' : ' --exact'}`;
    const ours = runSolver(
      `evaluate --threads 1 --json --opener ${opener}${flags}`,
      '--dict',
      answers,
      '--allowed',
      guesses,
    );
    const { totalGuesses, lost } = JSON.parse(ours.out) as { totalGuesses: number; lost: number };
    const total = Number(/Best first guess score <?= (\d+)/.exec(theirs.out)?.[1]);
    if (lost > 0 || (!onlyWins && total !== totalGuesses))
      throw new Error(`The solvers disagree on ${label}: ${opener}.`);
    report(
      `${label}: ${opener}`,
      `peer ${total} in ${ms(theirs.time)}`,
      `ours ${totalGuesses} in ${ms(ours.time)}`,
      `${ours.megabytes} MB`,
    );
    sums.ours += ours.time;
    sums.theirs += theirs.time;
  }
  report(`${label}, in all`, `${(sums.theirs / sums.ours).toFixed(1)} times as fast`);
}

/**
 * Times Alex Selby's solver, with its saved matrix, beside this one.
 * @param longer The paths of a longer list of answers and of its legal guesses, for exact totals that take seconds.
 */
export function peer(binary: string, longer: readonly string[] = []): void {
  const all = join(newFolder(), 'guesses');
  const words = ['original-answers.txt', 'original-guesses.txt'].flatMap((name) =>
    readFileSync(rawFile(name), 'utf8').trim().split('\n'),
  );
  writeFileSync(all, `${words.sort().join('\n')}\n`);
  runContest(binary, {
    label: 'all words',
    answers: all,
    guesses: all,
    openers: 'lants space vizir',
    onlyWins: true,
  });
  const [answers, guesses] =
    longer.length > 0 ? longer.map((path) => resolve(path)) : [rawFile('original-answers.txt'), all];
  runContest(binary, { label: 'normal', answers, guesses, openers: 'least' });
  runContest(binary, { label: 'hard', answers, guesses, openers: 'tarse', isHard: true });
}
