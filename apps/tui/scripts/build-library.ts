// Bundles the library for Node and for browsers. Each is one unminified module that a user's bundler can take in.
import { readdirSync } from 'node:fs';
import { join } from 'node:path';
import { build, type BuildOptions } from 'esbuild';

/** A template literal, which keeps the text's lines and so stays readable. */
const literalOf = (text: string): string => `\`${text.replace(/[\\`]|\$\{/g, '\\$&')}\``;

export async function buildLibrary(project: string): Promise<void> {
  const common: BuildOptions = {
    absWorkingDir: project,
    bundle: true,
    // The dependencies' builds for Node need `require`, and some of those for browsers are minified.
    platform: 'neutral',
    mainFields: ['module', 'main'],
    external: ['node:*', 'stream'],
    logLevel: 'warning',
  };

  async function bundle(entry: string, worker: string, ...constants: string[]): Promise<void> {
    const { outputFiles } = await build({
      ...common,
      entryPoints: [`src/library/${worker}`],
      format: 'iife',
      write: false,
      // A worker is told where its data is, and never reads this.
      define: { 'import.meta.url': 'undefined' },
    });
    await build({
      ...common,
      entryPoints: [`src/library/${entry}`],
      outdir: 'dist',
      format: 'esm',
      banner: { js: [...constants, `const WORKER_SOURCE = ${literalOf(outputFiles[0].text)};`].join('\n') },
    });
  }

  const dataFiles = readdirSync(join(project, 'dist/data'))
    .filter((name) => name.endsWith('.msgpack'))
    .map((name) => `  '${name}': () => new URL('./data/${name}', import.meta.url),\n`);
  await bundle('library.ts', 'node-worker.ts');
  await bundle('browser.ts', 'browser-worker.ts', `const DATA_FILES = {\n${dataFiles.join('')}};`);
}
