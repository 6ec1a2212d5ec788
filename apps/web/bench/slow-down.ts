import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser } from 'playwright-core';

const RUN_MS = 2;

function signal(pids: readonly number[], name: 'SIGSTOP' | 'SIGCONT'): void {
  for (const pid of pids) {
    try {
      process.kill(pid, name);
    } catch {
      // A spare renderer may have ended by itself.
    }
  }
}

/**
 * Runs `work` while the browser's renderers get one part in `factor` of the time. DevTools' own throttling
 * slows only the main thread, and would leave the search in the worker at full speed.
 */
export async function slowedDown<T>(browser: Browser, factor: number, work: () => Promise<T>): Promise<T> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
  let isWorking = true;
  const pausing = (async () => {
    while (isWorking) {
      const start = performance.now();
      await sleep(RUN_MS);
      signal(renderers, 'SIGSTOP');
      await sleep(Math.round((performance.now() - start) * (factor - 1)));
      signal(renderers, 'SIGCONT');
    }
  })();
  try {
    return await work();
  } finally {
    isWorking = false;
    await pausing;
  }
}
