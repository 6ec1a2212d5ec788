import { existsSync } from 'node:fs';
import { decodeText, InputError, parseJson } from '@wordle-solver/core';
import * as z from 'zod/mini';
import { readUserFile, writeAtomically } from '../platform/storage.ts';

const CHECKPOINT_VERSION = 1;

const stored = z.object({
  version: z.literal(CHECKPOINT_VERSION),
  /** A hash of the words, weights, rules and order of the guesses. */
  proof: z.string(),
  /** This many guesses, from the start of the order, are settled. */
  done: z.int().check(z.nonnegative()),
  /** No play costs less among them, and these guesses reach it. */
  ceiling: z.nullable(z.int()),
  best: z.array(z.string()),
  seconds: z.number(),
});

export type Checkpoint = Omit<z.infer<typeof stored>, 'version'>;

export function loadCheckpoint(path: string, proof: string): Checkpoint | undefined {
  if (!existsSync(path)) return undefined;
  const { data } = stored.safeParse(parseJson(path, decodeText(path, readUserFile(path))));
  if (data?.proof === proof) return data;
  throw new InputError(
    'damaged',
    `${path} is ${data ? 'the checkpoint of another proof' : 'not a checkpoint that this version reads'}. Move it away, or name another with --checkpoint.`,
  );
}

export function saveCheckpoint(path: string, checkpoint: Checkpoint): void {
  writeAtomically(path, JSON.stringify({ ...checkpoint, version: CHECKPOINT_VERSION }));
}
