import { orInputError, type InputError } from '@wordle-solver/core/base';
import { DIARY_FORMAT, keepGame, storedDiary, type Diary } from '@wordle-solver/core/features/diary';
import type { Review, ReviewQuestion } from '@wordle-solver/core/features/review';
import { useMemo } from 'react';
import { useProfile } from './hooks.ts';
import { profile } from './profile.ts';
import type { UserFile } from './stored-files.ts';

const NAME = 'Your diary';

const gamesIn = (file: UserFile | undefined): Diary =>
  file ? DIARY_FORMAT.parse(NAME, new TextDecoder().decode(file.bytes)).games : [];

export function useDiary(): Diary | InputError {
  const { diary } = useProfile();
  return useMemo(() => orInputError(() => gamesIn(diary)), [diary]);
}

/** Throws an `InputError` for a diary that cannot be read, which it leaves as it is. */
export async function changeDiary(change: (diary: Diary) => Diary): Promise<void> {
  await profile.updateFile('diary', (file) => ({
    name: NAME,
    bytes: new TextEncoder().encode(storedDiary(change(gamesIn(file)))),
  }));
  // Browsers otherwise clear a site's storage when they need the room. Pages served without HTTPS cannot ask.
  void navigator.storage?.persist().catch(() => undefined);
}

/** For a tap that has no place of its own to show a failure. */
export const changeDiaryOrReport = (change: (diary: Diary) => Diary): Promise<void> =>
  changeDiary(change).catch((error: Error) =>
    profile.report(`${error.message} Nothing was changed; see the Diary page.`),
  );

/** @param replaces Another game of the same day gives way. */
export const keepInDiary = (finished: ReviewQuestion, review?: Review, replaces?: boolean): Promise<void> =>
  changeDiaryOrReport(
    (diary) => keepGame(diary, finished, { review, today: profile.getState().today, replaces }).diary,
  );
