import { InputError, matchInDiary, withoutGame, type Request, type Review } from '@wordle-solver/core/client';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { changeDiaryOrReport, keepInDiary, useDiary } from '../session/diary.ts';
import { Dialog } from '../ui/dialog.tsx';

interface Props {
  readonly request: Request<'review'>;
  readonly review?: Review;
}

/** One tap keeps a finished game, and another takes it out again. */
export function KeepButton({ request, review }: Props): ReactNode {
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
      <button
        className={kept ? 'button' : 'button primary'}
        aria-label={kept ? 'In diary: take it out' : 'Keep in diary'}
        onClick={toggle}
      >
        {kept ? <BookmarkCheck /> : <BookmarkPlus />}
        {kept ? 'In diary' : 'Keep'}
      </button>
      {isAsking && (
        <Dialog title="That day has a game" onClose={() => setIsAsking(false)}>
          <section>
            <p>
              Your diary has {rival?.guesses.join(' ').toUpperCase()} for {game.date}. If this game is from
              another day, give its puzzle’s number or date first.
            </p>
            <button className="button primary" onClick={keep}>
              Replace it with this game
            </button>
          </section>
        </Dialog>
      )}
    </>
  );
}
