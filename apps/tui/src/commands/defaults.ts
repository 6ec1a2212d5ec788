import { foreignListOf, setupOf, unlessBad, type Options } from '@wordle-solver/core';
import { formatSetting, type Config } from '../stored/config-file.ts';

const OPTIONS_KEPT = ['game', 'mode', 'everyday', 'opener'] as const;

/** A default applies where the command says nothing else, and only if it goes with all that it does say. */
export function withDefaults(given: Options, config: Config): Options {
  let options = given;
  for (const name of OPTIONS_KEPT) {
    if (config[name] === undefined || given[name] !== undefined) continue;
    const wider = { ...options, [name]: config[name] };
    const setup = unlessBad(() => setupOf(wider));
    const isOtherLanguage =
      name === 'opener' && setup && foreignListOf(setup) !== foreignListOf(setupOf({ game: config.game }));
    if (setup && !isOtherLanguage) options = wider;
  }
  return options;
}

export const describeDefaults = (options: Options, given: Options): string[] =>
  OPTIONS_KEPT.filter((name) => options[name] !== given[name]).map(
    (name) => `${name} ${formatSetting(options[name])}`,
  );
