import {
  addGames,
  diaryGameOf,
  InputError,
  keptAlready,
  keptFor,
  withoutGame,
} from '@wordle-solver/core/client';
import type { Request, Review } from '@wordle-solver/core/client';
import { BookmarkCheck, BookmarkPlus } from 'lucide-react';
import { useState } from 'react';
import type { ReactNode } from 'react';
import { changeDiaryOrReport, useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { Dialog } from '../ui/dialog.tsx';

interface Props {
  readonly request: Request<'review'>;
  readonly review?: Review;
  readonly isPractice: boolean;
}

/** One tap keeps a finished game, and another takes it out again. */
export function KeepButton({ request, review, isPractice }: Props): ReactNode {
  const [stored, { today }] = [useDiary(), useProfile()];
  const [isAsking, setIsAsking] = useState(false);
  const diary = stored instanceof InputError ? [] : stored;
  const game = diaryGameOf(request, review, today, isPractice);
  const rival = keptFor(diary, game);
  // A tab left open overnight still shows yesterday's game, which must not be kept again as today's.
  const kept = keptAlready(diary, game, request.setup.words.puzzle !== undefined);
  const keep = (): void => {
    void changeDiaryOrReport((games) => addGames(isAsking ? withoutGame(games, game) : games, [game]).diary);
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
