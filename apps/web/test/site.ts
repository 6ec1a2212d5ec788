// Starts the browser and a server for a test file, and fails any test whose page logs an error or calls out.
import { existsSync } from 'node:fs';
import { join } from 'node:path';
import type { Browser, BrowserContext, BrowserContextOptions } from 'playwright-core';
import { afterAll, afterEach, beforeAll, expect } from 'vitest';
import { OUT_DIR, readBasePath } from '../scripts/build-settings.ts';
import { findOrInstallChromium, launchChromium } from '../scripts/chromium.ts';
import { serveStatic, type StaticServer } from '../scripts/static-server.ts';
import { Visitor } from './visitor.ts';

export const DESKTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 720 }, isMobile: true, hasTouch: true };
export const SMALL_PHONE = { ...PHONE, viewport: { width: 320, height: 568 } };

/** A guard against hangs, not a measure of speed. */
const PATIENCE_MS = 40_000;

export const eventually = <T>(read: () => Promise<T> | T) =>
  expect.poll(read, { timeout: PATIENCE_MS, interval: 25 });

interface VisitOptions extends BrowserContextOptions {
  readonly server?: StaticServer;
  readonly prepare?: (context: BrowserContext) => Promise<unknown>;
  /** Console errors that the test brings about on purpose. */
  readonly expectedErrors?: RegExp;
}

// On import, since an installation can take longer than a hook may.
const executable = findOrInstallChromium();

export function setUpSite() {
  let browser: Browser;
  let usual: StaticServer;
  const faults: string[] = [];

  beforeAll(async () => {
    if (!existsSync(join(OUT_DIR, 'index.html')))
      throw new Error('Build the site first: npx nx run web:build');
    usual = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH));
    browser = await launchChromium(executable);
  });
  afterEach(async () => {
    const seen = faults.splice(0);
    await Promise.all(browser.contexts().map((context) => context.close()));
    faults.length = 0;
    expect(seen).toEqual([]);
  });
  afterAll(async () => {
    await browser?.close();
    await usual?.close();
  });

  return async function visit(
    path = '',
    { server = usual, prepare, expectedErrors, ...options }: VisitOptions = {},
  ) {
    const context = await browser.newContext({
      ...DESKTOP,
      reducedMotion: 'reduce',
      serviceWorkers: 'block',
      permissions: ['clipboard-read', 'clipboard-write'],
      ...options,
    });
    context.setDefaultTimeout(PATIENCE_MS);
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
    await prepare?.(context);
    const visitor = new Visitor(await context.newPage(), server.url, requested);
    await visitor.open(path);
    return visitor;
  };
}
