import { randomInt } from 'node:crypto';
import { closeSync, existsSync, lstatSync, mkdirSync, openSync, readdirSync, realpathSync } from 'node:fs';
import { fsyncSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { badFile, InputError } from '@wordle-solver/core/base';
import { lockSync } from 'proper-lockfile';
import { unload as leaveSignalsAlone } from 'signal-exit';
import { failTo } from './files.ts';

/** The lock of a run that was killed is broken after this long. */
const STALE_MS = 5000;
const TIMEOUT_MS = 3 * STALE_MS;
const PAUSE_MS = 20;

// The lock's library catches signals to clean up, and a search that never pauses would then outlive Ctrl-C.
leaveSignalsAlone();
// Ignoring this signal turns a limit on file size into an ordinary write error.
process.on('SIGXFSZ', () => {});

function lock(path: string): () => void {
  for (const deadline = performance.now() + TIMEOUT_MS; ;) {
    try {
      return lockSync(path, { realpath: false, stale: STALE_MS });
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'ELOCKED' || performance.now() > deadline) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, PAUSE_MS);
    }
  }
}

/** A link without a target is an error, since the target may be on a drive that is not mounted. */
function targetOf(path: string): string {
  if (existsSync(path)) return realpathSync(path);
  if (!lstatSync(path, { throwIfNoEntry: false })) return path;
  throw badFile(`Cannot write ${path}: it is a symbolic link whose target is missing.`);
}

function removeOtherDrafts(target: string, ownDraft: string): void {
  for (const name of readdirSync(dirname(target)))
    if (/^(.*)\.\d+\.tmp$/s.exec(name)?.[1] === basename(target) && name !== basename(ownDraft))
      rmSync(join(dirname(target), name), { force: true });
}

/**
 * Each run creates its draft and removes all others before it reads the file. A run that was suspended, and whose lock
 * was broken, therefore has no draft left to rename over newer contents.
 */
function replace(target: string, textFor: () => string): void {
  const draft = `${target}.${randomInt(2 ** 47)}.tmp`;
  const descriptor = openSync(draft, 'wx', statSync(target, { throwIfNoEntry: false })?.mode);
  try {
    try {
      removeOtherDrafts(target, draft);
      // Unlike a single write, as in write-file-atomic, this goes on until all is written or the disk says why not.
      writeFileSync(descriptor, textFor());
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    renameSync(draft, target);
  } catch (error) {
    if (existsSync(draft)) throw error;
    throw new InputError('unavailable', `Cannot write ${target}: another run took it over. Try again.`);
  } finally {
    rmSync(draft, { force: true });
  }
}

/**
 * The one way to write a file: whole or not at all, and one run at a time.
 * @param textFor Runs under the lock, so what it reads of the file is what it replaces. It may throw to change nothing.
 */
export function updateFile(path: string, textFor: () => string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const target = targetOf(path);
    const unlock = lock(target);
    try {
      replace(target, textFor);
    } finally {
      unlock();
    }
  } catch (error) {
    failTo(`write ${path}`, error);
  }
}
