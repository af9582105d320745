import type { Timeline } from '../timeline/index.ts';

export type LintRule =
  | 'unknown-sequence'
  | 'unknown-mode'
  | 'unknown-parameter'
  | 'malformed-sequence'
  | 'cut-off'
  | 'invalid-utf8'
  | 'not-text'
  | 'input-as-output'
  | 'restore-without-save'
  | 'left-alt-screen'
  | 'left-cursor-hidden'
  | 'left-margins'
  | 'left-mouse'
  | 'left-pen'
  | 'left-link'
  | 'left-synchronized-update'
  | 'left-charset'
  | 'left-keyboard'
  | 'left-mode'
  | 'left-cursor-shape'
  | 'left-colors'
  | 'left-tabs'
  | 'left-protection'
  | 'left-stack'
  | 'left-setting'
  | 'erase-and-redraw'
  | 'needless-redraw'
  | 'scrollback-wiped'
  | 'scrollback-copies'
  | 'cursor-jumps'
  | 'update-not-ended'
  | 'width'
  | 'quirk';

/** What is wrong and how to mend it. */
export interface Fault {
  rule: LintRule;
  message: string;
  mend: string;
}

export interface Finding extends Fault {
  /** The first step at fault, and where its bytes are. */
  step: number;
  offset: number;
  length: number;
  /** How often the same fault occurs, and the first steps at which it does. */
  count: number;
  steps: number[];
  /** For the rule `quirk`: its name, and the terminals measured to show the other screen. */
  quirk?: string;
  terminals?: string[];
  /** For the rule `width`: the character, and the cells that each terminal gives it. */
  character?: string;
  widths?: Record<string, number>;
  /** The terminals in which this sequence of code points was not measured, if there are any. */
  unmeasured?: string[];
}

export function findingAt(timeline: Timeline, step: number, fault: Fault): Finding {
  const { offset, length } = timeline.step(step);
  return { ...fault, step, offset, length, count: 1, steps: [step] };
}

/** Past this many different faults of one rule, the rest are counted together. */
const MOST_OF_A_RULE = 50;
const MOST_STEPS = 100;

/** The findings of one rule, by a key that is the same for repeats of a fault. */
export type Tally = Map<string, Finding>;

/** Counts a fault at a step. `create` makes a new finding, for this key or for all the rest. */
export function countFault(
  tally: Tally,
  key: string,
  step: number,
  create: (isRest: boolean) => Finding,
): void {
  const isRest = !tally.has(key) && tally.size >= MOST_OF_A_RULE;
  const same = tally.get(isRest ? '' : key);
  if (!same) return void tally.set(isRest ? '' : key, create(isRest));
  same.count++;
  if (same.steps.length < MOST_STEPS && same.steps.at(-1) !== step) same.steps.push(step);
}
