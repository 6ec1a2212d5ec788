// Measures the built site in Chromium, at phone size, against its targets.
import { cpus, loadavg } from 'node:os';
import { gzipSync } from 'node:zlib';
import { feedbackFor, formatFeedback } from '@wordle-solver/core/client';
import type { Browser, Page } from 'playwright-core';
import { OUT_DIR, readBasePath } from '../scripts/build-settings.ts';
import { launchChromium } from '../scripts/chromium.ts';
import { serveStatic } from '../scripts/static-server.ts';
import { slowedDown } from './slow-down.ts';

const ANSWERS = ['hound', 'vivid', 'plaza', 'geese', 'abide', 'funny', 'watch', 'cigar', 'rebut', 'sissy'];
const PAUSE_MS = 300;
const SETTLED_GUESS = '.best:not(:has(.working)) strong';

function newPhone(browser: Browser): Promise<Page> {
  return browser.newPage({ viewport: { width: 390, height: 760 }, isMobile: true, serviceWorkers: 'block' });
}

/** Everything that a first visit asks for until its first suggestion, as a host that gzips would send it. */
async function firstVisitBytes(browser: Browser, url: string): Promise<number> {
  const page = await newPhone(browser);
  const asked = new Set<string>();
  page.context().on('request', (request) => asked.add(request.url()));
  await page.goto(url);
  await page.locator(SETTLED_GUESS).waitFor();
  await page.close();
  let total = 0;
  for (const address of asked) {
    const bytes = new Uint8Array(await (await fetch(address)).arrayBuffer());
    total += Math.min(bytes.length, gzipSync(bytes).length);
  }
  return total;
}

/** Runs in the page. A row is timed from its Enter key to the end of the frame that shows a suggestion. */
function watchRows(): number[] {
  const times: number[] = [];
  let enteredAt: number | undefined;
  document.addEventListener(
    'keydown',
    ({ key, timeStamp }) => key === 'Enter' && (enteredAt = timeStamp),
    true,
  );
  new MutationObserver(() => {
    const start = enteredAt;
    if (
      start === undefined ||
      !document.querySelector('.best') ||
      document.querySelector('[data-kind=draft] [data-tile]')
    )
      return;
    enteredAt = undefined;
    requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - start)));
  }).observe(document.body, { childList: true, subtree: true, attributes: true });
  return times;
}

async function playGames(page: Page): Promise<void> {
  for (const answer of ANSWERS) {
    // CRANE is not the solver's opener, so the book cannot give the second guess.
    for (
      let guess = 'crane';
      guess !== answer;
      guess = (await page.locator(SETTLED_GUESS).innerText()).toLowerCase()
    ) {
      await page.keyboard.type(guess + formatFeedback(feedbackFor(guess, answer)), { delay: 20 });
      // A player's pause before Enter, and one after it that keeps Playwright's polling out of the timing.
      await page.waitForTimeout(PAUSE_MS);
      await page.keyboard.press('Enter');
      await page.waitForTimeout(PAUSE_MS);
    }
    await page.getByRole('button', { name: 'New game' }).click();
  }
}

interface TraceEvent {
  readonly name: string;
  readonly pid: number;
  readonly tid: number;
  readonly dur?: number;
  readonly args: { readonly name?: string };
}

/** From a trace, since the browser's own observer tells only of tasks over 50 ms. */
function longestMainTask(trace: Buffer): number {
  const { traceEvents } = JSON.parse(trace.toString()) as { traceEvents: TraceEvent[] };
  const mainThreads = new Set(
    traceEvents.filter(({ args }) => args.name === 'CrRendererMain').map(({ pid, tid }) => `${pid} ${tid}`),
  );
  return traceEvents
    .filter(({ name, pid, tid }) => name === 'RunTask' && mainThreads.has(`${pid} ${tid}`))
    .reduce((longest, { dur = 0 }) => Math.max(longest, dur / 1000), 0);
}

/** The time of each row, in rising order, over games that are played inside `around`. */
async function timeRows(
  browser: Browser,
  url: string,
  around: (play: () => Promise<void>, page: Page) => Promise<unknown> = (play) => play(),
): Promise<number[]> {
  const page = await newPhone(browser);
  await page.goto(url);
  await page.locator(SETTLED_GUESS).waitFor();
  const times = await page.evaluateHandle(watchRows);
  await around(() => playGames(page), page);
  const rows = await times.jsonValue();
  await page.close();
  return rows.sort((a, b) => a - b);
}

function report(name: string, value: number, target: number, unit: string, detail = ''): void {
  console.log(
    `${name.padEnd(44)}${value.toFixed(0).padStart(4)} ${unit}  target ${target}, ${value <= target ? 'met' : 'MISSED'}${detail}`,
  );
}

function reportRows(name: string, rows: readonly number[], target: number): void {
  report(
    name,
    rows[rows.length - 1],
    target,
    'ms',
    ` (the slowest of ${rows.length} rows; median ${rows[rows.length >> 1].toFixed(0)})`,
  );
}

const server = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH));
const browser = await launchChromium();
try {
  console.log(
    `Chromium ${browser.version()}, ${cpus().length} cores of ${cpus()[0].model}, load ${loadavg()[0].toFixed(1)}`,
  );
  report(
    'Bytes to the first suggestion, gzipped',
    (await firstVisitBytes(browser, server.url)) / 1000,
    450,
    'kB',
  );
  reportRows('From a row to a suggestion', await timeRows(browser, server.url), 100);
  const slowed = await timeRows(browser, server.url, (play) => slowedDown(browser, 4, play));
  reportRows('The same, slowed four times', slowed, 400);
  await timeRows(browser, server.url, async (play, page) => {
    await browser.startTracing(page, { categories: ['disabled-by-default-devtools.timeline'] });
    await play();
    report('Longest main-thread task while solving', longestMainTask(await browser.stopTracing()), 50, 'ms');
  });
} finally {
  await browser.close();
  await server.close();
}
