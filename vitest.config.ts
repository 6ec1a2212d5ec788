import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{ts,tsx}'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
    // Loading core again for each file would take a tenth of the run.
    isolate: false,
    // Each engine's WebAssembly memory sets off a full collection. These flags cut the collector's CPU time.
    execArgv: ['--single-threaded-gc', '--min-semi-space-size=32', '--max-semi-space-size=64'],
    // The built program runs as it is shipped, without Vite's transform.
    server: { deps: { external: [/apps\/tui\/dist\//] } },
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
