import { asInput, flippingQuirks, type QuirkEffect, type Timeline } from '../timeline/index.ts';
import { finish, part, type Task } from '../timeline/task.ts';
import { findingDisputedWidths } from './disputed-widths.ts';
import { findingFaultySteps, inputAsOutput } from './faulty-steps.ts';
import { findingAt, type Finding } from './finding.ts';
import { findingFlicker } from './flicker.ts';
import { findingLeftovers } from './leftovers.ts';
import { notTextFinding } from './not-text.ts';
import { mayBeFinding, relianceOnQuirks } from './quirk-reliance.ts';

export interface LintOptions {
  /** The effects of the quirks, if they are known already. An empty list leaves that rule out. */
  quirks?: QuirkEffect[];
}

/** What a script does wrong or leaves behind, in the order of its steps. */
export function lint(timeline: Timeline, options?: LintOptions): Finding[] {
  return finish(linting(timeline, options));
}

export function* linting(timeline: Timeline, { quirks }: LintOptions = {}): Task<Finding[]> {
  const input = asInput(timeline.script.bytes);
  // The other rules would only say how to mend a key.
  if (input && timeline.length > 0) return [findingAt(timeline, 1, inputAsOutput(input))];
  const faults = yield* part(findingFaultySteps(timeline), 0, 0.3);
  const leftovers = yield* part(findingLeftovers(timeline), 0.3, 0.35);
  const widths = yield* part(findingDisputedWidths(timeline), 0.35, 0.4);
  const seen = [...faults, ...leftovers, ...widths];
  const notText = notTextFinding(timeline, faults);
  if (notText) return inOrder([notText, ...seen]);
  const flicker = yield* part(findingFlicker(timeline), 0.4, 0.5);
  const effects = quirks ?? (yield* part(flippingQuirks(timeline, mayBeFinding), 0.5, 1));
  return inOrder([...seen, ...flicker, ...relianceOnQuirks(timeline, effects)]);
}

function inOrder(findings: Finding[]): Finding[] {
  return findings.sort((a, b) => a.step - b.step);
}
