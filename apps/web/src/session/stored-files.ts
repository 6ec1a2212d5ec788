import {
  defineMessage,
  formatMessage,
  InputError,
  orInputError,
  paragraph,
  t,
  versioned,
  type Format,
} from '@wordle-solver/core/base';
import { createStore, del, get, set, update } from 'idb-keyval';
import * as z from 'zod/mini';

const NAMES = {
  words: defineMessage('Your saved word file'),
  past: defineMessage('Your saved list of past answers'),
  diary: defineMessage('Your saved diary'),
  hostedPast: defineMessage('Your saved copy of the site’s past answers'),
};

export type FileSlot = keyof typeof NAMES;

export interface UserFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const FORMAT: Format<UserFile> = versioned(z.object({ name: z.string(), bytes: z.instanceof(Uint8Array) }));

// It opens on first use, so importing this is safe where there is no IndexedDB.
const database = createStore('wordle-solver', 'files');

const readFile = (slot: FileSlot, stored: unknown): UserFile =>
  FORMAT.read(formatMessage(NAMES[slot]), stored);

/** A record that cannot be read stays where it is, until the visitor removes or replaces it. */
export async function loadFile(
  slot: FileSlot,
  report: (problem: string) => void,
): Promise<UserFile | undefined> {
  let stored: unknown;
  try {
    stored = await get(slot, database);
  } catch {
    // Blocked storage holds nothing. Saving to it is what gets reported.
    return undefined;
  }
  if (stored === undefined) return undefined;
  const file = orInputError(() => readFile(slot, stored));
  if (!(file instanceof InputError)) return file;
  report(
    paragraph(
      file.message,
      t('It is not in use; you can import it again{slot, select, diary {} other { in Settings}}.', { slot }),
    ),
  );
  return undefined;
}

/** Saves a file, or forgets it. Gives whether that worked. */
export async function saveFile(slot: FileSlot, file: UserFile | undefined): Promise<boolean> {
  try {
    await (file ? set(slot, FORMAT.stamp(file), database) : del(slot, database));
    return true;
  } catch {
    return false;
  }
}

/** Reads and replaces a file in one step, so that no other tab's change is lost. Gives it, if it could be saved. */
export async function updateFile(
  slot: FileSlot,
  change: (file: UserFile | undefined) => UserFile,
): Promise<UserFile | undefined> {
  let file: UserFile | undefined;
  try {
    const replace = (stored: unknown): object =>
      FORMAT.stamp((file = change(stored === undefined ? undefined : readFile(slot, stored))));
    await update(slot, replace, database);
    return file;
  } catch (error) {
    if (error instanceof InputError) throw error;
    return undefined;
  }
}
