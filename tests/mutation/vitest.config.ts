import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// Only the tests that run the terminal in this process can see a mutant.
export default defineConfig({
  test: {
    ...base.test,
    include: [
      'tests/unit/terminal/**/*.test.ts',
      'tests/unit/presets/*.test.ts',
      'tests/conformance/{cases,scripts}*.test.ts',
    ],
  },
});
