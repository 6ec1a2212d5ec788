import { InputError, orInputError, paragraph, t } from '@wordle-solver/core/base';
import {
  DIARY_FORMAT,
  keepGame,
  storedDiary,
  type Diary,
  type DiaryContents,
} from '@wordle-solver/core/features/diary';
import type { Review, ReviewQuestion } from '@wordle-solver/core/features/review';
import { useMemo } from 'react';
import { useProfile } from './hooks.ts';
import { profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';

const contentsOf = (file: UserFile | undefined): DiaryContents =>
  file ? DIARY_FORMAT.parse(t('Your diary'), new TextDecoder().decode(file.bytes)) : { games: [] };

export function useDiaryContents(): DiaryContents | InputError {
  const { diary } = useProfile();
  return useMemo(() => orInputError(() => contentsOf(diary)), [diary]);
}

export function useDiary(): Diary | InputError {
  const contents = useDiaryContents();
  return contents instanceof InputError ? contents : contents.games;
}

/**
 * Changes the games, the totals or both, and keeps what the change leaves out. It throws an `InputError` for a diary
 * that cannot be read, which it leaves as it is.
 */
export async function changeDiary(
  change: (contents: DiaryContents) => Partial<DiaryContents>,
): Promise<void> {
  await profile.updateFile('diary', (file) => {
    const before = contentsOf(file);
    const { games, totals } = { ...before, ...change(before) };
    return { name: t('Your diary'), bytes: new TextEncoder().encode(storedDiary(games, totals)) };
  });
  // Browsers otherwise clear a site's storage when they need the room. Pages served without HTTPS cannot ask.
  void navigator.storage?.persist().catch(() => undefined);
}

/** For a tap that has no place of its own to show a failure. */
export const changeDiaryOrReport = (change: (diary: Diary) => Diary): Promise<void> =>
  changeDiary(({ games }) => ({ games: change(games) })).catch((error: Error) =>
    profile.report(paragraph(error.message, t('Nothing was changed; see the Diary page.'))),
  );

/** @param replaces Another game of the same day gives way. */
export const keepInDiary = (finished: ReviewQuestion, review?: Review, replaces?: boolean): Promise<void> =>
  changeDiaryOrReport(
    (diary) => keepGame(diary, finished, { review, today: profile.getState().today, replaces }).diary,
  );
