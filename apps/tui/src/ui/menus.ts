import { InputError, newSeed, orInputError } from '@wordle-solver/core/base';
import {
  DEFAULT_SETUP,
  EVERYDAY_WORDING,
  GAME_NAMES,
  gameLabel,
  lengthChoices,
  listChoices,
  listOf,
  listWording,
  MODE_WORDING,
  modeOf,
  OPENER_WORDING,
  STRATEGY_NAMES,
  STRATEGY_WORDING,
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
const GAME_HELP = 'Several boards, an opponent that dodges, other languages, equations';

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
  const { setup } = store.getState();
  const [game, { mode }, { palette }] = [setup.game.name, setup.preferences, getState()];
  const saved = orInputError(() =>
    changeConfig({
      game: game === DEFAULT_SETUP.game.name ? undefined : game,
      mode: mode === 'normal' ? undefined : mode,
      opener: setup.preferences.opener,
      everyday: setup.preferences.everyday,
      // On a terminal without colour the palette was not the player's choice, so it is not saved.
      ...(hasColor() && { palette: palette === 'standard' ? undefined : palette }),
    }),
  );
  const message = 'Saved. The command "config show" lists your defaults.';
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
  const pastHelp = record ? 'Earlier answers become unlikely' : howToFetch;
  const set = (change: Options): void => dispatch({ type: 'options', change });

  const lists = dict ? ([...listChoices(game), OWN_LIST] as const) : listChoices(game);
  const onOff = (label: string, isOn: boolean, help: string, turn: (on: boolean) => void): MenuItem =>
    choice(label, ['off', 'on'], isOn ? 'on' : 'off', help, (value) => turn(value === 'on'));
  return [
    choice('Length', lengthChoices(game), game.length, 'Letters in a word', (length) => set({ length })),
    choice('List', lists, listOf(setup.game) ?? OWN_LIST, listWording(setup.game).summary, (list) =>
      set(list === OWN_LIST ? { dict } : { list, dict: undefined }),
    ),
    choice('Strategy', STRATEGY_NAMES, strategy, STRATEGY_WORDING[strategy].summary, (strategy) =>
      set({ strategy }),
    ),
    {
      ...choice('Mode', variantOf(game).modes, mode, MODE_WORDING[mode].help, (mode) => set({ mode })),
      value: MODE_WORDING[mode].label.toLowerCase(),
    },
    {
      ...choice('Game', GAME_NAMES, setup.game.name, GAME_HELP, (game) => set({ game })),
      value: gameLabel(setup.game),
    },
    onOff('Past answers', setup.past !== undefined, pastHelp, (on) => set({ past: on ? record : undefined })),
    onOff(EVERYDAY_WORDING.label, setup.preferences.everyday === true, EVERYDAY_WORDING.help, (everyday) =>
      set({ everyday }),
    ),
    {
      ...OPENER_WORDING,
      value: setup.preferences.opener ?? 'none',
      choose: () => terminal.show('opener', [setup.preferences.opener ?? '']),
    },
    onOff('Hints only', settings.spoilerFree, 'Show only the hints that you ask for', (spoilerFree) =>
      dispatch({ type: 'settings', change: { spoilerFree } }),
    ),
    choice(
      'Colours',
      PALETTE_NAMES,
      terminal.getState().palette,
      'High contrast is orange and blue',
      (palette) => terminal.update({ palette }),
    ),
    {
      label: 'Save as defaults',
      help: 'Start with this game, mode, opener, everyday words and colours',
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
    item('Review a game', 'What each guess cost, and how lucky it was', () => openReview(terminal)),
    item('Diary', 'Your streaks, skill, luck and habits', () => openDiary(terminal)),
    item('Group chat', 'A leaderboard, and your friends’ likeliest words', () => terminal.show('group')),
    item('Find words', 'By pattern and by letters', () => terminal.show('find')),
    item('Practise', 'Play against a hidden word, with hints', () => startGame(newSeed(Math.random))),
    item('Solve a puzzle', 'Start afresh with the solver', () => startGame()),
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
