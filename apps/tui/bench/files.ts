import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const SCRATCH = mkdtempSync(join(tmpdir(), 'wordle-solver-bench-'));
process.on('exit', () => rmSync(SCRATCH, { recursive: true }));

/** An empty one, which lasts until the benchmarks end. */
export const newFolder = (): string => mkdtempSync(join(SCRATCH, 'part-'));

export const rawFile = (name: string): string =>
  fileURLToPath(new URL(`../../../data/raw/${name}`, import.meta.url));
