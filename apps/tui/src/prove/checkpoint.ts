import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { InputError, orInputError, versioned } from '@wordle-solver/core/base';
import * as z from 'zod/mini';
import { folders, readStored } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';

const stored = z.object({
  /** A hash of the words, weights, rules and order of the guesses. */
  proof: z.string(),
  /** The number of guesses finished under version 1 of this format, which took them in another order. */
  inherited: z.int().check(z.nonnegative()),
  /** The number of further guesses finished, counted from the start of the order. */
  done: z.int().check(z.nonnegative()),
  /** The cost of the last rank wanted, and the guesses found that cost no more. */
  ceiling: z.nullable(z.int()),
  best: z.array(z.string()),
  seconds: z.number(),
});

type Checkpoint = z.infer<typeof stored>;

const FORMAT = versioned(stored, [(old) => ({ ...old, inherited: old.done, done: 0 })]);

/** Throws if the file is damaged or belongs to another proof, so that it is not overwritten. */
export function loadCheckpoint(path: string, proof: string): Checkpoint | undefined {
  if (!existsSync(path)) return undefined;
  const saved = orInputError(() => FORMAT.parse(path, readStored(path)));
  if (!(saved instanceof InputError) && saved.proof === proof) return saved;
  const problem = saved instanceof InputError ? saved.message : `${path} is the checkpoint of another proof.`;
  throw new InputError('damaged', `${problem} It is kept: move it away, or name another with --checkpoint.`);
}

/** A checkpoint in the cache folder is named after its proof, so that different proofs never share a file. */
export function defaultCheckpoint(proof: string): { path: string; others: string[] } {
  const { cache } = folders();
  const path = join(cache, `proof-${proof.slice(0, 16)}.json`);
  const all = existsSync(cache) ? readdirSync(cache).filter((name) => /^proof-\w+\.json$/.test(name)) : [];
  return { path, others: all.map((name) => join(cache, name)).filter((other) => other !== path) };
}

export function saveCheckpoint(path: string, checkpoint: Checkpoint): void {
  updateFile(path, () => {
    // Another proof may have taken the name meanwhile.
    loadCheckpoint(path, checkpoint.proof);
    return JSON.stringify(FORMAT.stamp(checkpoint));
  });
}
