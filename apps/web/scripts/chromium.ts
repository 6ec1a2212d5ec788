import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type Browser } from 'playwright-core';

// The shell is the same browser without its window, and runs the tests a quarter faster.
const NAMES = [
  'chromium-headless-shell',
  'chromium',
  'chromium-browser',
  'google-chrome',
  'google-chrome-stable',
];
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

export function onPath(names: readonly string[]): string | undefined {
  const directories = (process.env.PATH ?? '').split(delimiter);
  return names.flatMap((name) => directories.map((directory) => join(directory, name))).find(existsSync);
}

/** On macOS and Windows a browser is not on PATH. */
export function usualPlaces(env: Readonly<Record<string, string | undefined>>): string[] {
  const onMac = ['/Applications', join(env.HOME ?? '/', 'Applications')].flatMap((folder) =>
    ['Google Chrome', 'Chromium', 'Microsoft Edge'].map((name) =>
      join(folder, `${name}.app/Contents/MacOS/${name}`),
    ),
  );
  const onWindows = [env.PROGRAMFILES, env['PROGRAMFILES(X86)'], env.LOCALAPPDATA].flatMap((folder) =>
    folder
      ? ['Google/Chrome/Application/chrome.exe', 'Microsoft/Edge/Application/msedge.exe'].map((path) =>
          join(folder, path),
        )
      : [],
  );
  return [...onMac, ...onWindows];
}

export function installFromDebian(packages: readonly string[]): void {
  // `sudo -n` fails where it would otherwise wait for a password.
  const apt = process.getuid?.() === 0 ? ['apt-get'] : ['sudo', '-n', 'apt-get'];
  // Test files start side by side, and apt allows one caller at a time.
  const lock = join(tmpdir(), 'wordle-solver-apt.lock');
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  try {
    for (const command of [['update'], ['install', '-y', '--no-install-recommends', ...packages]])
      execFileSync('flock', [lock, ...apt, '-qq', ...command], { env, stdio: 'inherit' });
  } catch (cause) {
    throw new Error(
      `Debian's ${packages.join(' and ')} could not be installed. Install by hand, or name a browser in CHROMIUM.`,
      { cause },
    );
  }
}

export function findOrInstallChromium(): string {
  const named = process.env.CHROMIUM;
  if (named) {
    const path = existsSync(named) ? named : onPath([named]);
    if (!path) throw new Error(`CHROMIUM is set to ${named}, which does not exist.`);
    return path;
  }
  const find = (): string | undefined => onPath(NAMES) ?? usualPlaces(process.env).find(existsSync);
  if (!find() && onPath(['apt-get'])) installFromDebian([NAMES[0]]);
  const path = find();
  if (!path) throw new Error(`No browser was found. ${ADVICE}`);
  return path;
}

export function launchChromium(
  executablePath = findOrInstallChromium(),
  flags: readonly string[] = [],
): Promise<Browser> {
  return chromium.launch({
    executablePath,
    args: ['--disable-gpu', '--disable-quic', `--disable-features=${UNWANTED_FEATURES.join()}`, ...flags],
  });
}
