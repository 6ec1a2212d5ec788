import { countOf, reviewOfKept, scoresOf, withScores, type Diary } from '@wordle-solver/core/client';
import { useEffect, useState, type ReactNode } from 'react';
import { changeDiaryOrReport } from '../session/diary.ts';
import { solverSession } from '../session/game-session.ts';
import { useAsk, useSolverState } from '../session/hooks.ts';
import { Working } from '../ui/messages.tsx';
import { explain } from '../ui/remedies.ts';

/** More would keep a phone busy for long enough to ask first. */
const SCORED_UNASKED = 10;

/** Reviews the games that came without scores, the latest first. */
export function Scoring({ games }: { readonly games: Diary }): ReactNode {
  const { setup, savedGames } = useSolverState();
  const [isWanted, setIsWanted] = useState<boolean>();
  const [skipped, setSkipped] = useState(0);
  const unscored = games.filter(({ scores }) => !scores);
  const game = (isWanted ?? unscored.length <= SCORED_UNASKED) ? unscored.at(-1 - skipped) : undefined;
  const { result, failure } = useAsk<'review'>(solverSession, game && reviewOfKept(setup, game, savedGames));
  useEffect(() => {
    if (game && result)
      void changeDiaryOrReport((diary) => withScores(diary, [{ ...game, scores: scoresOf(result) }]));
  }, [game, result]);
  if (unscored.length <= skipped) return null;
  const left = countOf(unscored.length - skipped, 'game');
  return (
    <div className="card scoring">
      {game && !failure ? (
        <Working>Working out skill and luck: {left} to go</Working>
      ) : (
        <p>{failure ? `${game?.date}: ${explain(failure)}` : `No skill and luck yet for ${left}.`}</p>
      )}
      <button className="button" onClick={() => (failure ? setSkipped(skipped + 1) : setIsWanted(!game))}>
        {failure ? 'Skip it' : game ? 'Stop' : 'Work them out'}
      </button>
    </div>
  );
}
