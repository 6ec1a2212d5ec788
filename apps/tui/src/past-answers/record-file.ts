import { existsSync } from 'node:fs';
import { join } from 'node:path';
import {
  formatRecord,
  InputError,
  NO_PAST,
  orInputError,
  RECORD_FORMAT,
  summarizePast,
} from '@wordle-solver/core';
import type { PastAnswers } from '@wordle-solver/core';
import { folders, readStored } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { explain } from '../text/remedies.ts';

export const recordPath = (given?: string): string => given ?? join(folders().data, 'past-answers.json');

export function loadRecord(path: string): PastAnswers {
  if (!existsSync(path)) return NO_PAST;
  const record = orInputError(() => RECORD_FORMAT.parse(path, readStored(path)));
  if (!(record instanceof InputError)) return record;
  throw new InputError(
    'damaged',
    `${explain(record)} It has been left as it is; mend it, or move it away to start a new record.`,
  );
}

/** Reads the record again first, so that what another run added is kept and a damaged one is never overwritten. */
export function changeRecord(
  path: string,
  change: (record: PastAnswers) => PastAnswers,
): { added: number; record: PastAnswers } {
  let [before, record] = [NO_PAST, NO_PAST];
  updateFile(path, () => formatRecord((record = change((before = loadRecord(path))))));
  return { added: Math.max(0, summarizePast(record).count - summarizePast(before).count), record };
}
