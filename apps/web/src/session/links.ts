import { formatLink, localDate, parseLink, quote } from '@wordle-solver/core/client';
import type { GameOptions, LinkedGame, State } from '@wordle-solver/core/client';
import { pastFileOf, profile } from './profile.ts';

/** The options that apply the past answers on this device, or that switch them off. */
export function pastOptions(): Pick<GameOptions, 'past' | 'date'> {
  const state = profile.getState();
  const past = state.settings.usesPast ? pastFileOf(state)?.name : undefined;
  return { past, date: past && localDate(new Date()) };
}

/** The game in a link, as far as it can be read, or else an empty one with the saved options. */
export function readLink(search: string): LinkedGame {
  const { settings, words } = profile.getState();
  const { problems, ...linked } = parseLink(search);
  if (problems.length > 0)
    profile.report(`Part of this link could not be read. ${problems.slice(0, 3).join(' ')}`);

  // Parameters that other sites add for tracking say nothing about the game.
  const isBlank = formatLink(linked) === '';
  const wanted = isBlank ? settings.options.dict : linked.wordFile;
  const dict = wanted === words?.name ? wanted : undefined;
  if (wanted !== dict && !isBlank)
    profile.report(
      `This link uses the word file ${quote(wanted!)}, which is not on this device. A built-in list is in use.`,
    );
  const options = isBlank ? settings.options : linked.options;
  const list = dict === undefined && options.length !== 5 ? undefined : options.list;
  return { ...linked, options: { ...options, dict, list } };
}

export function linkTo({
  options,
  rows,
  refused,
  practice,
}: Pick<State, 'options' | 'rows' | 'refused' | 'practice'>): string {
  return formatLink({ options, rows, refused, seed: practice?.seed, wordFile: options.dict });
}

/** Puts a query in the address bar without adding a step to the Back button. */
export function showLink(query: string): void {
  if (location.search === query) return;
  try {
    history.replaceState(null, '', location.pathname + query);
  } catch {
    // Safari refuses more than 100 changes in a short time. The next one catches up.
  }
}
