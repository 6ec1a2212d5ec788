import * as z from 'zod/mini';
import { InputError } from './input-error.ts';

/** A stored format. Reading throws an `InputError` for what is damaged or newer, and never gives a part of it. */
export interface Format<T> {
  read(name: string, stored: unknown): T;
  parse(name: string, json: string): T;
  /** The value with its version, ready to be stored. */
  stamp(value: T): T & { readonly version: number };
}

/** Turns what one version stored into what the next one would have. It may throw on damage. */
export type Migration = (stored: Record<string, unknown>) => Record<string, unknown>;

const stamped = z.looseObject({ version: z.int().check(z.positive()) });

/** @param migrations From version 1 on. Adding one is what raises the version. */
export function versioned<T extends object>(
  schema: z.ZodMiniType<T>,
  migrations: readonly Migration[] = [],
): Format<T> {
  const latest = migrations.length + 1;
  const open = (file: string, load: () => unknown): T => {
    let version: number;
    try {
      const stored = stamped.parse(load());
      version = stored.version;
      if (version <= latest)
        return schema.parse(
          migrations
            .slice(version - 1)
            .reduce<Record<string, unknown>>((old, migrate) => migrate(old), stored),
        );
    } catch {
      throw new InputError('damaged', `${file} is damaged.`, { reason: 'damaged-format', file });
    }
    throw new InputError(
      'damaged',
      `${file} comes from a newer version of wordle-solver, in format version ${version}.`,
      { reason: 'newer-format', file },
    );
  };
  return {
    read: (name, stored) => open(name, () => stored),
    parse: (name, json) => open(name, () => JSON.parse(json)),
    stamp: (value) => ({ version: latest, ...value }),
  };
}
