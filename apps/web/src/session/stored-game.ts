// Each tab keeps its game and what undo and redo bring back, as links, for reloads and new deployments.
// An unfinished game is also kept for the whole browser, so that it outlives its tab.
import { versioned, type IsoDate } from '@wordle-solver/core/base';
import { parseLink } from '@wordle-solver/core/game';
import { isBoardEmpty, isOver, type State } from '@wordle-solver/core/session';
import * as z from 'zod/mini';
import { pathTo } from './deployment.ts';
import { linkTo } from './links.ts';

const storedGame = z.object({ link: z.string(), earlier: z.array(z.string()), later: z.array(z.string()) });
const FORMAT = versioned(storedGame);
type StoredGame = z.infer<typeof storedGame>;

const keyOf = (page: string): string => `wordle-solver:game:${pathTo(page)}`;

function loadFrom(storage: 'sessionStorage' | 'localStorage', page: string): StoredGame | undefined {
  try {
    return FORMAT.parse('The game', window[storage].getItem(keyOf(page)) ?? '');
  } catch {
    // Missing, blocked or unreadable: the address still holds the game.
    return undefined;
  }
}

export const loadTabGame = (page: string): StoredGame | undefined => loadFrom('sessionStorage', page);

export function loadUnfinishedGame(page: string, today: IsoDate): StoredGame | undefined {
  const stored = loadFrom('localStorage', page);
  return stored && parseLink(stored.link).setup.puzzle.startedOn === today ? stored : undefined;
}

/** @param isPlayed The player has changed the game. One that was only opened must not replace an unfinished one. */
export function saveGame(page: string, state: State, isPlayed: boolean): void {
  const [link, earlier, later] = [linkTo(state), state.earlier, state.later.map((step) => linkTo(step))];
  const stored = FORMAT.stamp({
    link,
    earlier: earlier.map((step) => linkTo(step)),
    // A step that only brings a half-entered row back has no link of its own.
    later: later.filter((each, i) => each !== (later.at(i + 1) ?? link)),
  });
  try {
    sessionStorage.setItem(keyOf(page), JSON.stringify(stored));
    if (!isPlayed) return;
    if (isOver(state) || isBoardEmpty(state)) localStorage.removeItem(keyOf(page));
    else localStorage.setItem(keyOf(page), JSON.stringify(stored));
  } catch {
    // The address still holds the game.
  }
}
