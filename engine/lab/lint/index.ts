export { LINT_COVERS } from './covered.ts';
export { findingDisputedWidths } from './disputed-widths.ts';
export type { Finding, LintRule } from './finding.ts';
export { lint, linting } from './lint.ts';
export { SETTINGS, type Setting } from './settings.ts';
export { endSequence, isLeft, undo } from './undo.ts';
export { engineWidths, MEASURED_TERMINALS, measuredWidths } from './widths.ts';
