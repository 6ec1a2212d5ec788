'use client';

import { formatDate, InputError, paragraph, t } from '@wordle-solver/core/base';
import {
  DAILY_SERIES,
  describeSeries,
  gamesOf,
  needsScores,
  reviewOfKept,
  scoresOf,
  seriesKey,
  seriesWithGames,
  statsOfSeries,
  withScores,
  wordsOfSeries,
  type Diary,
  type DiaryContents,
} from '@wordle-solver/core/features/diary';
import Link from 'next/link';
import { useEffect, useMemo, useState, type ReactNode } from 'react';
import { changeDiaryOrReport, useDiaryContents } from '../session/diary.ts';
import { solverSession } from '../session/game-session.ts';
import { useAsk, useProfile, useSolverState, useWording } from '../session/hooks.ts';
import { profile } from '../session/profile.ts';
import { SelectField } from '../ui/fields.tsx';
import { download } from '../ui/files.tsx';
import { Button, Card, Page } from '../ui/layout.tsx';
import { ErrorText, explain, Working } from '../ui/messages.tsx';
import { Backup } from './backup.tsx';
import { Stats } from './diary-stats.tsx';
import { GameList } from './game-list.tsx';
import { ImportRecord } from './import-record.tsx';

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
  const left = unscored.length - skipped;
  return (
    <div className="card scoring spread">
      {game && !failure ? (
        <Working>
          {t('Working out skill and luck: {left, plural, one {# game} other {# games}} to go', { left })}
        </Working>
      ) : (
        <p>
          {failure
            ? `${formatDate(game!.date)}: ${explain(failure)}`
            : t(
                '{left, plural, one {# game needs its} other {# games need their}} skill and luck worked out.',
                { left },
              )}
        </p>
      )}
      <Button
        label={failure ? t('Skip it') : game ? t('Stop') : t('Work them out')}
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
      <ErrorText>{paragraph(explain(error), t('It has been left as it is.'))}</ErrorText>
      <Button label={t('Save it as a file, and start a new diary')} onClick={startAfresh} />
    </Card>
  );
}

function Contents({ diary }: { diary: DiaryContents }): ReactNode {
  const { today } = useProfile();
  const kept = useMemo(() => seriesWithGames(diary), [diary]);
  const [chosen, setChosen] = useState(kept.at(0));
  const series = chosen ?? kept.at(0) ?? DAILY_SERIES;
  // A series stays on show when its last game is removed, so that Undo does.
  const all = kept.some((each) => seriesKey(each) === seriesKey(series)) ? kept : [series, ...kept];
  const games = useMemo(() => gamesOf(diary.games, series), [diary, series]);
  useWording(wordsOfSeries(games)[0]);
  const stats = useMemo(() => statsOfSeries(diary, series, today), [diary, series, today]);
  return (
    <div className="columns even">
      <div className="stack">
        {all.some((each) => seriesKey(each) !== seriesKey(DAILY_SERIES)) && (
          <SelectField
            label={t('Show')}
            value={seriesKey(series)}
            choices={all.map((each) => [seriesKey(each), describeSeries(each)] as const)}
            onChange={(key) => setChosen(all.find((each) => seriesKey(each) === key))}
          />
        )}
        <Scoring key={seriesKey(series)} games={games} />
        {stats.games > 0 ? (
          <Stats stats={stats} />
        ) : (
          <div className="empty">
            <p>
              {t(
                'No games yet. Finish or review a game and tap Save to diary, or bring along the record that you already have.',
              )}
            </p>
            <Link className="button" href="/review/" prefetch={false}>
              {t('Review today’s game')}
            </Link>
          </div>
        )}
      </div>
      <div className="stack">
        <GameList key={seriesKey(series)} games={games} />
        <ImportRecord totals={diary.totals} />
        <Backup {...diary} />
      </div>
    </div>
  );
}

export function DiaryPage(): ReactNode {
  useWording();
  const [diary, { isLoaded }] = [useDiaryContents(), useProfile()];
  return (
    <Page title={t('Diary')} intro={t('Your games, and what they add up to.')}>
      {diary instanceof InputError ? <Unreadable error={diary} /> : isLoaded && <Contents diary={diary} />}
    </Page>
  );
}
