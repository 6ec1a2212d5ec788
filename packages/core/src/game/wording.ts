import { numberOfPuzzle } from '../base/calendar.ts';
import { countOf, groupDigits } from '../base/format.ts';
import type { Mode } from '../rules/mode.ts';
import { guessLimitOf } from '../rules/rules.ts';
import { LISTS } from '../words/lists/lists.ts';
import { GAMES } from './games.ts';
import { alphabetOf, chosenPuzzleOf, gameNameOf, listOf, type Setup } from './setup.ts';

export const MODE_WORDING: Readonly<Record<Mode, { readonly label: string; readonly help: string }>> = {
  normal: { label: 'Normal', help: 'Any word may be played.' },
  hard: { label: 'Hard', help: 'Revealed letters must be used, as in the game’s hard mode.' },
  strict: { label: 'Fit all clues', help: 'Every guess must fit all the clues.' },
};

export const EVERYDAY_WORDING = {
  label: 'Everyday words',
  help: 'Suggest only words that an ordinary reader knows.',
};

export function gameLabel(setup: Setup): string {
  const name = gameNameOf(setup);
  return name ? GAMES[name].label : `${setup.rules.boards} boards`;
}

export function listWording(setup: Setup): { label: string; summary: string } {
  const list = listOf(setup);
  return list ? LISTS[list] : { label: setup.words.dict!, summary: 'The words of your own file' };
}

/** What a game's name does not tell. */
export function describeRules(setup: Setup): string[] {
  const { mode, startsWith } = setup.rules;
  const puzzle = chosenPuzzleOf(setup);
  return [
    ...(mode === 'normal' ? [] : [mode === 'strict' ? 'fit all clues (strict mode)' : `${mode} mode`]),
    ...(startsWith ? [`starts with ${alphabetOf(setup).display(startsWith)}`] : []),
    ...(puzzle ? [`puzzle ${groupDigits(numberOfPuzzle(puzzle))}`] : []),
    ...(setup.solver.everyday ? ['everyday words'] : []),
  ];
}

/** All that a figure for a whole list depends on. */
export const describeSetup = (setup: Setup): string =>
  `${listWording(setup).label}, ${setup.rules.mode} mode, ${setup.words.length} letters, ${countOf(guessLimitOf(setup.rules), 'guess', 'guesses')}${setup.solver.everyday ? ', everyday words' : ''}`;
