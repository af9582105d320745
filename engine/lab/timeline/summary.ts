// What the panels show of one step. A trace row also decodes input, which a first load leaves out.
import { describeLast } from './describe.ts';
import { Observer } from './observe.ts';
import type { Timeline } from './timeline.ts';
import type { StepChanges } from './trace.ts';

interface StepSummary {
  meaning: string;
  changed: StepChanges;
}

export function summarizeStep(timeline: Timeline, step: number): StepSummary {
  const stepper = timeline.stepperAt(step - 1);
  const { cells, fields } = new Observer(timeline, stepper).next();
  return {
    meaning: describeLast(timeline, stepper).meaning,
    changed: { cells: cells.runs, fields: [...new Set(fields.map(({ field }) => field))] },
  };
}
