import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';

// No test measures time, so the limits only have to end a hang on a slow, busy machine.
export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    // Many tests wait for a program or an install, so two cores have room for two files.
    maxWorkers: Math.max(2, availableParallelism() - 1),
    // The files of one worker share their modules, so the engine is loaded and warmed up once.
    isolate: false,
    restoreMocks: true,
    unstubEnvs: true,
    // This only catches a hang. Beside the other suites, a test can take several times as long as alone.
    testTimeout: 180_000,
    hookTimeout: 120_000,
    expect: { requireAssertions: true, poll: { timeout: 30_000 } },
  },
});
