import { defineConfig } from 'vitest/config';

// No test measures time, so the limits only have to end a hang on a slow, busy machine.
export default defineConfig({
  test: {
    include: ['tests/**/*.test.ts'],
    testTimeout: 60_000,
    hookTimeout: 120_000,
    expect: { poll: { timeout: 30_000 } },
  },
});
