import { countOf, groupDigits, numberOfPuzzle } from '../base/index.ts';
import { guessLimitOf, type Mode } from '../rules/index.ts';
import { LISTS } from '../words/lists/lists.ts';
import { alphabetOf, listOf, type Game } from './game.ts';
import { GAMES } from './games.ts';
import { modeOf, numberedPuzzleOf, rulesOf } from './puzzle.ts';
import type { Setup } from './setup.ts';

export const MODE_WORDING: Readonly<Record<Mode, { readonly label: string; readonly help: string }>> = {
  normal: { label: 'Normal', help: 'Any word may be played.' },
  hard: { label: 'Hard', help: 'Revealed letters must be used, as in the game’s hard mode.' },
  strict: { label: 'Fit all clues', help: 'Every guess must fit all the clues.' },
};

export const EVERYDAY_WORDING = {
  label: 'Everyday words',
  help: 'Suggest only words that an ordinary reader knows.',
};

export const gameLabel = ({ name, boards }: Game): string => (name ? GAMES[name].label : `${boards} boards`);

export function listWording(game: Game): { label: string; summary: string } {
  const list = listOf(game);
  return list ? LISTS[list] : { label: game.dict!, summary: 'The words of your own file' };
}

/** Lists what the game's name does not tell: the mode, the first letter, the day and everyday words. */
export function describeRules(setup: Setup): string[] {
  const { mode, startsWith } = rulesOf(setup);
  const { date } = setup.puzzle;
  return [
    ...(mode === 'normal' ? [] : [mode === 'strict' ? 'fit all clues (strict mode)' : `${mode} mode`]),
    ...(startsWith ? [`starts with ${alphabetOf(setup.game).display(startsWith)}`] : []),
    ...(date ? [numberedPuzzleOf(setup) ? `puzzle ${groupDigits(numberOfPuzzle(date))}` : date] : []),
    ...(setup.preferences.everyday ? ['everyday words'] : []),
  ];
}

/** Lists every setting that a figure for a whole list depends on. */
export const describeSetup = (setup: Setup): string =>
  `${listWording(setup.game).label}, ${modeOf(setup)} mode, ${setup.game.length} letters, ${countOf(guessLimitOf(setup.game), 'guess', 'guesses')}${setup.preferences.everyday ? ', everyday words' : ''}`;

export const OPENER_WORDING = {
  label: 'My opener',
  help: 'One word, or a few that you always start with. They lead the suggestions until played.',
};
