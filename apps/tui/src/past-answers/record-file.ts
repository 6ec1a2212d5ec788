import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatRecord,
  InputError,
  mergePast,
  NO_PAST,
  orInputError,
  RECORD_FORMAT,
} from '@wordle-solver/core';
import type { PastAnswers } from '@wordle-solver/core';
import { folders, readStored, writeAtomically } from '../platform/storage.ts';
import { explain } from '../text/remedies.ts';

export const recordPath = (given?: string): string => given ?? join(folders().data, 'past-answers.json');

export function loadRecord(path: string): PastAnswers {
  if (!existsSync(path)) return NO_PAST;
  const record = orInputError(() => readStored(path, RECORD_FORMAT));
  if (!(record instanceof InputError)) return record;
  throw new InputError(
    'damaged',
    `${explain(record)} It has been left as it is; mend it, or move it away to start a new record.`,
  );
}

/** Reads the record again first, so that what another run added is kept and a damaged one is never overwritten. */
export function addToRecord(path: string, added: PastAnswers): PastAnswers {
  const merged = mergePast(loadRecord(path), added);
  writeAtomically(path, formatRecord(merged));
  return merged;
}
