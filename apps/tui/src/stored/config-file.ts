import { join } from 'node:path';
import { oneOf, OPTIONS, orText, setupOf, versioned } from '@wordle-solver/core';
import * as z from 'zod/mini';
import { folders } from '../platform/files.ts';
import { updateFile } from '../platform/update-file.ts';
import { loadKept } from './load-kept.ts';

export const PALETTE_NAMES = ['standard', 'high contrast', 'no colour'] as const;
export type PaletteName = (typeof PALETTE_NAMES)[number];

const SWITCH: Readonly<Record<string, boolean>> = {
  on: true,
  yes: true,
  true: true,
  1: true,
  off: false,
  no: false,
  false: false,
  0: false,
};

/** Each reads its value as typed, or as stored. */
export const SETTINGS = {
  game: OPTIONS.game.type,
  mode: OPTIONS.mode.type,
  opener: OPTIONS.opener.type,
  everyday: orText((text) => SWITCH[text.toLowerCase()], z.boolean('Give on or off.')),
  palette: orText(
    (text) => text.replace(/[-_]/g, ' ').replace(/color$/i, 'colour'),
    oneOf('palette', PALETTE_NAMES),
  ),
};

const settings = z.partial(z.object(SETTINGS));
const FORMAT = versioned(settings);

export type Config = z.infer<typeof settings>;
export const SETTING_NAMES = Object.keys(SETTINGS) as (keyof Config)[];

export const formatSetting = (value: Config[keyof Config]): string =>
  typeof value === 'boolean' ? (value ? 'on' : 'off') : String(value);

export const configPath = (): string => join(folders().config, 'config.json');

export const loadConfig = (): Config => loadKept(configPath(), FORMAT, 'config') ?? {};

/** Refuses settings that do not go together. One that is undefined is taken out. */
export function changeConfig(change: Config): Config {
  let config: Config = {};
  updateFile(configPath(), () => {
    const { game, mode, opener, ...others } = { ...loadConfig(), ...change };
    config = { game, mode, opener: setupOf({ game, mode, opener }).solver.opener, ...others };
    return `${JSON.stringify(FORMAT.stamp(config), null, 2)}\n`;
  });
  return config;
}
