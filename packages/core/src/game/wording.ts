import { compact, formatDate, formatMessage, numberOfPuzzle, t } from '../base/index.ts';
import { guessLimitOf, type Mode } from '../rules/index.ts';
import { LISTS, type ListName } from '../words/lists/lists.ts';
import { alphabetOf, gameOf, languageOf, listOf, USUAL_LENGTH, type Game } from './game.ts';
import { GAMES } from './games.ts';
import type { StrategyName } from './options.ts';
import { modeOf, numberedPuzzleOf, rulesOf } from './puzzle.ts';
import type { Setup } from './setup.ts';
import { DEFAULT_SETUP, keepsToEveryday, withEveryday } from './setup.ts';

export const modeWording = (mode: Mode): { label: string; help: string } =>
  ({
    normal: { label: t('Normal'), help: t('Any word may be played.') },
    hard: { label: t('Hard'), help: t('Green and yellow letters must be used, as in the game’s hard mode.') },
    strict: {
      label: t('Fit all clues'),
      help: t('Stricter than Hard: grey letters stay out too, and yellow letters must move.'),
    },
  })[mode];

export const everydayWording = (): { label: string; help: string } => ({
  label: t('Everyday words'),
  help: t('Suggest only words that most people know.'),
});

export const detailsWording = (): { label: string; help: string } => ({
  label: t('Show details'),
  help: t('The solver’s exact figures, and its other strategies and word lists.'),
});

export const gameLabel = ({ name, boards }: Game): string =>
  name ? GAMES[name].label : t('{boards} boards', { boards });

export function builtInListWording(list: ListName): { label: string; summary: string } {
  const { label: name, summary, lengths } = LISTS[list];
  const label = formatMessage(name);
  return {
    label,
    summary: summary
      ? formatMessage(summary)
      : t('{label} words, {least} to {most} letters', { label, least: lengths[0], most: lengths.at(-1) }),
  };
}

export function listWording(game: Game): { label: string; summary: string } {
  const list = listOf(game);
  return list ? builtInListWording(list) : { label: game.dict!, summary: t('The words of your own file') };
}

/** Lists what the game's name does not tell: the mode, the first letter, the day and everyday words. */
export function describeRules(setup: Setup): string[] {
  const { mode, startsWith } = rulesOf(setup);
  const { date } = setup.puzzle;

  return compact([
    mode === 'hard' && t('hard mode'),
    mode === 'strict' && t('fit all clues (strict mode)'),
    startsWith && t('starts with {letter}', { letter: alphabetOf(setup.game).display(startsWith) }),
    date &&
      (numberedPuzzleOf(setup)
        ? t('puzzle {number, number}', { number: numberOfPuzzle(date) })
        : formatDate(date)),
    setup.preferences.everyday && t('everyday words'),
  ]);
}

/** Whether the words are those of a built-in list that the game has anyway. */
export const hasUsualWords = (game: Game): boolean =>
  listOf(game) !== undefined &&
  (languageOf(game) ? listOf(gameOf({ game: game.name })) : listOf({ ...game, list: undefined })) ===
    listOf(game);

/** The heading of a screen's game. Without details, it leaves out what is as usual. */
export function describeGame(setup: Setup, showsDetails: boolean): string {
  const [{ game }, { strategy }] = [setup, setup.preferences];
  const { length } = game;
  const parts = [
    gameLabel(game),
    length !== USUAL_LENGTH && t('{length} letters', { length }),
    (showsDetails || !hasUsualWords(game)) && t('word list: {list}', { list: listWording(game).label }),
    ...describeRules(withEveryday(setup, showsDetails && keepsToEveryday(setup))),
    strategy !== DEFAULT_SETUP.preferences.strategy && strategyWording(strategy).label,
  ];
  return parts.filter(Boolean).join(' · ');
}

/** Lists every setting that a figure for a whole list depends on. */
export const describeSetup = (setup: Setup): string =>
  t(
    '{list}, {mode} mode, {length} letters, {limit, plural, one {# guess} other {# guesses}}{everyday, select, true {, everyday words} other {}}',
    {
      list: listWording(setup.game).label,
      mode: modeOf(setup),
      length: setup.game.length,
      limit: guessLimitOf(setup.game),
      everyday: setup.preferences.everyday,
    },
  );

export const openerWording = (): { label: string; help: string } => ({
  label: t('My opener'),
  help: t('The word that you always start with, or a few. The solver suggests them first.'),
});

export const strategyWording = (strategy: StrategyName): { label: string; summary: string } =>
  ({
    optimal: { label: t('Optimal'), summary: t('Searches for the safest play with the fewest guesses') },
    entropy: { label: t('Entropy'), summary: t('The guess that gives the most information') },
    minimax: { label: t('Minimax'), summary: t('The guess whose worst feedback leaves the fewest words') },
    letters: { label: t('Common letters'), summary: t('The candidate with the commonest letters') },
    usage: { label: t('Word usage'), summary: t('Common letters, weighted by how often words are used') },
    english: { label: t('English letters'), summary: t('The commonest letters of English text') },
    positional: { label: t('Positional'), summary: t('The commonest letter at each position') },
    'new-letters': { label: t('New letters'), summary: t('The commonest letters not yet played') },
  })[strategy];
