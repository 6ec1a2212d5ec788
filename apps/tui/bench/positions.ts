import { readFileSync } from 'node:fs';
import {
  feedbackFor,
  finish,
  formatRow,
  median,
  parseRows,
  PLAIN_ALPHABET,
  setupOf,
  type Mode,
} from '@wordle-solver/core';
import { ms, newEngine, report, runSolver } from './measure.ts';

const OPENERS = ['crane', 'audio', 'stare', 'money', 'hello'];
const ANSWERS = ['pupil', 'thick', 'label'];

/** A row of common openers against fixed answers, in both modes. They have no totals to check. */
const ownPositions = (): string[] =>
  ['normal', 'hard'].flatMap((mode) =>
    OPENERS.flatMap((opener) =>
      ANSWERS.map(
        (answer) => `${mode}\t${formatRow({ guess: opener, feedback: [feedbackFor(opener, answer)] })}`,
      ),
    ),
  );

/** @param file A header, then lines of mode, attempts, candidates and exact total, separated by tabs. */
export function positions(file?: string): void {
  const lines = file ? readFileSync(file, 'utf8').trim().split('\n').slice(1) : ownPositions();
  // These come first because a child's peak memory counts its parent's.
  const processes = lines.map((line) => {
    const [mode, attempts, , total] = line.split('\t');
    const whole = runSolver(
      `suggest ${attempts} --list original --exact --no-book --json${mode === 'normal' ? '' : ` --${mode}`}`,
    );
    const { proven, suggestions } = JSON.parse(whole.out) as {
      proven: boolean;
      suggestions: { totalGuesses: number }[];
    };
    if (!proven || (file && suggestions[0].totalGuesses !== Number(total)))
      throw new Error(`Got ${suggestions[0].totalGuesses} for: ${line}`);
    return whole;
  });
  const runs = processes.map((whole, i) => {
    const [mode, attempts] = lines[i].split('\t');
    const setup = setupOf({ list: 'original', mode: mode as Mode, noBook: true });
    const start = performance.now();
    const times = { first: Infinity, proof: Infinity };
    finish(
      newEngine().run<'rank'>(
        {
          kind: 'rank',
          setup,
          rows: parseRows(attempts, { alphabet: PLAIN_ALPHABET }).rows,
          count: 5,
          effort: 'exact',
        },
        (ranking) => {
          const time = performance.now() - start;
          if (ranking.suggestions.at(0)?.expectedGuesses !== undefined)
            times.first = Math.min(times.first, time);
          if (ranking.proven) times.proof = Math.min(times.proof, time);
        },
      ),
    );
    return { ...times, process: whole.time, megabytes: whole.megabytes };
  });
  report(
    'positions',
    `all ${runs.length} ${file ? 'totals match' : 'proven'}`,
    `peak ${Math.max(...runs.map(({ megabytes }) => megabytes))} MB`,
  );
  const labels = {
    first: 'first searched answer, empty caches',
    proof: 'proof, empty caches',
    process: 'whole process, five exact guesses',
  };
  for (const key of ['first', 'proof', 'process'] as const) {
    const times = runs.map((run) => run[key]);
    report(labels[key], `median ${ms(median(times))}`, `worst ${ms(Math.max(...times))}`);
  }
}
