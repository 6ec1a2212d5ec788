import {
  checkOptions,
  DEFAULT_OPTIONS,
  InputError,
  LIST_NAMES,
  MODES,
  orInputError,
  STRATEGY_NAMES,
} from '@wordle-solver/core/store';
import * as z from 'zod/mini';
import { SETTINGS_KEY, THEMES } from './theme.ts';

const VERSION = 1;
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
  version: z.literal(VERSION),
  theme: z.enum(THEMES),
  spoilerFree: z.boolean(),
  usesPast: z.boolean(),
  options: keptOptions.check(
    z.refine((options) => !(orInputError(() => checkOptions(options)) instanceof InputError)),
  ),
});

export type Settings = z.infer<typeof storedSettings>;

export const DEFAULT_SETTINGS: Settings = {
  version: VERSION,
  theme: 'system',
  spoilerFree: false,
  usesPast: true,
  options: DEFAULT_OPTIONS,
};

export const isNewerThan = (version: number, stored: unknown): boolean =>
  (z.object({ version: z.int() }).safeParse(stored).data?.version ?? 0) > version;

function parseJson(text: string | null): unknown {
  try {
    return JSON.parse(text ?? '');
  } catch {
    return undefined;
  }
}

export function loadSettings(report: (problem: string) => void): Settings {
  try {
    const text = localStorage.getItem(SETTINGS_KEY);
    if (text === null) return DEFAULT_SETTINGS;
    const { data } = storedSettings.safeParse(parseJson(text));
    if (data) return data;
    if (isNewerThan(VERSION, parseJson(text))) {
      report(
        'Your settings come from a newer version of this site. They are left as they are, and the defaults are in use.',
      );
    } else {
      report('Your saved settings are damaged, so the defaults are in use.');
      localStorage.setItem(UNREADABLE_KEY, text);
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
    if (isNewerThan(VERSION, parseJson(localStorage.getItem(SETTINGS_KEY)))) return false;
    localStorage.setItem(SETTINGS_KEY, JSON.stringify(settings));
    return true;
  } catch {
    return false;
  }
}
