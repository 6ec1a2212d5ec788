import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import type { BuildOptions } from 'esbuild';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { version } = JSON.parse(readFileSync(inProject('../../package.json'), 'utf8')) as { version: string };

rmSync(inProject('dist'), { recursive: true, force: true });
const shared = {
  absWorkingDir: inProject(''),
  outdir: 'dist',
  bundle: true,
  platform: 'node',
  minify: true,
  logLevel: 'warning',
} satisfies BuildOptions;

await Promise.all([
  build({
    ...shared,
    entryPoints: ['src/launch/cli.ts', 'src/launch/engine-worker.ts', 'src/launch/warm-up.ts'],
    format: 'esm',
  }),
  build({
    ...shared,
    entryPoints: [
      'src/platform/decoders.ts',
      '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
      '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
      '@jsquash/webp/codec/dec/webp_dec.wasm',
    ],
    entryNames: '[name]',
    format: 'esm',
    loader: { '.wasm': 'copy' },
  }),
  build({
    ...shared,
    entryPoints: ['src/program.ts'],
    format: 'cjs',
    outExtension: { '.js': '.cjs' },
    define: { VERSION: JSON.stringify(version), 'import.meta.url': 'launcherUrl', __filename: 'launcherUrl' },
  }),
  build({
    ...shared,
    entryPoints: { library: 'src/library/library.ts', screen: 'src/ui/run.tsx' },
    format: 'esm',
    splitting: true,
    external: ['react-devtools-core'],
    define: { 'process.env.NODE_ENV': '"production"', __filename: 'import.meta.filename' },
    banner: {
      js: "import { createRequire as nodeRequire } from 'node:module'; const require = nodeRequire(import.meta.url);",
    },
  }),
]);
chmodSync(inProject('dist/cli.js'), 0o755);
cpSync(inProject('../../data/built'), inProject('dist/data'), { recursive: true });
execFileSync(process.execPath, [inProject('dist/warm-up.js')]);
rmSync(inProject('dist/warm-up.js'));
