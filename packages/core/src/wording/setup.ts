import { countOf } from '../basics/format.ts';
import { LISTS } from '../lists/lists.ts';
import type { Mode } from '../rules/mode.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { GAMES } from '../setup/games.ts';
import { alphabetOf, gameNameOf, listOf } from '../setup/setup.ts';
import type { Setup } from '../setup/setup.ts';

export const MODE_WORDING: Readonly<Record<Mode, { readonly label: string; readonly help: string }>> = {
  normal: { label: 'Normal', help: 'Any word may be played.' },
  hard: { label: 'Hard', help: 'Revealed letters must be used, as in the game’s hard mode.' },
  strict: { label: 'Strict', help: 'Every guess must fit all the clues.' },
};

export function gameLabel(setup: Setup): string {
  const name = gameNameOf(setup);
  return name ? GAMES[name].label : `${setup.rules.boards} boards`;
}

export function listWording(setup: Setup): { label: string; summary: string } {
  const list = listOf(setup);
  return list ? LISTS[list] : { label: setup.words.dict!, summary: 'The words of your own file' };
}

/** The rules that a game's name does not tell. */
export function describeRules(setup: Setup): string[] {
  const { mode, startsWith } = setup.rules;
  return [
    ...(mode === 'normal' ? [] : [`${mode} mode`]),
    ...(startsWith ? [`starts with ${alphabetOf(setup).display(startsWith)}`] : []),
  ];
}

/** All that a figure for a whole list depends on. */
export const describeSetup = (setup: Setup): string =>
  `${listWording(setup).label}, ${setup.rules.mode} mode, ${setup.words.length} letters, ${countOf(guessLimitOf(setup.rules), 'guess', 'guesses')}`;
