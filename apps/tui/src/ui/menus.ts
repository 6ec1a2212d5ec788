import {
  detailsWording,
  everydayWording,
  keepsToEveryday,
  modeWording,
  openerWording,
  strategyWording,
  t,
} from '@wordle-solver/core';
import { InputError, newSeed, orInputError } from '@wordle-solver/core/base';
import {
  DEFAULT_SETUP,
  GAME_NAMES,
  gameLabel,
  lengthChoices,
  listChoices,
  listOf,
  listWording,
  modeOf,
  STRATEGY_NAMES,
  type Options,
} from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { errorNotice, infoNotice } from '@wordle-solver/core/session';
import { changeConfig, PALETTE_NAMES } from '../stored/config-file.ts';
import { hasColor } from '../text/output.ts';
import { HOW_TO_GET_A_RECORD, WORTH_OF_A_RECORD } from '../text/remedies.ts';
import { cycleIndex, type Press } from './keys.ts';
import type { Terminal } from './screen.ts';
import { openDiary } from './tools/diary.ts';
import { openReview } from './tools/review.ts';

export interface MenuItem {
  readonly label: string;
  readonly value?: string;
  readonly help: string;
  /** Steps through the values, or does what the item says. */
  readonly choose: (step: number) => void;
}

const OWN_LIST = 'your own';

function choice<T>(
  label: string,
  values: readonly T[],
  value: T,
  help: string,
  set: (value: T) => void,
): MenuItem {
  const choose = (step: number): void => set(values[cycleIndex(values.indexOf(value), step, values.length)]);
  return { label, value: String(value), help, choose };
}

function saveDefaults({ store, getState }: Terminal): void {
  const { setup, settings } = store.getState();
  const [game, { mode }, { palette }] = [setup.game.name, setup.preferences, getState()];
  const saved = orInputError(() =>
    changeConfig({
      game: game === DEFAULT_SETUP.game.name ? undefined : game,
      mode: mode === 'normal' ? undefined : mode,
      opener: setup.preferences.opener,
      everyday: setup.preferences.everyday,
      details: settings.showsDetails || undefined,
      // On a terminal without colour the palette was not the player's choice, so it is not saved.
      ...(hasColor() && { palette: palette === 'standard' ? undefined : palette }),
    }),
  );
  const message = t('Saved. The command "config show" lists your defaults.');
  store.dispatch(saved instanceof InputError ? errorNotice(saved) : infoNotice(message));
}

function optionItems(terminal: Terminal): MenuItem[] {
  const { dispatch, getState } = terminal.store;
  const { setup, settings } = getState();
  const { game } = setup;
  const mode = modeOf(setup);
  const { strategy } = setup.preferences;
  const { record } = terminal;
  const { dict, offer } = terminal.options;
  const howToFetch = offer ? `${WORTH_OF_A_RECORD}. ^G in the game fetches them.` : HOW_TO_GET_A_RECORD;
  const pastHelp = record ? t('Earlier answers become unlikely') : howToFetch;
  const set = (change: Options): void => dispatch({ type: 'options', change });

  const lists = dict ? ([...listChoices(game), OWN_LIST] as const) : listChoices(game);
  const onOff = (
    { label, help }: Pick<MenuItem, 'label' | 'help'>,
    isOn: boolean,
    turn: (on: boolean) => void,
  ): MenuItem => ({
    label,
    help,
    value: isOn ? t('on') : t('off'),
    choose: () => turn(!isOn),
  });
  const details = [
    choice(t('List'), lists, listOf(setup.game) ?? OWN_LIST, listWording(setup.game).summary, (list) =>
      set(list === OWN_LIST ? { dict } : { list, dict: undefined }),
    ),
    choice(t('Strategy'), STRATEGY_NAMES, strategy, strategyWording(strategy).summary, (strategy) =>
      set({ strategy }),
    ),
  ];
  return [
    choice(t('Length'), lengthChoices(game), game.length, t('Letters in a word'), (length) =>
      set({ length }),
    ),
    {
      ...choice(t('Mode'), variantOf(game).modes, mode, modeWording(mode).help, (mode) => set({ mode })),
      value: modeWording(mode).label.toLowerCase(),
    },
    {
      ...choice(
        t('Game'),
        GAME_NAMES,
        setup.game.name,
        t('Several boards, an opponent that dodges, other languages, equations'),
        (game) => set({ game }),
      ),
      value: gameLabel(setup.game),
    },
    onOff({ label: t('Past answers'), help: pastHelp }, setup.past !== undefined, (on) =>
      set({ past: on ? record : undefined }),
    ),
    onOff(everydayWording(), keepsToEveryday(setup), (everyday) => set({ everyday })),
    {
      ...openerWording(),
      value: setup.preferences.opener ?? t('none'),
      choose: () => terminal.show('opener', [setup.preferences.opener ?? '']),
    },
    onOff(
      { label: t('Hints only'), help: t('Show only the hints that you ask for') },
      settings.spoilerFree,
      (spoilerFree) => dispatch({ type: 'settings', change: { spoilerFree } }),
    ),
    choice(
      t('Colours'),
      PALETTE_NAMES,
      terminal.getState().palette,
      t('High contrast is orange and blue'),
      (palette) => terminal.update({ palette }),
    ),
    onOff(detailsWording(), settings.showsDetails, (showsDetails) =>
      dispatch({ type: 'settings', change: { showsDetails } }),
    ),
    ...(settings.showsDetails ? details : []),
    {
      label: t('Save as defaults'),
      help: t('Start with this game, mode, opener, everyday words, colours and details'),
      choose: () => saveDefaults(terminal),
    },
  ];
}

function toolItems(terminal: Terminal): MenuItem[] {
  const startGame = (seed?: number): void => {
    terminal.store.dispatch({ type: 'newGame', seed });
    terminal.show('game');
  };
  const item = (label: string, help: string, choose: () => void): MenuItem => ({ label, help, choose });
  return [
    item(t('Review a game'), t('How good each guess was, and how lucky'), () => openReview(terminal)),
    item(t('Diary'), t('Your streaks, skill, luck and habits'), () => openDiary(terminal)),
    item(t('Group chat'), t('A leaderboard, and your friends’ likeliest words'), () =>
      terminal.show('group'),
    ),
    item(t('Find words'), t('By pattern and by letters'), () => terminal.show('find')),
    item(t('Practise'), t('Play against a hidden word, with hints'), () => startGame(newSeed(Math.random))),
    item(t('Solve a puzzle'), t('Start afresh with the solver'), () => startGame()),
  ];
}

export const menuItems = (terminal: Terminal): MenuItem[] =>
  terminal.getState().page === 'options' ? optionItems(terminal) : toolItems(terminal);

export function pressInMenu(terminal: Terminal, { name, text }: Press): void {
  const items = menuItems(terminal);
  const { cursor } = terminal.getState();
  if (name === 'up' || name === 'down' || name === 'tab')
    terminal.update({ cursor: cycleIndex(cursor, name === 'up' ? -1 : 1, items.length) });
  else if (name === 'enter' && items[cursor].value === undefined) items[cursor].choose(1);
  else if (items[cursor].value !== undefined && (name === 'left' || name === 'right' || text === ' '))
    items[cursor].choose(name === 'left' ? -1 : 1);
  else if (['escape', 'enter', 'ctrl-o', 'ctrl-t'].includes(name)) terminal.show('game');
}
