'use client';

import { formatMessage, t } from '@wordle-solver/core/base';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import { describeGame } from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { asksForFirstLetter, draftBoards, draftWord, viewOf } from '@wordle-solver/core/session';
import { ChevronDown } from 'lucide-react';
import type { MouseEvent, ReactNode } from 'react';
import { use, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { OpenSettings, useGameState, useWording } from '../session/hooks.ts';
import { linkTo, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { explain } from '../ui/messages.tsx';
import { Advice } from './advice.tsx';
import { Boards } from './boards.tsx';
import { GameOffer, NoPastAnswers } from './offers.tsx';
import type { GameProps } from './game-props.ts';
import { Insights } from './insights.tsx';
import { Keyboard, useRealKeyboard } from './keyboard.tsx';
import { EarlierHints, LikeliestWords } from './phone-summary.tsx';
import { Toolbar } from './toolbar.tsx';
import { useGameEnd } from './use-game-end.ts';
import { useSeenBoards } from './use-seen-boards.ts';

/** What to do next, or else where the game stands. */
function guidance({ state, view }: GameProps): string | undefined {
  const { draft, awaiting, practice, rows, setup } = state;
  const isWhole = draftWord(state) !== undefined;
  if (draft.editing !== undefined)
    return t('Change the word or colours of row {row}, then press Enter.', { row: draft.editing + 1 });
  if (view.isOver) return undefined;
  if (awaiting.length > 0)
    return t('The colours are in. Type the word you played on row {row}.', { row: rows.length + 1 });
  if (isWhole && !practice)
    return t(
      'Tap tiles to match {boards, plural, one {your game’s colours} other {each board}}, then press Enter.',
      { boards: view.boards.length },
    );
  if (rows.length > 0)
    return view.boards.length === 1
      ? view.boards[0].description
      : t('{taken} of {limit} guesses · {open, plural, one {# board} other {# boards}} open', {
          taken: rows.length,
          limit: view.limit,
          open: draftBoards(state).length,
        });
  if (practice) return formatMessage(variantOf(setup.game).invitation);
  if (view.failure || asksForFirstLetter(state)) return undefined;
  if (view.selected?.isOpener) return t('Tap your opener, or type another word.');
  return view.hiding ? t('Type the word you played.') : t('Type the word you played, or tap the best guess.');
}

function StatusLine(props: GameProps): ReactNode {
  const { notice } = props.state;
  // The question about the first letter takes the place of the advice, where no notice can hide it.
  const warning = asksForFirstLetter(props.state) ? undefined : props.view.warning;
  const urgent = notice ? explain(notice) : warning;
  return (
    <div className="status-line fine-print">
      <p role="alert" data-tone={notice?.tone ?? 'warning'}>
        {urgent}
      </p>
      {urgent === undefined && <p>{guidance(props)}</p>}
    </div>
  );
}

/** A clicked button must not keep the focus, or Enter would press it again in place of entering the row. */
function keepFocusOffButtons(event: MouseEvent): void {
  const target = event.target as Element;
  if (!target.closest('button') || target.closest('dialog')) return;
  event.preventDefault();
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
}

export function GamePage({ kind }: { kind: 'solver' | 'practice' }): ReactNode {
  const session = kind === 'practice' ? practiceSession : solverSession;
  const state = useGameState(session);
  const boards = useRef<HTMLDivElement>(null);
  const dispatch = useSeenBoards(session, boards);
  const end = useGameEnd(state.rows.length);
  // The view has sentences, so it depends on the wording too.
  const wording = useWording(state.setup.game);
  const props = useMemo(
    () => ({ state, view: viewOf(state), dispatch, end, wording }),
    [state, dispatch, end, wording],
  );
  // The board and the best guess are drawn first, and the detail when there is time.
  const later = useDeferredValue(props);
  const { spoilerFree } = state.settings;
  const openSettings = use(OpenSettings);
  useRealKeyboard(props, boards);

  const goesToReview = useRef(false);
  const takeScreenshot = ({ entry, outcome }: ScreenshotGame): void => {
    goesToReview.current = outcome === 'won';
    dispatch({ type: 'rows', entry });
    scrollTo({ top: 0 });
  };
  useEffect(() => {
    if (!later.end) return;
    if (goesToReview.current) later.end.goToReview();
    goesToReview.current = false;
  }, [later]);

  const [isOpen, setIsOpen] = useState(false);
  useEffect(() => void session.open(location.search).then(() => setIsOpen(true)), [session]);
  const link = isOpen ? linkTo(state, state.today) : undefined;
  useEffect(() => {
    if (link !== undefined) showLink(link);
  }, [link]);

  return (
    <main id="main" className="game" data-boards={state.setup.game.boards} onMouseDown={keepFocusOffButtons}>
      <div className="play">
        <h1 className="visually-hidden">{kind === 'practice' ? t('Practice') : t('Wordle Solver')}</h1>
        <div className="game-head">
          <button className="caption fine-print" aria-haspopup="dialog" onClick={() => openSettings?.()}>
            <span>{describeGame(state.setup, state.settings.showsDetails)}</span>
            <ChevronDown />
          </button>
          {kind === 'solver' && (
            <button
              className="switch"
              role="switch"
              aria-checked={spoilerFree}
              onClick={() => profile.changeSettings({ spoilerFree: !spoilerFree })}
            >
              {t('Hints only')}
            </button>
          )}
        </div>
        <Boards {...props} ref={boards} />
        <EarlierHints {...props} />
        <GameOffer session={session}>
          <NoPastAnswers {...props} />
        </GameOffer>
        <div className="dock">
          <StatusLine {...props} />
          <Advice {...props} />
        </div>
        <LikeliestWords {...later} />
        <div className="dock">
          <Toolbar {...props} onScreenshot={takeScreenshot} />
          <Keyboard {...props} />
        </div>
        <p className="visually-hidden" role="status" data-announcement>
          {props.view.announcement}
        </p>
      </div>
      <Insights {...later} session={session} />
    </main>
  );
}
