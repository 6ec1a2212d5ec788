// What Solve offers before the first row.
import { t } from '@wordle-solver/core/base';
import { DEFAULT_SETUP, GAMES, isSameGame, usesPastAnswers } from '@wordle-solver/core/game';
import { isBoardEmpty } from '@wordle-solver/core/session';
import { X } from 'lucide-react';
import { use, type ReactNode } from 'react';
import { GameSession } from '../session/game-session.ts';
import { OpenSettings, useGameState, useProfile, useWording } from '../session/hooks.ts';
import { LANGUAGES } from '../session/languages.ts';
import { profile } from '../session/profile.ts';
import { Button, IconButton } from '../ui/layout.tsx';
import type { GameProps } from './game-props.ts';

/** Offers the language's own game to a visitor who has yet to choose one. Otherwise it shows its children. */
export function GameOffer({ session, children }: { session: GameSession; children: ReactNode }): ReactNode {
  const state = useGameState(session);
  const { isLoaded, settings } = useProfile();
  const { game } = LANGUAGES[useWording().language];
  const hasChosen =
    settings.hasDeclinedGame ||
    [state.setup, ...state.savedGames].some((each) => !isSameGame(each.game, DEFAULT_SETUP.game));
  if (!game || !isLoaded || hasChosen || !isBoardEmpty(state)) return children;
  return (
    <div className="game-offer">
      <Button
        label={t('Switch to {game}', { game: GAMES[game].label })}
        isPrimary
        onClick={() => session.changeOptions({ game })}
      />
      <IconButton
        icon={X}
        label={t('Stay with Wordle')}
        onClick={() => profile.changeSettings({ hasDeclinedGame: true })}
      />
    </div>
  );
}

/** Before the first row, says that past answers are missing, and leads to where they are added. */
export function NoPastAnswers({ state, view }: GameProps): ReactNode {
  const openSettings = use(OpenSettings);
  const { isLoaded, pastInUse } = useProfile();
  // A player who has switched them off needs no reminder.
  if (!isLoaded || pastInUse || state.practice || !isBoardEmpty(state) || view.boards.length > 1) return null;
  if (!usesPastAnswers(state.setup.game)) return null;
  return (
    <button
      className="no-past fine-print"
      aria-haspopup="dialog"
      onClick={() => openSettings?.('past-answers')}
    >
      {t('Wordle seldom repeats an answer, but the solver lacks the past answers.')} <u>{t('Add them')}</u>
    </button>
  );
}
