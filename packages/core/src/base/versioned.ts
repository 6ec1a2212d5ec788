import * as z from 'zod/mini';
import { InputError } from './errors.ts';
import { t } from './messages.ts';

/** Turns what one version stored into what the next one would have. It may throw on damage. */
type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

/** A stored format. Reading throws an `InputError` for what is damaged or newer, and never gives a part of it. */
export interface Format<T> {
  read(name: string, stored: unknown): T;
  parse(name: string, json: string): T;
  /** The value with its version, ready to be stored. */
  stamp(value: T): T & { readonly version: number };
}

const stamped = z.looseObject({ version: z.int().check(z.positive()) });

/** @param migrations The first turns version 1 into version 2, and so on. Adding one raises the version. */
export function versioned<T extends object>(
  schema: z.ZodMiniType<T>,
  migrations: Migration[] = [],
): Format<T> {
  const latest = migrations.length + 1;
  const open = (file: string, load: () => unknown): T => {
    try {
      const stored: Record<string, unknown> = stamped.parse(load());
      const version = Number(stored.version);
      if (version <= latest)
        return schema.parse(migrations.slice(version - 1).reduce((old, up) => up(old), stored));
    } catch {
      throw new InputError('damaged', t('{file} is damaged.', { file }), { reason: 'damaged-format', file });
    }
    const message = t('{file} comes from a newer version of wordle-solver.', { file });
    throw new InputError('damaged', message, { reason: 'newer-format', file });
  };
  return {
    read: (name, stored) => open(name, () => stored),
    parse: (name, json) => open(name, () => JSON.parse(json)),
    stamp: (value) => ({ version: latest, ...value }),
  };
}
