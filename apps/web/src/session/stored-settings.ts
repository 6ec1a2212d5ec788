import {
  checkOptions,
  DEFAULT_OPTIONS,
  InputError,
  LIST_NAMES,
  MODES,
  orInputError,
  STRATEGY_NAMES,
  versioned,
} from '@wordle-solver/core/client';
import * as z from 'zod/mini';
import { SETTINGS_KEY, THEMES } from './theme.ts';

const UNREADABLE_KEY = `${SETTINGS_KEY}:unreadable`;

/** Parsing options with this also drops those that are not kept, such as today's date. */
export const keptOptions = z.object({
  length: z.int(),
  list: z.optional(z.enum(LIST_NAMES)),
  dict: z.optional(z.string()),
  strategy: z.enum(STRATEGY_NAMES),
  mode: z.enum(MODES),
  boards: z.int(),
  absurdle: z.optional(z.boolean()),
});

const storedSettings = z.object({
  theme: z.enum(THEMES),
  spoilerFree: z.boolean(),
  usesPast: z.boolean(),
  options: keptOptions.check(
    z.refine((options) => !(orInputError(() => checkOptions(options)) instanceof InputError)),
  ),
});

export type Settings = z.infer<typeof storedSettings>;

export const DEFAULT_SETTINGS: Settings = {
  theme: 'system',
  spoilerFree: false,
  usesPast: true,
  options: DEFAULT_OPTIONS,
};

const FORMAT = versioned(storedSettings);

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
        'Your settings come from a newer version of this site. They are left as they are, and the defaults are in use.',
      );
    } else {
      report('Your saved settings are damaged, so the defaults are in use.');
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
