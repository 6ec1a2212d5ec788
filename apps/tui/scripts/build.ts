import { chmodSync, cpSync, readFileSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { build } from 'esbuild';
import { buildLibrary } from './build-library.ts';

const inProject = (path: string): string => fileURLToPath(new URL(`../${path}`, import.meta.url));

const { version } = JSON.parse(readFileSync(inProject('../../package.json'), 'utf8')) as { version: string };

rmSync(inProject('dist'), { recursive: true, force: true });
await build({
  absWorkingDir: inProject(''),
  entryPoints: [
    'src/cli.ts',
    // An entry point, so that it has a fixed name under which the tests can import it.
    'src/cli/program.ts',
    'src/platform/engine-worker.ts',
    '@jsquash/jpeg/codec/dec/mozjpeg_dec.wasm',
    '@jsquash/png/codec/pkg/squoosh_png_bg.wasm',
    '@jsquash/webp/codec/dec/webp_dec.wasm',
  ],
  outdir: 'dist',
  // One flat folder, since the code finds its data, its worker and the decoders relative to `import.meta.url`.
  entryNames: '[name]',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  minify: true,
  loader: { '.wasm': 'copy' },
  external: ['react-devtools-core'],
  define: {
    VERSION: JSON.stringify(version),
    'process.env.NODE_ENV': '"production"',
    __filename: 'import.meta.filename',
  },
  // Some dependencies are CommonJS, and require Node's own modules.
  banner: {
    js: "import { createRequire as nodeRequire } from 'node:module'; const require = nodeRequire(import.meta.url);",
  },
  logLevel: 'warning',
});
chmodSync(inProject('dist/cli.js'), 0o755);
cpSync(inProject('../../data/built'), inProject('dist/data'), { recursive: true });
await buildLibrary(inProject(''));
