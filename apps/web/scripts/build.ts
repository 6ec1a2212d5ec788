import { join } from 'node:path';
import { exitOnInputError, OUT_DIR, readBasePath, readOrigin, WEB_ROOT } from './build-settings.ts';
import { buildSite } from './build-site.ts';

try {
  const basePath = readBasePath(process.env.BASE_PATH);
  await buildSite({
    outDir: OUT_DIR,
    basePath,
    origin: readOrigin(process.env.SITE_ORIGIN),
    historyFile: join(WEB_ROOT, 'past-answers.json'),
    now: new Date(),
  });
  console.log(`The site is in apps/web/out, to be served at ${basePath}/`);
} catch (error) {
  exitOnInputError(error);
}
