// The positions where a game can be lost, or the proof is long: second turns on the default list.
import { readFileSync } from 'node:fs';
import { feedbackFor, finish, median, setupOf } from '@wordle-solver/core';
import { ms, newEngine, report } from './measure.ts';

const OPENERS = ['crane', 'stare', 'adieu', 'audio', 'house'];
const TURNS = 42;

/** @param path A table of puzzles whose last column is the answer. The latest are played. */
export function secondTurns(path: string): void {
  const answers = readFileSync(path, 'utf8').toLowerCase().match(/\w+$/gm)!.slice(-TURNS);
  for (const mode of ['normal', 'hard'] as const) {
    const [engine, setup] = [newEngine(), setupOf({ mode, date: '2026-12-01' })];
    const times = answers.map((answer, i) => {
      const guess = OPENERS[i % OPENERS.length];
      const rows = [{ guess, feedback: [feedbackFor(guess, answer)] }];
      const start = performance.now();
      let time = Infinity;
      const note = ({ settled }: { settled?: boolean }): void => {
        if (settled) time = Math.min(time, performance.now() - start);
      };
      note(finish(engine.run<'rank'>({ kind: 'rank', setup, rows, count: 5, effort: 2 }, note)));
      return time;
    });
    report(
      `second turns, ${mode}`,
      `${times.filter(Number.isFinite).length} of ${TURNS} settle`,
      `median ${ms(median(times))}`,
      `90th percentile ${ms(times.toSorted((a, b) => a - b)[Math.floor(0.9 * TURNS)])}`,
    );
  }
}
