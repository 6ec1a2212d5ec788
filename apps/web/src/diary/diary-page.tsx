'use client';

import { countOf, InputError } from '@wordle-solver/core/base';
import {
  DAILY_SERIES,
  describeSeries,
  gamesOf,
  needsScores,
  reviewOfKept,
  scoresOf,
  seriesIn,
  seriesKey,
  statsOf,
  withScores,
  type Diary,
} from '@wordle-solver/core/features/diary';
import Link from 'next/link';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { changeDiaryOrReport, useDiary } from '../session/diary.ts';
import { solverSession } from '../session/game-session.ts';
import { useAsk, useProfile, useSolverState } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { SelectField } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { Button, Card, Page } from '../ui/layout.tsx';
import { ErrorText, explain, Working } from '../ui/messages.tsx';
import { Backup } from './backup.tsx';
import { Stats } from './diary-stats.tsx';
import { GameList } from './game-list.tsx';

/** More would keep a phone busy for long enough to ask first. */
const SCORED_UNASKED = 10;

/** Reviews the games that came without scores, the latest first. */
function Scoring({ games }: { games: Diary }): ReactNode {
  const { setup, savedGames } = useSolverState();
  const [isWanted, setIsWanted] = useState<boolean>();
  const [skipped, setSkipped] = useState(0);
  const unscored = games.filter(needsScores);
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
      <Button
        label={failure ? 'Skip it' : game ? 'Stop' : 'Work them out'}
        onClick={() => (failure ? setSkipped(skipped + 1) : setIsWanted(!game))}
      />
    </div>
  );
}

function Unreadable({ error }: { error: InputError }): ReactNode {
  const { diary } = useProfile();
  const startAfresh = (): void => {
    download('wordle-diary-unreadable.json', diary!.bytes.slice());
    void profile.changeFile('diary', undefined);
  };
  return (
    <Card>
      <ErrorText>{`${explain(error)} It has been left as it is.`}</ErrorText>
      <Button label="Save it as a file, and start a new diary" onClick={startAfresh} />
    </Card>
  );
}

function Contents({ diary }: { diary: Diary }): ReactNode {
  const { today } = useProfile();
  const kept = useMemo(() => seriesIn(diary), [diary]);
  const [chosen, setChosen] = useState(kept.at(0));
  const series = chosen ?? kept.at(0) ?? DAILY_SERIES;
  // A series stays on show when its last game is removed, so that Undo does.
  const all = kept.some((each) => seriesKey(each) === seriesKey(series)) ? kept : [series, ...kept];
  const games = useMemo(() => gamesOf(diary, series), [diary, series]);
  const stats = useMemo(() => statsOf(games, today), [games, today]);
  return (
    <div className="columns even">
      <div className="stack">
        {all.some((each) => seriesKey(each) !== seriesKey(DAILY_SERIES)) && (
          <SelectField
            label="Show"
            value={seriesKey(series)}
            choices={all.map((each) => [seriesKey(each), describeSeries(each)] as const)}
            onChange={(key) => setChosen(all.find((each) => seriesKey(each) === key))}
          />
        )}
        <Scoring key={seriesKey(series)} games={games} />
        {games.length > 0 ? (
          <Stats stats={stats} />
        ) : (
          <div className="empty">
            <p>No games yet. Finish one on Solve, or review one, and tap Keep.</p>
            <Link className="button" href="/review/" prefetch={false}>
              Review today’s game
            </Link>
          </div>
        )}
      </div>
      <div className="stack">
        <GameList key={seriesKey(series)} games={games} />
        <Backup diary={diary} />
      </div>
    </div>
  );
}

export function DiaryPage(): ReactNode {
  const [diary, { isLoaded }] = [useDiary(), useProfile()];
  return (
    <Page title="Diary" intro="Your games, and what they add up to.">
      {diary instanceof InputError ? <Unreadable error={diary} /> : isLoaded && <Contents diary={diary} />}
    </Page>
  );
}
