// Redraws the committed images: the app icons, the link preview and the README's screenshot.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { OUT_DIR, readBasePath, WEB_ROOT } from './build-settings.ts';
import { launchChromium } from './chromium.ts';
import { serveStatic } from './static-server.ts';

const SCREENSHOTS = [
  { path: 'public/preview.png', viewport: { width: 1200, height: 630 } },
  { path: '../../docs/images/site.png', viewport: { width: 1080, height: 760 } },
];

const server = await serveStatic(OUT_DIR, readBasePath(process.env.BASE_PATH));
const browser = await launchChromium();
try {
  const icon = readFileSync(join(WEB_ROOT, 'public/icon.svg'), 'utf8');
  for (const size of [192, 512]) {
    const page = await browser.newPage({ viewport: { width: size, height: size } });
    // Square to the edge, since each system cuts its own corners.
    await page.setContent(`<style>body{margin:0}svg{display:block}svg>:first-child{rx:0}</style>${icon}`);
    await page.screenshot({ path: join(WEB_ROOT, `public/icon-${size}.png`) });
  }
  for (const { path, viewport } of SCREENSHOTS) {
    const page = await browser.newPage({ viewport, reducedMotion: 'reduce' });
    await page.goto(`${server.url}?attempts=crane:--y-y`);
    await page.locator('.best:not(:has(.working)) .reason').waitFor();
    await page.screenshot({ path: join(WEB_ROOT, path) });
  }
} finally {
  await browser.close();
  await server.close();
}
