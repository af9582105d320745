import { lint, type Finding } from '../../engine/lab/lint/index.ts';
import type { Script } from '../../engine/lab/script/index.ts';
import { Timeline } from '../../engine/lab/timeline/index.ts';

/** Lint for a program that has not ended: it may yet clean up, and finish what it is writing. */
export function findingsSoFar(script: Script, isDrawing: boolean): Finding[] {
  return lint(Timeline.of(script)).filter(({ rule, count, offset, length }) => {
    if (rule === 'cut-off' && offset + length === script.bytes.length) return count > 1;
    if (rule === 'left-synchronized-update') return !isDrawing;
    return !rule.startsWith('left-');
  });
}
