import { InputError, orInputError, t, versioned } from '@wordle-solver/core/base';
import { DEFAULT_SETUP, savedOptions, setupOf, type Options } from '@wordle-solver/core/game';
import * as z from 'zod/mini';
import { LANGUAGE_CODES, LINKED_LANGUAGE_KEY } from './languages.ts';
import { SETTINGS_KEY, THEMES } from './theme.ts';

const UNREADABLE_KEY = `${SETTINGS_KEY}:unreadable`;

const storedSettings = z.object({
  theme: z.enum(THEMES),
  spoilerFree: z.boolean(),
  showsDetails: z._default(z.boolean(), false),
  usesPast: z.boolean(),
  // Left out until the visitor chooses one. A later release may know more of them.
  language: z.catch(z.optional(z.enum(LANGUAGE_CODES)), undefined),
  hasDeclinedGame: z.optional(z.boolean()),
  // The game to start with comes first. Options that make no setup throw here, and so count as damage.
  games: z
    .array(z.transform((options: Options): Options => savedOptions(setupOf(options))))
    .check(z.minLength(1)),
});

export type Settings = z.infer<typeof storedSettings>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  spoilerFree: false,
  showsDetails: false,
  usesPast: true,
  games: [savedOptions(DEFAULT_SETUP)],
};

/** Version 1 had the options of one game. */
const FORMAT = versioned(storedSettings, [(old) => ({ ...old, games: [old.options] })]);

function readSettings(text: string | null): Settings | 'newer' | 'damaged' {
  const settings = text === null ? DEFAULT_SETTINGS : orInputError(() => FORMAT.parse('Settings', text));
  if (!(settings instanceof InputError)) return settings;
  return settings.details?.reason === 'newer-format' ? 'newer' : 'damaged';
}

export function loadSettings(report: (problem: string) => void): Settings {
  try {
    const text = localStorage.getItem(SETTINGS_KEY);
    const settings = readSettings(text);
    if (typeof settings === 'object') return settings;
    if (settings === 'newer') {
      report(
        t(
          'Your settings come from a newer version of this site. They are left as they are, and the defaults are in use.',
        ),
      );
    } else {
      report(t('Your saved settings are damaged, so the defaults are in use.'));
      localStorage.setItem(UNREADABLE_KEY, text!);
      localStorage.removeItem(SETTINGS_KEY);
    }
  } catch {
    // Blocked storage matters only once there is something to save, and is reported then.
  }
  return DEFAULT_SETTINGS;
}

/** Whether they could be saved. Those of a newer version are never overwritten. */
export function saveSettings(settings: Settings): boolean {
  try {
    if (readSettings(localStorage.getItem(SETTINGS_KEY)) === 'newer') return false;
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(FORMAT.stamp(settings)));
    return true;
  } catch {
    return false;
  }
}

export function forgetLinkedLanguage(): void {
  try {
    sessionStorage.removeItem(LINKED_LANGUAGE_KEY);
  } catch {
    // Blocked storage holds none.
  }
}
