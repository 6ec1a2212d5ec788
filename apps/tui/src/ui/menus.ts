import { InputError, newSeed, orInputError, t } from '@wordle-solver/core/base';
import {
  DEFAULT_SETUP,
  detailsWording,
  everydayWording,
  GAME_NAMES,
  gameLabel,
  keepsToEveryday,
  lengthChoices,
  listChoices,
  listOf,
  listWording,
  modeOf,
  modeWording,
  openerWording,
  STRATEGY_NAMES,
  strategyWording,
  type Options,
} from '@wordle-solver/core/game';
import { variantOf } from '@wordle-solver/core/rules';
import { errorNotice, infoNotice, type SessionSettings } from '@wordle-solver/core/session';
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

type Caption = Pick<MenuItem, 'label' | 'help'>;

function choice<T>(caption: Caption, values: readonly T[], value: T, set: (value: T) => void): MenuItem {
  const choose = (step: number): void => set(values[cycleIndex(values.indexOf(value), step, values.length)]);
  return { ...caption, value: String(value), choose };
}

function toggle(caption: Caption, isOn: boolean, set: (isOn: boolean) => void): MenuItem {
  return { ...caption, value: isOn ? t('on') : t('off'), choose: () => set(!isOn) };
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
  const { strategy, opener } = setup.preferences;
  const { record } = terminal;
  const { dict, offer } = terminal.options;
  const howToFetch = offer ? `${WORTH_OF_A_RECORD}. ^G in the game fetches them.` : HOW_TO_GET_A_RECORD;
  const pastHelp = record ? t('Earlier answers become unlikely') : howToFetch;
  const set = (change: Options): void => dispatch({ type: 'options', change });

  const lists = dict ? ([...listChoices(game), OWN_LIST] as const) : listChoices(game);
  const show = (change: Partial<SessionSettings>): void => dispatch({ type: 'settings', change });
  const captions = {
    length: { label: t('Length'), help: t('Letters in a word') },
    mode: { label: t('Mode'), help: modeWording(mode).help },
    game: {
      label: t('Game'),
      help: t('Several boards, an opponent that dodges, other languages, equations'),
    },
    past: { label: t('Past answers'), help: pastHelp },
    hints: { label: t('Hints only'), help: t('Show only the hints that you ask for') },
    palette: { label: t('Colours'), help: t('High contrast is orange and blue') },
    list: { label: t('List'), help: listWording(game).summary },
    strategy: { label: t('Strategy'), help: strategyWording(strategy).summary },
  };
  const details = [
    choice(captions.list, lists, listOf(game) ?? OWN_LIST, (list) =>
      set(list === OWN_LIST ? { dict } : { list, dict: undefined }),
    ),
    choice(captions.strategy, STRATEGY_NAMES, strategy, (strategy) => set({ strategy })),
  ];
  const modes = choice(captions.mode, variantOf(game).modes, mode, (mode) => set({ mode }));
  return [
    choice(captions.length, lengthChoices(game), game.length, (length) => set({ length })),
    { ...modes, value: modeWording(mode).label.toLowerCase() },
    { ...choice(captions.game, GAME_NAMES, game.name, (game) => set({ game })), value: gameLabel(game) },
    toggle(captions.past, setup.past !== undefined, (isOn) => set({ past: isOn ? record : undefined })),
    toggle(everydayWording(), keepsToEveryday(setup), (everyday) => set({ everyday })),
    { ...openerWording(), value: opener ?? t('none'), choose: () => terminal.show('opener', [opener ?? '']) },
    toggle(captions.hints, settings.spoilerFree, (spoilerFree) => show({ spoilerFree })),
    choice(captions.palette, PALETTE_NAMES, terminal.getState().palette, (palette) =>
      terminal.update({ palette }),
    ),
    toggle(detailsWording(), settings.showsDetails, (showsDetails) => show({ showsDetails })),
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
