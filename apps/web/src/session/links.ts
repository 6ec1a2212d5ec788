import { paragraph, quote, t, type IsoDate } from '@wordle-solver/core/base';
import { formatLink, parseLink, withPuzzle, type ReadLink, type Setup } from '@wordle-solver/core/game';
import type { Snapshot } from '@wordle-solver/core/session';
import { profile } from './profile.ts';

/** Adds what a link cannot carry: this device's past answers, and today's date unless the link has its own. */
export const onThisDevice = (setup: Setup): Setup =>
  withPuzzle(
    { ...setup, past: profile.past },
    { startedOn: setup.puzzle.startedOn ?? profile.getState().today },
  );

/** The game in a link, as far as it can be read, or else an empty one with the saved options. */
export function readLink(search: string): ReadLink {
  const linked = parseLink(search);
  const { problems, isBlank } = linked;
  if (problems.length > 0)
    profile.report(paragraph(t('Part of this link could not be read.'), ...problems.slice(0, 3)));
  const setup = isBlank ? { ...profile.savedGames()[0], puzzle: {} } : profile.withKnownWords(linked.setup);
  const { dict } = linked.setup.game;
  if (dict !== undefined && setup.game.dict === undefined)
    profile.report(
      t('This link uses the word file {name}, which is not on this device. A built-in list is in use.', {
        name: quote(dict),
      }),
    );
  return { ...linked, setup: onThisDevice(setup) };
}

/** @param today A round that began on this day does not say so. */
export const linkTo = (round: Snapshot, today?: IsoDate): string =>
  formatLink({ ...round, seed: round.practice?.seed }, today);

let shownQuery = '';
let hasBackStep = false;

/**
 * Adds a history entry, so that the Back button calls `onBack` instead of leaving the page. Changes to the address
 * in the meantime are kept. It returns a function that removes the entry.
 */
export function addBackStep(onBack: () => void): () => void {
  let isThere = true;
  shownQuery = location.search;
  // A dialog over another shares its step, and both close together.
  if (!hasBackStep) history.pushState(null, '');
  hasBackStep = true;
  const leave = (): void => {
    isThere = hasBackStep = false;
    showLink(shownQuery);
    onBack();
  };
  addEventListener('popstate', leave, { once: true });
  return () => {
    if (isThere) history.back();
    isThere = false;
  };
}

/** Puts a query in the address bar without adding a step to the Back button. */
export function showLink(query: string): void {
  shownQuery = query;
  if (location.search === query) return;
  try {
    history.replaceState(null, '', location.pathname + query);
  } catch {
    // Safari refuses more than 100 changes in a short time. The next one catches up.
  }
}
