import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import type { Browser } from 'playwright-core';

const NAMES = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'];
const ADVICE = 'Install Chromium or Chrome, and put it on PATH or give its path in CHROMIUM.';

const UNWANTED_FEATURES = [
  // The address bar's pages cost a second of CPU in each new window, even a headless one.
  ...['WebUIOmniboxPopup', 'WebUIOmniboxAimPopup', 'WebUIOmniboxFullPopup', 'PreloadTopChromeWebUI'],
  // This list takes the place of Playwright's, so it repeats what calls out or holds back input.
  ...[
    'MediaRouter',
    'DialMediaRouteProvider',
    'OptimizationHints',
    'Translate',
    'HttpsUpgrades',
    'PaintHolding',
  ],
];

function onPath(names: readonly string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

function installFromDebian(): void {
  // `sudo -n` fails where it would otherwise wait for a password.
  const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
  // Test files start side by side, and apt allows one caller at a time.
  const lock = join(tmpdir(), 'wordle-solver-apt.lock');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    for (const command of [['update'], ['install', '-y', '--no-install-recommends', 'chromium']])
      execFileSync('flock', [lock, ...apt, '-qq', ...command], { env, stdio: 'inherit' });
  } catch (cause) {
    throw new Error(`Debian's chromium package could not be installed. ${ADVICE}`, { cause });
  }
}

export function findOrInstallChromium(): string {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : onPath([named]);
    if (!path) throw new Error(`CHROMIUM is set to ${named}, which does not exist.`);
    return path;
  }
  if (!onPath(NAMES) && onPath(['apt-get'])) installFromDebian();
  const path = onPath(NAMES);
  if (!path) throw new Error(`No browser was found. ${ADVICE}`);
  return path;
}

export function launchChromium(executablePath = findOrInstallChromium()): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`],
  });
}
