import { changeSetup, formatLink, parseLink, quote, setupOf } from '@wordle-solver/core/client';
import type { Options, ReadLink, Snapshot } from '@wordle-solver/core/client';
import { profile } from './profile.ts';

/** The options that apply the past answers on this device, or that switch them off. */
export function pastOptions(): Pick<Options, 'past' | 'date'> {
  const state = profile.getState();
  const past = state.settings.usesPast ? state.pastInUse?.name : undefined;
  return { past, date: state.today };
}

/** The game in a link, as far as it can be read, or else an empty one with the saved options. */
export function readLink(search: string): ReadLink {
  const { settings, words } = profile.getState();
  const linked = parseLink(search);
  const { problems, isBlank } = linked;
  if (problems.length > 0)
    profile.report(`Part of this link could not be read. ${problems.slice(0, 3).join(' ')}`);

  const setup = isBlank ? setupOf(settings.options) : linked.setup;
  const { dict } = setup.words;
  if (dict === undefined || dict === words?.name) return { ...linked, setup };
  if (!isBlank)
    profile.report(
      `This link uses the word file ${quote(dict)}, which is not on this device. A built-in list is in use.`,
    );
  return { ...linked, setup: changeSetup(setup, { dict: undefined }) };
}

export const linkTo = (state: Snapshot): string => formatLink({ ...state, seed: state.practice?.seed });

let shownQuery = '';
let hasBackStep = false;

/** Adds a step to the Back button, which calls `onBack`. The address keeps what was put there meanwhile. Gives the way to take the step out. */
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
