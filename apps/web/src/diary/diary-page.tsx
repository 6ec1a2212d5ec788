'use client';

import {
  DAILY_SERIES,
  describeSeries,
  gamesOf,
  InputError,
  seriesIn,
  seriesKey,
  statsOf,
  type Diary,
} from '@wordle-solver/core/client';
import Link from 'next/link';
import { useMemo, useState, type ReactNode } from 'react';
import { useDiary } from '../session/diary.ts';
import { useProfile } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { download } from '../ui/download.ts';
import { SelectField } from '../ui/fields.tsx';
import { ErrorText } from '../ui/messages.tsx';
import { PageIntro } from '../ui/page-intro.tsx';
import { explain } from '../ui/remedies.ts';
import { Backup } from './backup.tsx';
import { Stats } from './diary-stats.tsx';
import { GameList } from './game-list.tsx';
import { Scoring } from './scoring.tsx';

function Unreadable({ error }: { readonly error: InputError }): ReactNode {
  const { diary } = useProfile();
  const startAfresh = (): void => {
    download('wordle-diary-unreadable.json', diary!.bytes.slice());
    void profile.changeFile('diary', undefined);
  };
  return (
    <section className="card">
      <ErrorText>{`${explain(error)} It has been left as it is.`}</ErrorText>
      <button className="button" onClick={startAfresh}>
        Save it as a file, and start a new diary
      </button>
    </section>
  );
}

function Contents({ diary }: { readonly diary: Diary }): ReactNode {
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
    <main id="main" className="page">
      <PageIntro title="Diary">Your games, and what they add up to.</PageIntro>
      {diary instanceof InputError ? <Unreadable error={diary} /> : isLoaded && <Contents diary={diary} />}
    </main>
  );
}
