import {
  LIST_NAMES,
  LIST_SUMMARIES,
  listOf,
  MAX_LENGTH,
  MIN_LENGTH,
  MODES,
  STRATEGY_NAMES,
  STRATEGY_SUMMARIES,
} from '@wordle-solver/core';
import type { GameOptions } from '@wordle-solver/core';
import { HOW_TO_GET_A_RECORD } from '../text/remedies.ts';
import { cycleIndex } from './keys.ts';
import type { Press } from './keys.ts';
import { PALETTE_NAMES } from './palette.ts';
import type { Terminal } from './screen.ts';
import { openReview } from './tools.ts';

export interface MenuItem {
  readonly label: string;
  readonly value?: string;
  readonly help: string;
  /** Steps through the values, or does what the item says. */
  readonly choose: (step: number) => void;
}

const GAMES: Readonly<Record<string, Partial<GameOptions>>> = {
  Wordle: { boards: 1, absurdle: undefined },
  Dordle: { boards: 2 },
  Quordle: { boards: 4 },
  Octordle: { boards: 8 },
  Absurdle: { absurdle: true },
};

const MODE_HELP = {
  normal: 'Any legal guess',
  hard: 'Revealed letters must be used',
  strict: 'Only words that fit all the feedback',
};

export function gameName({ boards, absurdle }: GameOptions): string {
  return absurdle
    ? 'Absurdle'
    : (Object.keys(GAMES).find((name) => GAMES[name].boards === boards) ?? `${boards} boards`);
}

function choice<T>(
  label: string,
  values: readonly T[],
  value: T,
  help: string,
  set: (value: T) => void,
): MenuItem {
  return {
    label,
    value: String(value),
    help,
    choose: (step) => set(values[cycleIndex(values.indexOf(value), step, values.length)]),
  };
}

function optionItems(terminal: Terminal): MenuItem[] {
  const { dispatch, getState } = terminal.store;
  const { options, preferences } = getState();
  const { record } = terminal.surroundings;
  const set = (change: Partial<GameOptions>): void => dispatch({ type: 'options', change });
  const lengths = Array.from({ length: MAX_LENGTH - MIN_LENGTH + 1 }, (_, i) => MIN_LENGTH + i);
  const { dict } = terminal.surroundings;
  const onOff = (label: string, isOn: boolean, help: string, turn: (on: boolean) => void): MenuItem =>
    choice(label, ['off', 'on'], isOn ? 'on' : 'off', help, (value) => turn(value === 'on'));
  return [
    choice('Length', lengths, options.length, 'Letters in a word', (length) => set({ length })),
    choice<string>(
      'List',
      [...LIST_NAMES, ...(dict ? ['your own'] : [])],
      options.dict ? 'your own' : listOf(options),
      options.dict ?? LIST_SUMMARIES[listOf(options)],
      (name) => {
        const list = LIST_NAMES.find((each) => each === name);
        set({ list, dict: list ? undefined : dict });
      },
    ),
    choice('Strategy', STRATEGY_NAMES, options.strategy, STRATEGY_SUMMARIES[options.strategy], (strategy) =>
      set({ strategy }),
    ),
    choice('Mode', MODES, options.mode, MODE_HELP[options.mode], (mode) => set({ mode })),
    choice(
      'Game',
      Object.keys(GAMES),
      gameName(options),
      'One board, several, or an opponent that dodges',
      (name) => set(GAMES[name]),
    ),
    onOff(
      'Past answers',
      options.past !== undefined,
      record ? 'Earlier answers become unlikely' : HOW_TO_GET_A_RECORD,
      (on) => set({ past: on ? record : undefined }),
    ),
    onOff('Spoiler-free', preferences.spoilerFree, 'Show only the hints that you ask for', (spoilerFree) =>
      dispatch({ type: 'preferences', change: { spoilerFree } }),
    ),
    choice(
      'Colours',
      PALETTE_NAMES,
      terminal.getState().palette,
      'High contrast is orange and blue',
      (palette) => terminal.update({ palette }),
    ),
  ];
}

function toolItems(terminal: Terminal): MenuItem[] {
  const startGame = (seed?: number): void => {
    terminal.store.dispatch({ type: 'newGame', seed });
    terminal.show('game');
  };
  return [
    {
      label: 'Review a game',
      help: 'What each guess cost, and how lucky it was',
      choose: () => openReview(terminal),
    },
    { label: 'Find words', help: 'By pattern and by letters', choose: () => terminal.show('find') },
    {
      label: "A friend's grid",
      help: 'The likeliest words behind a shared result',
      choose: () => terminal.show('grid'),
    },
    {
      label: 'Practise',
      help: 'Play against a hidden word, with hints on request',
      choose: () => startGame(terminal.surroundings.newSeed()),
    },
    { label: 'Solve a puzzle', help: 'Start afresh with the solver', choose: () => startGame() },
  ];
}

export const menuItems = (terminal: Terminal): MenuItem[] =>
  terminal.getState().page === 'options' ? optionItems(terminal) : toolItems(terminal);

export function pressInMenu(terminal: Terminal, { name, text }: Press): void {
  const items = menuItems(terminal);
  const { cursor, page } = terminal.getState();
  if (name === 'up' || name === 'down' || name === 'tab')
    terminal.update({ cursor: cycleIndex(cursor, name === 'up' ? -1 : 1, items.length) });
  else if (page === 'menu' && name === 'enter') items[cursor].choose(1);
  else if (page === 'options' && (name === 'left' || name === 'right' || text === ' '))
    items[cursor].choose(name === 'left' ? -1 : 1);
  else if (['escape', 'enter', 'ctrl-o', 'ctrl-t'].includes(name)) terminal.show('game');
}
