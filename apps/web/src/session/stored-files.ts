import { createStore, del, get, set } from 'idb-keyval';
import * as z from 'zod/mini';
import { isNewerThan } from './stored-settings.ts';

const VERSION = 1;
const DESCRIPTIONS = { words: 'word file', past: 'list of past answers' } as const;

export type FileSlot = keyof typeof DESCRIPTIONS;

export interface UserFile {
  readonly name: string;
  readonly bytes: Uint8Array;
}

const storedFile = z.object({
  version: z.literal(VERSION),
  name: z.string(),
  bytes: z.instanceof(Uint8Array),
});

// It opens on first use, so importing this is safe where there is no IndexedDB.
const database = createStore('wordle-solver', 'files');

/** A record that cannot be read stays where it is, until the visitor imports another. */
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
  const { data } = storedFile.safeParse(stored);
  if (stored !== undefined && !data) {
    const fault = isNewerThan(VERSION, stored) ? 'comes from a newer version of this site' : 'is damaged';
    report(
      `Your saved ${DESCRIPTIONS[slot]} ${fault}, and is not in use. You can import it again in Settings.`,
    );
  }
  return data;
}

/** Saves a file, or forgets it. Gives whether that worked. */
export async function saveFile(slot: FileSlot, file: UserFile | undefined): Promise<boolean> {
  try {
    await (file ? set(slot, { version: VERSION, ...file }, database) : del(slot, database));
    return true;
  } catch {
    return false;
  }
}
