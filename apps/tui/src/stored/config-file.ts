import { compact, unlessBad, versioned } from '@wordle-solver/core/base';
import type { Options, SavedGames } from '@wordle-solver/core/game';
import {
  GAME_NAMES,
  gameOf,
  languageOf,
  nameGivenIn,
  oneOf,
  OPTIONS,
  orText,
  setupOf,
} from '@wordle-solver/core/game';
import { join } from 'node:path';
import * as z from 'zod/mini';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadStored } from './load.ts';

export const PALETTE_NAMES = ['standard', 'high contrast', 'no colour'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

const onOrOff = z.union([z.boolean(), z.stringbool()], 'Give on or off.');

/** Each reads its value as typed, or as stored. */
export const SETTINGS = {
  game: OPTIONS.game.type,
  mode: OPTIONS.mode.type,
  opener: OPTIONS.opener.type,
  everyday: onOrOff,
  details: onOrOff,
  palette: orText(
    (text) => text.replace(/[-_]/g, ' ').replace(/color$/i, 'colour'),
    oneOf('palette', PALETTE_NAMES),
  ),
};

const settings = z.partial(z.object(SETTINGS));
/** The defaults as `config` shows and sets them: the default game, with that game's preferences. */
export type Defaults = z.infer<typeof settings>;

const FOR_ALL_GAMES = { game: true, details: true, palette: true } as const;

const stored = z.extend(z.pick(settings, FOR_ALL_GAMES), {
  games: z.partialRecord(z.enum(GAME_NAMES), z.omit(settings, FOR_ALL_GAMES)),
});
export type Config = z.infer<typeof stored>;
export const NO_CONFIG: Config = { games: {} };

/** Version 1 had one set of preferences. They now belong to its game. */
const FORMAT = versioned(stored, [
  ({ game, palette, ...own }) => ({ game, palette, games: { [String(game ?? GAME_NAMES[0])]: own } }),
]);

export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Defaults)[];

export const formatSetting = (value: Defaults[keyof Defaults]): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

export const configPath = (): string => join(folders().config, 'config.json');

export const loadConfig = (): Config => loadStored(configPath(), FORMAT, 'config') ?? NO_CONFIG;

export function defaultsIn({ game, details, palette, games }: Config): Defaults {
  return { game, ...games[game ?? GAME_NAMES[0]], details, palette };
}

/** The games that the config has preferences for. */
export const savedGamesIn = ({ games }: Config): SavedGames =>
  GAME_NAMES.flatMap((game) => (games[game] && unlessBad(() => setupOf({ game, ...games[game] }))) ?? []);

/** Refuses settings that do not go together. One that is undefined is taken out. */
export function changeConfig(change: Defaults): Defaults {
  let config = NO_CONFIG;
  updateFile(configPath(), () => {
    const before = loadConfig();
    const { game, details, palette } = { ...before, ...change };
    const name = game ?? GAME_NAMES[0];
    const { mode, opener, everyday } = { ...withDefaults({ game: name }, before), ...change };
    const own = { mode, opener: setupOf({ game, mode, opener }).preferences.opener, everyday };
    config = { game, details, palette, games: { ...before.games, [name]: own } };
    return `${JSON.stringify(FORMAT.stamp(config), null, 2)}\n`;
  });
  return defaultsIn(config);
}

const PREFERENCE_NAMES = ['mode', 'everyday', 'opener'] as const;

/**
 * Adds each default that the options leave open and that fits them. A game without preferences of its own
 * takes those of the default game, but no opener from another language.
 */
export function withDefaults(given: Options, config: Config): Options {
  const adding = (options: Options, name: keyof Options, value: unknown): Options => {
    const wider = { ...options, [name]: options[name] ?? value };
    return value !== undefined && unlessBad(() => setupOf(wider)) ? wider : options;
  };
  const options = adding(given, 'game', config.game);
  const { game } = setupOf(options);
  const owner = game.name && config.games[game.name] ? game.name : (config.game ?? GAME_NAMES[0]);
  const own = { ...config.games[owner] };
  if (languageOf(game) !== languageOf(gameOf({ game: owner }))) delete own.opener;
  return PREFERENCE_NAMES.reduce((wider, name) => adding(wider, name, own[name]), options);
}

export function notesOnDefaults(options: Options, given: Options, { game }: Config): string[] {
  const taken = (['game', ...PREFERENCE_NAMES] as const)
    .filter((name) => options[name] !== given[name])
    .map((name) => `${name} ${formatSetting(options[name])}`);
  const isPassedOver = game !== undefined && !nameGivenIn(options) && options.list === undefined;
  return compact([
    taken.length > 0 && `from your config: ${taken.join(', ')}. --no-config ignores it.`,
    isPassedOver && `your default game, ${game}, does not fit this command, so it is not used.`,
  ]);
}
