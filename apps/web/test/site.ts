// Gives each test a browser context of its own on the built site, and fails any test whose page logs an error or calls out.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterEach, beforeAll, expect } from 'vitest';
import { OUT_DIR, readBasePath } from '../scripts/build-settings.ts';
import { findOrInstallChromium, launchChromium } from '../scripts/chromium.ts';
import { serveStatic, type StaticServer } from '../scripts/static-server.ts';
import { Visitor } from './visitor.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

export const DETAILED = { showsDetails: true };

/** A game with few words left. With past answers or hints, an empty board starts a long search for an opener. */
export const ENDGAME = '?attempts=crane:---g-+moist:-g---';

/** A guard against hangs, not a measure of speed. */
const TIMEOUT_MS = 40_000;

export const eventually = <T>(read: () => Promise<T> | T) =>
  expect.poll(read, { timeout: TIMEOUT_MS, interval: 50 });

/** Options for a visit with a service worker, and with a clock that `makeOfflineCopy` can move. */
export const OFFLINE_READY = {
  serviceWorkers: 'allow',
  prepare: (context: BrowserContext) => context.clock.install(),
} as const;

/** Skips the delay before the site registers its service worker, and waits for that to take over. */
export async function makeOfflineCopy({ page }: Visitor): Promise<void> {
  await page.clock.fastForward(5000);
  await eventually(() => page.evaluate(() => navigator.serviceWorker.controller?.state)).toBe('activated');
}

interface VisitOptions extends BrowserContextOptions {
  readonly server?: StaticServer;
  readonly prepare?: (context: BrowserContext) => Promise<unknown>;
  /** Console errors that the test brings about on purpose. */
  readonly expectedErrors?: RegExp;
  /** Starts as a visitor who has turned on "Show details". */
  readonly showsDetails?: boolean;
}

// On import, since an installation can take longer than a hook may.
const executable = findOrInstallChromium();

async function startBrowserAndServer() {
  if (!existsSync(join(OUT_DIR, 'index.html'))) throw new Error('Build the site first: npx nx run web:build');
  return {
    usual: await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH)),
    // A test's pages are gone before the work of V8's mid-tier compiler pays off.
    browser: await launchChromium(executable, ['--js-flags=--no-maglev']),
  };
}

/** The test files of one Vitest worker share these. Playwright closes the browser when the worker is ended. */
let shared: ReturnType<typeof startBrowserAndServer> | undefined;

export function setUpSite() {
  let browser: Browser;
  let usual: StaticServer;
  const faults: string[] = [];

  beforeAll(async () => {
    ({ browser, usual } = await (shared ??= startBrowserAndServer()));
  });
  afterEach(async () => {
    const seen = faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(seen).toEqual([]);
  });

  return async function visit(
    path = '',
    { server = usual, prepare, expectedErrors, showsDetails, ...options }: VisitOptions = {},
  ) {
    const context = await browser.newContext({
      ...DESKTOP,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    context.setDefaultTimeout(TIMEOUT_MS);
    const requested: string[] = [];
    context.on('request', (request) => {
      requested.push(request.url());
      if (!request.url().startsWith(server.url)) faults.push(`Asked for ${request.url()}`);
    });
    context.on('console', (message) => {
      if (message.type() === 'error' && !expectedErrors?.test(message.text()))
        faults.push(`${message.text()} ${message.location().url}`);
    });
    context.on('weberror', (error) => faults.push(error.error().message));
    if (showsDetails)
      await context.addInitScript(() => {
        const settings = {
          version: 2,
          theme: 'system',
          spoilerFree: false,
          usesPast: true,
          showsDetails: true,
          games: [{}],
        };
        if (location.protocol === 'http:')
          localStorage['wordle-solver:settings'] ??= JSON.stringify(settings);
      });
    await prepare?.(context);
    const visitor = new Visitor(await context.newPage(), server.url, requested);
    await visitor.open(path);
    return visitor;
  };
}
