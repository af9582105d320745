// npm run mutate [-- --mutate FILE]: do the terminal's tests notice when its code is made wrong?
export default {
  mutate: [
    'engine/terminal/{actions,controls}/{screens,cursor,saved-cursor,lines,scroll,margins}.ts',
  ],
  testRunner: 'vitest',
  vitest: { configFile: 'tests/mutation/vitest.config.ts', related: false },
  ignorePatterns: ['dist', 'docs', 'web', 'test-results'],
  // A mutant in a table's words shows only when the module loads, which costs a whole run each.
  mutator: { excludedMutations: ['StringLiteral'] },
  ignoreStatic: true,
  reporters: ['clear-text', 'progress-append-only', 'html'],
  clearTextReporter: { reportTests: false, logTests: false },
  thresholds: { high: 90, low: 85, break: 85 },
};
