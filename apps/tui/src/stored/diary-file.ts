import {
  DIARY_FORMAT,
  storedDiary,
  type Diary,
  type DiaryContents,
  type Totals,
} from '@wordle-solver/core/features/diary';
import { join } from 'node:path';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadStored } from './load.ts';

export const diaryPath = (given?: string): string => given ?? join(folders().data, 'diary.json');

export const loadDiary = (path: string): DiaryContents =>
  loadStored(path, DIARY_FORMAT, 'diary') ?? { games: [] };

/**
 * Reads the diary again first, so that what another run added is kept and a damaged one is never overwritten. A change
 * without the field `totals` leaves them as they are.
 */
export function changeDiary<Change extends { readonly diary: Diary; readonly totals?: Totals }>(
  path: string,
  change: (diary: Diary, totals?: Totals) => Change,
): Change {
  let changed: Change | undefined;
  updateFile(path, () => {
    const { games, totals } = loadDiary(path);
    changed = change(games, totals);
    return storedDiary(changed.diary, 'totals' in changed ? changed.totals : totals);
  });
  return changed!;
}
