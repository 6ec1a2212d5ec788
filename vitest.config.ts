import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['{packages,apps}/*/test/**/*.test.{ts,tsx}'],
    // The default leaves a core idle, which on two cores is half of them.
    maxWorkers: Math.min(4, availableParallelism()),
    // Loading core again for each file would take a tenth of the run.
    isolate: false,
    // A guard against hangs, not a measure of speed.
    testTimeout: 120_000,
    hookTimeout: 120_000,
  },
});
