import { InputError } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import { describeObstacle, matchInDiary, withoutGame } from '@wordle-solver/core/features/diary';
import type { Review } from '@wordle-solver/core/features/review';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changeDiaryOrReport, keepInDiary, useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { Dialog } from '../ui/dialog.tsx';
import { Button } from '../ui/layout.tsx';

/** One tap keeps a finished game, and another takes it out again. */
export function KeepButton({ request, review }: { request: Request<'review'>; review?: Review }): ReactNode {
  const diary = useDiary();
  const [isAsking, setIsAsking] = useState(false);
  const { today } = useProfile();
  const match = matchInDiary(diary instanceof InputError ? [] : diary, request, { review, today });
  const { game, kept, rival } = match;
  const obstacle = describeObstacle(match);
  const keep = (): void => {
    void keepInDiary(request, review, isAsking);
    setIsAsking(false);
  };
  const toggle = (): void => {
    if (kept) void changeDiaryOrReport((games) => withoutGame(games, kept));
    else if (obstacle) setIsAsking(true);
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
        <Dialog
          title={rival ? 'That day has a game' : 'Kept under another day'}
          onClose={() => setIsAsking(false)}
        >
          <section>
            <p>
              {obstacle}{' '}
              {rival && 'If this game is from another day, give its puzzle’s number or date first.'}
            </p>
            <Button
              label={rival ? 'Replace it with this game' : `Move it to ${game.date}`}
              isPrimary
              onClick={keep}
            />
          </section>
        </Dialog>
      )}
    </>
  );
}
