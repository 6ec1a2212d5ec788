import { installFromDebian, onPath } from './chromium.ts';

/** The package of WebKit's driver has the second name from Ubuntu 26.04 on. */
const PACKAGES = ['webkit2gtk-driver', 'webkitgtk-webdriver'];

const isInstalled = (): boolean => ['WebKitWebDriver', 'xvfb-run', 'xauth'].every((name) => onPath([name]));

/** Whether WebKit can be driven, after trying to install it. */
export function findOrInstallWebKit(): boolean {
  for (const name of PACKAGES) {
    try {
      if (!isInstalled() && onPath(['apt-get'])) installFromDebian([name, 'xvfb', 'xauth']);
    } catch {
      // Apt has already printed why.
    }
  }
  return isInstalled();
}
