'use client';

import {
  DEFAULT_SETUP,
  describeRules,
  gameLabel,
  listWording,
  STRATEGY_WORDING,
  viewOf,
  type PicturedGame,
  type Setup,
} from '@wordle-solver/core/client';
import { ChevronDown } from 'lucide-react';
import {
  use,
  useDeferredValue,
  useEffect,
  useMemo,
  useRef,
  useState,
  type MouseEvent,
  type ReactNode,
} from 'react';
import { practiceSession, solverSession } from '../session/game-session.ts';
import { useGameState } from '../session/hooks.ts';
import { linkTo, showLink } from '../session/links.ts';
import { profile } from '../session/profile.ts';
import { OpenSettings } from '../settings/open-settings.ts';
import { Advice } from './advice.tsx';
import { Boards } from './boards.tsx';
import { Insights } from './insights.tsx';
import { Keyboard } from './keyboard.tsx';
import { EarlierHints, LikeliestWords } from './phone-summary.tsx';
import { StatusLine } from './status-line.tsx';
import { Toolbar } from './toolbar.tsx';
import { useRealKeyboard } from './use-real-keyboard.ts';
import { useSeenBoards } from './use-seen-boards.ts';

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

export function GamePage({ kind }: { readonly kind: 'solver' | 'practice' }): ReactNode {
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
  const takePictured = ({ entry, outcome }: PicturedGame): void => {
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
          <Toolbar {...props} onPictured={takePictured} />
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
