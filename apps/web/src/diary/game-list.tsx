import type { Diary, DiaryGame } from '@wordle-solver/core/features/diary';
import {
  formatResult,
  hasGame,
  inOrder,
  isWonGame,
  reviewOfKept,
  withoutGame,
  wordsOfSeries,
} from '@wordle-solver/core/features/diary';
import { formatLink } from '@wordle-solver/core/game';
import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { changeDiaryOrReport } from '../session/diary.ts';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useSolverState } from '../session/hooks.ts';
import { Button, Card } from '../ui/layout.tsx';

const FIRST_SHOWN = 14;
const MORE_AT_A_TIME = 100;

export function GameList({ games }: { games: Diary }): ReactNode {
  const { setup, savedGames } = useSolverState();
  const [count, setCount] = useState(FIRST_SHOWN);
  // A removed game keeps its place on the list, so that Undo is where the finger is.
  const [removed, setRemoved] = useState<Diary>([]);
  const shown = inOrder([
    ...games.slice(-count),
    ...removed.filter((game) => !hasGame(games, game)),
  ]).toReversed();
  const alphabet = useAlphabet(solverSession, ...wordsOfSeries(shown));
  if (shown.length === 0) return null;
  const remove = (game: DiaryGame): void => {
    setRemoved([...withoutGame(removed, game), game]);
    void changeDiaryOrReport((diary) => withoutGame(diary, game));
  };
  return (
    <Card title="Games">
      <ol className="games">
        {shown.map((game) => (
          <li key={`${game.date} ${game.guesses} ${game.answers}`} data-lost={!isWonGame(game) || undefined}>
            <b>{formatResult(game)}</b>
            <Link href={`/review/${formatLink(reviewOfKept(setup, game, savedGames))}`} prefetch={false}>
              <span className="word">{game.answers.map(alphabet.display).join(' ') || 'Answer unknown'}</span>
              <small>
                {game.date}
                {game.scores && ` · skill ≈${game.scores.skill} · luck ≈${game.scores.luck}`}
              </small>
            </Link>
            {hasGame(games, game) ? (
              <button
                className="icon-button"
                aria-label={`Remove the game of ${game.date}`}
                onClick={() => remove(game)}
              >
                <Trash2 />
              </button>
            ) : (
              <Button
                label="Removed. Undo"
                onClick={() => changeDiaryOrReport((diary) => inOrder([...withoutGame(diary, game), game]))}
              />
            )}
          </li>
        ))}
      </ol>
      {count < games.length && (
        <Button label="Show older games" onClick={() => setCount(count + MORE_AT_A_TIME)} />
      )}
    </Card>
  );
}
