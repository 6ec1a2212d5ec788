import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { version } = JSON.parse(readFileSync(inProject('../../package.json'), 'utf8')) as { version: string };

rmSync(inProject('dist'), { recursive: true, force: true });
await build({
  absWorkingDir: inProject(''),
  entryPoints: {
    cli: 'src/cli.ts',
    library: 'src/library/library.ts',
    'engine-worker': 'src/platform/engine-worker.ts',
  },
  outdir: 'dist',
  bundle: true,
  // Keeps React and Ink in a chunk that one-shot commands never load.
  splitting: true,
  platform: 'node',
  format: 'esm',
  minify: true,
  external: ['react-devtools-core'],
  define: {
    VERSION: JSON.stringify(version),
    'process.env.NODE_ENV': '"production"',
    __filename: 'import.meta.filename',
  },
  banner: {
    js: "import { createRequire as nodeRequire } from 'node:module'; const require = nodeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
chmodSync(inProject('dist/cli.js'), 0o755);
cpSync(inProject('../../data/built'), inProject('dist/data'), { recursive: true });
