// The built site in WebKit, the engine of every browser on an iPhone. Debian's build is driven by WebDriver.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { OUT_DIR, readBasePath } from '../scripts/build-settings.ts';
import { serveStatic } from '../scripts/static-server.ts';
import { findOrInstallWebKit } from '../scripts/webkit.ts';

const hasWebKit = findOrInstallWebKit();
if (!hasWebKit) console.warn('SKIPPED: the WebKit test needs WebKitWebDriver, xvfb-run and xauth on PATH.');

const eventually = (read: () => Promise<unknown>) => expect.poll(read, { timeout: 60_000, interval: 200 });

async function startDriver() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), 'close');
  const driver = spawn('xvfb-run', ['-a', 'WebKitWebDriver', `--port=${port}`], {
    detached: true,
    stdio: 'ignore',
  });
  onTestFinished(() => void process.kill(-driver.pid!));
  const call = async (path: string, body?: object) => {
    const response = await fetch(
      `http://127.0.0.1:${port}/${path}`,
      body && { method: 'POST', body: JSON.stringify(body) },
    );
    const { value } = await response.json();
    if (!response.ok) throw new Error(value.message);
    return value;
  };
  await eventually(() => call('status')).toMatchObject({ ready: true });
  const { sessionId } = await call('session', { capabilities: {} });
  return (path: string, body = {}) => call(`session/${sessionId}/${path}`, body);
}

test.skipIf(!hasWebKit)('WebKit solves a game, keeps it through a reload and reviews it', async () => {
  const server = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH));
  onTestFinished(() => server.close());
  const send = await startDriver();
  const text = (selector: string) => () =>
    send('execute/sync', {
      script: 'return document.querySelector(arguments[0])?.innerText',
      args: [selector],
    });
  const enter = (keys: string) => {
    const actions = [...keys, '\uE007'].flatMap((value) =>
      ['keyDown', 'keyUp'].map((type) => ({ type, value })),
    );
    return send('actions', { actions: [{ type: 'key', id: 'keys', actions }] });
  };

  await send('url', { url: `${server.url}?list=original&everyday=0` });
  await eventually(text('.best strong')).toBe('SALET');
  await enter('salet----g');
  await eventually(text('.best:not(:has(.working)) strong')).toBe('GROIN');
  await send('refresh');
  await eventually(text('.best:not(:has(.working)) strong')).toBe('GROIN');
  await enter('robotggggg');
  await eventually(text('#review h2')).toMatch(/ROBOT.*\b2\b/);
});
