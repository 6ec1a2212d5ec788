import { DIARY_FORMAT, storedDiary, type Diary } from '@wordle-solver/core/features/diary';
import { join } from 'node:path';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadStored } from './load.ts';

export const diaryPath = (given?: string): string => given ?? join(folders().data, 'diary.json');

export const loadDiary = (path: string): Diary => loadStored(path, DIARY_FORMAT, 'diary')?.games ?? [];

/** Reads the diary again first, so that what another run added is kept and a damaged one is never overwritten. */
export function changeDiary<Change extends { readonly diary: Diary }>(
  path: string,
  change: (diary: Diary) => Change,
): Change {
  let changed: Change | undefined;
  updateFile(path, () => storedDiary((changed = change(loadDiary(path))).diary));
  return changed!;
}
