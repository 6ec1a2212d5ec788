import { badOption } from '@wordle-solver/core/base';
import { oneOf, readAs } from '@wordle-solver/core/game';
import {
  changeConfig,
  configPath,
  defaultsIn,
  formatSetting,
  loadConfig,
  SETTING_NAMES,
  SETTINGS,
  type Defaults,
} from '../stored/config-file.ts';
import { note, print, printJson, table } from '../text/output.ts';
import type { CommandContext } from './context.ts';

const nameIn = (text: string): keyof Defaults => readAs(oneOf('setting', SETTING_NAMES), text);

function printConfig({ flags }: CommandContext, config: Defaults): void {
  const rows = SETTING_NAMES.filter((name) => config[name] !== undefined).map((name) => [
    name,
    formatSetting(config[name]),
  ]);
  if (flags.json) printJson(config);
  else print(rows.length > 0 ? table(rows, 'll') : 'No defaults are set.');
}

export function showConfig(context: CommandContext): void {
  note(configPath());
  printConfig(context, defaultsIn(loadConfig()));
}

/** Takes `name=value` too. */
export function setConfig(context: CommandContext, operands: string[]): void {
  const [typed, ...words] = operands
    .join(' ')
    .trim()
    .split(/[\s=]+/);
  const name = nameIn(typed);
  if (words.length === 0 && name !== 'everyday' && name !== 'details')
    throw badOption(`Give the ${name} too.`);
  printConfig(context, changeConfig({ [name]: readAs<unknown>(SETTINGS[name], words.join(' ') || true) }));
}

export function unsetConfig(context: CommandContext, names: string[]): void {
  printConfig(context, changeConfig(Object.fromEntries(names.map((name) => [nameIn(name), undefined]))));
}
