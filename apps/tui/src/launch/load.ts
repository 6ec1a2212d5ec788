// Compiling the program would take most of a short command's time, so it starts from V8's cache of its bytecode.
// V8 passes over a cache that another version of Node made, and compiles as usual.
import type * as Fs from 'node:fs';
import { createRequire } from 'node:module';
import { Script } from 'node:vm';
import type * as Program from '../program.ts';

export const CODE_CACHE = new URL('./program.cache', import.meta.url);

/** Libraries ask for these at once, and they are slow to load. */
const SELDOM_USED = ['node:child_process', 'assert'];

export function loadProgram(isCached = true): { program: typeof Program; script: Script } {
  const require = createRequire(import.meta.url);
  // Importing it would load its streams and promises too.
  const { readFileSync } = require('node:fs') as typeof Fs;
  const url = new URL('./program.cjs', import.meta.url);
  const script = new Script(
    `(function(module,require,launcherUrl,importBundle){${readFileSync(url, 'utf8')}\n})`,
    {
      filename: url.href,
      cachedData: isCached ? readFileSync(CODE_CACHE) : undefined,
    },
  );
  const module = { exports: {} as typeof Program };
  const lazily = (name: string): unknown =>
    SELDOM_USED.includes(name)
      ? new Proxy({}, { get: (_, key): unknown => require(name)[key] })
      : require(name);
  const importBundle = (name: string): Promise<unknown> => import(new URL(`./${name}.js`, url).href);
  script.runInThisContext()(module, lazily, import.meta.url, importBundle);
  return { program: module.exports, script };
}
