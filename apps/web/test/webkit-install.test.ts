import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { findOrInstallWebKit } from '../scripts/webkit.ts';

test.each([
  ['webkit2gtk-driver', true],
  ['webkitgtk-webdriver', true],
  ['no-webkit', false],
])('where apt has only %s, WebKit can be driven: %s', (name, expected) => {
  const folder = mkdtempSync(join(tmpdir(), 'wordle-apt-'));
  onTestFinished(() => {
    vi.unstubAllEnvs();
    rmSync(folder, { recursive: true });
  });
  // Every call of apt goes through flock, so this one script stands in for both.
  const install = `cd "${folder}"; : >WebKitWebDriver; : >xvfb-run; : >xauth`;
  const script = `#!/bin/sh\ncase "$*" in *update) ;; *${name}*) ${install} ;; *) exit 100 ;; esac`;
  for (const program of ['flock', 'apt-get']) writeFileSync(join(folder, program), script, { mode: 0o755 });
  vi.stubEnv('PATH', folder);
  expect(findOrInstallWebKit()).toBe(expected);
});
