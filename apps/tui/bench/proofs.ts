import { join } from 'node:path';
import { median } from '@wordle-solver/core';
import { newFolder } from './files.ts';
import { ms, report, runSolver } from './measure.ts';

interface Opener {
  readonly word: string;
  readonly rank: number;
  readonly totalGuesses: number;
}

const openersIn = (json: string): Opener[] => (JSON.parse(json) as { suggestions: Opener[] }).suggestions;

const ORIGINAL = ['--list', 'original'];

function prove(count: number, ...rules: readonly string[]): Opener[] {
  const folder = newFolder();
  const args = [`--prove -n ${count}`, ...ORIGINAL, ...rules].join(' ');
  const { time, megabytes, out } = runSolver(`openers ${args} --json --checkpoint`, join(folder, 'proof'));
  const best = openersIn(out).slice(0, count);
  report(args, ms(time), `${megabytes} MB`, `${best[0].word} ${best[0].totalGuesses}`);
  return best;
}

function reportPlaces(proven: readonly Opener[], setup: readonly string[]): void {
  const rated = openersIn(runSolver('openers --json', ...proven.map(({ word }) => word), ...setup).out);
  const estimates = new Map(rated.map(({ word, rank }) => [word, rank]));
  const pairs = proven.map(({ word, rank }) => [rank, estimates.get(word) ?? Infinity]);
  const close = pairs.filter(([rank, estimate]) => Math.abs(rank - estimate) <= Math.max(3, rank / 10));
  const factors = pairs.map((pair) => Math.max(...pair) / Math.min(...pair));
  report(
    '  places',
    `${close.length} of ${pairs.length} within a tenth or three`,
    `out by a factor of ${median(factors).toFixed(2)} in the median and ${Math.max(...factors).toFixed(1)} at worst`,
  );
}

export function proof(): void {
  prove(1);
}

/** Checks estimated places against the proven best hundred. */
export function places(): void {
  for (const rules of [[], ['--hard'], ['--everyday']]) {
    const proven = prove(100, ...rules);
    reportPlaces(proven, [...ORIGINAL, ...rules]);
  }
}
