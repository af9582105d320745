export type { Finding, LintRule } from './finding.ts';
export { lint, linting, type LintOptions } from './lint.ts';
