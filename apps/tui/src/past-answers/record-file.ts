import { join } from 'node:path';
import { formatRecord, NO_PAST, RECORD_FORMAT, summarizePast, type PastAnswers } from '@wordle-solver/core';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadKept } from '../stored/load-kept.ts';

export const recordPath = (given?: string): string => given ?? join(folders().data, 'past-answers.json');

export const loadRecord = (path: string): PastAnswers => loadKept(path, RECORD_FORMAT, 'record') ?? NO_PAST;

/** Reads the record again first, so that what another run added is kept and a damaged one is never overwritten. */
export function changeRecord(
  path: string,
  change: (record: PastAnswers) => PastAnswers,
): { added: number; record: PastAnswers } {
  let [before, record] = [NO_PAST, NO_PAST];
  updateFile(path, () => formatRecord((record = change((before = loadRecord(path))))));
  return { added: Math.max(0, summarizePast(record).count - summarizePast(before).count), record };
}
