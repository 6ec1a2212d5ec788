// Each tab keeps its game and what undo and redo bring back, as links, for reloads and new deployments.
import { versioned, type Format, type State } from '@wordle-solver/core/client';
import * as z from 'zod/mini';
import { pathTo } from './deployment.ts';
import { linkTo } from './links.ts';

export interface StoredGame {
  readonly link: string;
  readonly earlier: readonly string[];
  readonly later: readonly string[];
}

const FORMAT: Format<StoredGame> = versioned(
  z.object({ link: z.string(), earlier: z.array(z.string()), later: z.array(z.string()) }),
);

const keyOf = (page: string): string => `wordle-solver:game:${pathTo(page)}`;

export function loadGame(page: string): StoredGame | undefined {
  try {
    return FORMAT.parse('The game', sessionStorage.getItem(keyOf(page)) ?? '');
  } catch {
    // Missing, blocked or unreadable: the address still holds the game.
    return undefined;
  }
}

export function saveGame(page: string, state: State): void {
  // A step that only brings a half-entered row back has no link of its own.
  const link = linkTo(state);
  const later = state.later.map(linkTo).filter((each, i, all) => each !== (all.at(i + 1) ?? link));
  try {
    sessionStorage.setItem(
      keyOf(page),
      JSON.stringify(FORMAT.stamp({ link, earlier: state.earlier.map(linkTo), later })),
    );
  } catch {
    // The address still holds the game.
  }
}
