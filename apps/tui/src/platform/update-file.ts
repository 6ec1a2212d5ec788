import { existsSync, mkdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { dirname } from 'node:path';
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

/**
 * The one way to write a file: whole or not at all, and one run at a time.
 * @param textFor Runs under the lock, so what it reads of the file is what it replaces. It may throw to change nothing.
 */
export function updateFile(path: string, textFor: () => string): void {
  try {
    mkdirSync(dirname(path), { recursive: true });
    const target = existsSync(path) ? realpathSync(path) : path;
    const draft = `${target}.${process.pid}.tmp`;
    const unlock = lock(target);
    try {
      // Unlike a single write, as in write-file-atomic, this goes on until all is written or the disk says why not.
      writeFileSync(draft, textFor(), {
        flush: true,
        mode: statSync(target, { throwIfNoEntry: false })?.mode,
      });
      renameSync(draft, target);
    } finally {
      rmSync(draft, { force: true });
      unlock();
    }
  } catch (error) {
    failTo(`write ${path}`, error);
  }
}
