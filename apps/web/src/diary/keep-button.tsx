import { InputError, paragraph, t } from '@wordle-solver/core/base';
import type { Request } from '@wordle-solver/core/client';
import { describeObstacle, matchInDiary, withoutGame } from '@wordle-solver/core/features/diary';
import type { Review } from '@wordle-solver/core/features/review';
import { BookmarkCheck } from 'lucide-react';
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
        label={kept ? t('In diary') : t('Save to diary')}
        icon={kept && BookmarkCheck}
        isPrimary={!kept}
        data-keep
        aria-label={kept && t('In diary: take it out')}
        onClick={toggle}
      />
      {isAsking && (
        <Dialog
          title={rival ? t('That day has a game') : t('Saved under another day')}
          onClose={() => setIsAsking(false)}
        >
          <section>
            <p>
              {paragraph(
                obstacle,
                rival &&
                  t(
                    'If this game is from another day, first give its puzzle’s number or date: on Review, or in Settings under Another puzzle.',
                  ),
              )}
            </p>
            <Button
              label={rival ? t('Replace it with this game') : t('Move it to {date}', { date: game.date })}
              isPrimary
              onClick={keep}
            />
          </section>
        </Dialog>
      )}
    </>
  );
}
