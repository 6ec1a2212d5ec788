import { InputError } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import { matchInDiary, withoutGame } from '@wordle-solver/core/features/diary';
import type { Review } from '@wordle-solver/core/features/review';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changeDiaryOrReport, keepInDiary, useDiary } from '../session/diary.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Button } from '../ui/layout.tsx';

/** One tap keeps a finished game, and another takes it out again. */
export function KeepButton({ request, review }: { request: Request<'review'>; review?: Review }): ReactNode {
  const diary = useDiary();
  const [isAsking, setIsAsking] = useState(false);
  const { game, kept, rival } = matchInDiary(diary instanceof InputError ? [] : diary, request, review);
  const keep = (): void => {
    void keepInDiary(request, review, isAsking);
    setIsAsking(false);
  };
  const toggle = (): void => {
    if (kept) void changeDiaryOrReport((games) => withoutGame(games, kept));
    else if (rival) setIsAsking(true);
    else keep();
  };
  return (
    <>
      <Button
        label={kept ? 'In diary' : 'Keep'}
        icon={kept ? BookmarkCheck : BookmarkPlus}
        isPrimary={!kept}
        aria-label={kept ? 'In diary: take it out' : 'Keep in diary'}
        onClick={toggle}
      />
      {isAsking && (
        <Dialog title="That day has a game" onClose={() => setIsAsking(false)}>
          <section>
            <p>
              Your diary has {rival?.guesses.join(' ').toUpperCase()} for {game.date}. If this game is from
              another day, give its puzzle’s number or date first.
            </p>
            <Button label="Replace it with this game" isPrimary onClick={keep} />
          </section>
        </Dialog>
      )}
    </>
  );
}
