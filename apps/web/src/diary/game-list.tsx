import { formatDate, t } from '@wordle-solver/core/base';
import type { Diary, DiaryGame } from '@wordle-solver/core/features/diary';
import {
  formatResult,
  hasGame,
  hasOlderScores,
  hasWords,
  inOrder,
  isWonGame,
  reviewOfKept,
  withoutGame,
  wordsOfSeries,
} from '@wordle-solver/core/features/diary';
import { formatLink } from '@wordle-solver/core/game';
import type { Alphabet } from '@wordle-solver/core/rules';
import { Trash2 } from 'lucide-react';
import Link from 'next/link';
import { useState, type ReactNode } from 'react';
import { changeDiaryOrReport } from '../session/diary.ts';
import { solverSession } from '../session/game-session.ts';
import { useAlphabet, useSolverState } from '../session/hooks.ts';
import { Button, Card, IconButton } from '../ui/layout.tsx';
import { Word } from '../ui/words.tsx';

const FIRST_SHOWN = 14;
const MORE_AT_A_TIME = 100;

function Summary({ game, alphabet }: { game: DiaryGame; alphabet: Alphabet }): ReactNode {
  const { date, answers, scores } = game;
  return (
    <>
      {answers.length > 0 ? (
        <Word>{answers.map(alphabet.display).join(' ')}</Word>
      ) : (
        <span>{hasWords(game) ? t('Answer unknown') : t('Score only')}</span>
      )}
      <small>
        {scores
          ? t('{date} · skill {skill}{isOlder, select, true { (older score)} other {}} · luck {luck}', {
              date,
              skill: scores.skill,
              isOlder: hasOlderScores(game),
              luck: scores.luck,
            })
          : formatDate(date)}
      </small>
    </>
  );
}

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
    <Card title={t('Games')}>
      <ol className="games">
        {shown.map((game) => (
          <li key={`${game.date} ${game.guesses} ${game.answers}`} data-lost={!isWonGame(game) || undefined}>
            <b>{formatResult(game)}</b>
            {hasWords(game) ? (
              <Link href={`/review/${formatLink(reviewOfKept(setup, game, savedGames))}`} prefetch={false}>
                <Summary game={game} alphabet={alphabet} />
              </Link>
            ) : (
              <div>
                <Summary game={game} alphabet={alphabet} />
              </div>
            )}
            {hasGame(games, game) ? (
              <IconButton
                icon={Trash2}
                label={t('Remove the game of {date}', { date: game.date })}
                onClick={() => remove(game)}
              />
            ) : (
              <Button
                label={t('Removed. Undo')}
                onClick={() => changeDiaryOrReport((diary) => inOrder([...withoutGame(diary, game), game]))}
              />
            )}
          </li>
        ))}
      </ol>
      {count < games.length && (
        <Button label={t('Show older games')} onClick={() => setCount(count + MORE_AT_A_TIME)} />
      )}
    </Card>
  );
}
