import { readFileSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { join } from 'node:path';
import subsetFont from 'subset-font';
import { WEB_ROOT } from './build-settings.ts';

const LATIN_FONT =
  '@fontsource-variable/bricolage-grotesque/files/bricolage-grotesque-latin-wght-normal.woff2';
const ASCII = String.fromCharCode(...Array.from({ length: 95 }, (_, i) => 32 + i));
const CHARACTERS = `${ASCII.replace(/[\\^`{}~]/g, '')}·’…›−`;
const OPTIONS = {
  targetFormat: 'woff2',
  keepFeatures: ['kern', 'tnum'],
  variationAxes: { wght: { min: 300, max: 800 } },
} as const;

/** Cuts the font down to the site's own characters, weights and features, for the first of the faces in styles/base.css. */
export async function writeBasicFont(): Promise<void> {
  const latin = readFileSync(createRequire(import.meta.url).resolve(LATIN_FONT));
  const basic = await subsetFont(latin, CHARACTERS, OPTIONS);
  writeFileSync(join(WEB_ROOT, 'src/styles/basic.generated.woff2'), basic);
}
