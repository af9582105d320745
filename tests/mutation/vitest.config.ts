import { defineConfig } from 'vitest/config';
import base from '../../vitest.config.ts';

// Only the tests that run the terminal in this process can see a mutant. The property tests are
// left out: they are slow, and the examples should be enough.
export default defineConfig({
  test: {
    ...base.test,
    include: [
      'tests/unit/terminal/{library,quirks,steps}.test.ts',
      'tests/conformance/{cases,scripts}*.test.ts',
    ],
  },
});
