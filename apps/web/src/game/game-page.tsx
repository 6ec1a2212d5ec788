'use client';

import { countOf } from '@wordle-solver/core/base';
import type { ScreenshotGame } from '@wordle-solver/core/features/screenshot';
import {
  DEFAULT_SETUP,
  describeRules,
  gameLabel,
  listWording,
  STRATEGY_WORDING,
  type Setup,
} from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { asksForFirstLetter, draftBoards, draftWord, viewOf } from '@wordle-solver/core/session';
import { ChevronDown } from 'lucide-react';
import { use, useDeferredValue, useEffect, useMemo, useRef, useState } from 'react';
import type { MouseEvent, ReactNode } from 'react';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { OpenSettings, useGameState } from '../session/hooks.ts';
import { linkTo, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { explain } from '../ui/messages.tsx';
import { Advice } from './advice.tsx';
import { Boards } from './boards.tsx';
import type { GameProps } from './game-props.ts';
import { Insights } from './insights.tsx';
import { Keyboard, useRealKeyboard } from './keyboard.tsx';
import { EarlierHints, LikeliestWords } from './phone-summary.tsx';
import { Toolbar } from './toolbar.tsx';
import { useSeenBoards } from './use-seen-boards.ts';

/** What to do next, or else where the game stands. */
function guidance({ state, view }: GameProps): string | undefined {
  const { draft, awaiting, practice, rows, setup } = state;
  const isWhole = draftWord(state) !== undefined;
  if (draft.editing !== undefined)
    return `Change the word or colours of row ${draft.editing + 1}, then press Enter.`;
  if (view.isOver) return undefined;
  if (awaiting.length > 0) return `The colours are in. Type the word you played on row ${rows.length + 1}.`;
  if (isWhole && !practice)
    return `Tap tiles to match ${view.boards.length > 1 ? 'each board' : 'your game'}, then press Enter.`;
  if (rows.length > 0)
    return view.boards.length === 1
      ? view.boards[0].description
      : `${rows.length} of ${view.limit} guesses · ${countOf(draftBoards(state).length, 'board')} open`;
  if (practice) return variantOf(setup.game).invitation;
  if (view.failure || asksForFirstLetter(state)) return undefined;
  if (view.selected?.isOpener) return 'Tap your opener, or type another word.';
  return view.hiding ? 'Type the word you played.' : 'Type the word you played, or tap the best guess.';
}

function StatusLine(props: GameProps): ReactNode {
  const { notice } = props.state;
  // The question about the first letter takes the place of the advice, where no notice can hide it.
  const warning = asksForFirstLetter(props.state) ? undefined : props.view.warning;
  const urgent = notice ? explain(notice) : warning;
  return (
    <div className="status-line">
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

/** Leaves out what is as usual, to fit a phone. */
function captionOf(setup: Setup): string {
  const [{ length }, { strategy }] = [setup.game, setup.preferences];
  const parts = [
    gameLabel(setup.game),
    length !== DEFAULT_SETUP.game.length && `${length} letters`,
    listWording(setup.game).label,
    ...describeRules(setup),
    strategy !== DEFAULT_SETUP.preferences.strategy && STRATEGY_WORDING[strategy].label,
  ];
  return parts.filter(Boolean).join(' · ');
}

export function GamePage({ kind }: { kind: 'solver' | 'practice' }): ReactNode {
  const session = kind === 'practice' ? practiceSession : solverSession;
  const state = useGameState(session);
  const boards = useRef<HTMLDivElement>(null);
  const dispatch = useSeenBoards(session, boards);
  const props = useMemo(() => ({ state, view: viewOf(state), dispatch }), [state, dispatch]);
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
    if (goesToReview.current) document.getElementById('review')?.focus();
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
        <h1 className="visually-hidden">{kind === 'practice' ? 'Practice' : 'Wordle Solver'}</h1>
        <div className="game-head">
          <button className="caption" aria-haspopup="dialog" onClick={openSettings}>
            <span>{captionOf(state.setup)}</span>
            <ChevronDown />
          </button>
          {kind === 'solver' && (
            <button
              className="switch"
              role="switch"
              aria-checked={spoilerFree}
              onClick={() => profile.changeSettings({ spoilerFree: !spoilerFree })}
            >
              Hints only
            </button>
          )}
        </div>
        <Boards {...props} ref={boards} />
        <EarlierHints {...props} />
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
