import { modeDocs } from '../../terminal/index.ts';
import { excerpt } from '../script/index.ts';
import { describeLast, type StepDescription } from '../timeline/describe.ts';
import { remembered } from '../timeline/search.ts';
import type { Stepper } from '../timeline/stepper.ts';
import type { Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { type Fault, type Finding, findingAt } from './finding.ts';

/** Past this many different faults of one rule, the rest are counted with the last. */
const MOST_OF_A_RULE = 50;
const MOST_STEPS = 100;
const STEPS_PER_TURN = 1024;

/** Vim sends these on purpose, and asks where the cursor is, to learn if they were swallowed. */
const PROBES = ['\\ePzz\\e\\\\', '\\e[0%m'];

/** The steps that are wrong in themselves, the same fault counted once. */
export function* findingFaultySteps(timeline: Timeline): Task<Finding[]> {
  const knownModes = new Set(modeDocs().map(({ id }) => id));
  let stepper: Stepper | null = null;
  const describe = (step: number): StepDescription => {
    stepper = timeline.stepperAt(step - 1, stepper).advanceTo(step);
    return describeLast(timeline, stepper);
  };
  const faultOfBytes = remembered(timeline, (step) => wrongInItself(describe(step), knownModes));

  const findings = new Map<string, Finding>();
  const byRule = new Map<string, Finding[]>();
  const note = (step: number, fault: Fault | null): void => {
    if (!fault) return;
    const ofRule = byRule.get(fault.rule) ?? [];
    const same = findings.get(fault.message) ?? ofRule[MOST_OF_A_RULE];
    if (same) {
      if (++same.count <= MOST_STEPS) same.steps.push(step);
      return;
    }
    const message = ofRule.length === MOST_OF_A_RULE ? 'More faults of this kind.' : fault.message;
    const finding = findingAt(timeline, step, { ...fault, message });
    findings.set(message === fault.message ? message : fault.rule, finding);
    byRule.set(fault.rule, [...ofRule, finding]);
  };

  for (let step = 1; step <= timeline.length; step++) {
    if (step % STEPS_PER_TURN === 0) yield step / timeline.length;
    const kind = timeline.kind(step);
    if (kind === 'text' || kind === 'resize') continue;
    if (kind === 'unknown') note(step, wrongSyntax(describe(step), timeline));
    else if (kind === 'modes' || kind === 'screens') note(step, faultOfBytes(step));
    if (mayRestore(timeline, step)) note(step, unpairedRestore(describe(step)));
  }
  return [...findings.values()];
}

function wrongSyntax(step: StepDescription, timeline: Timeline): Fault | null {
  const bytes = excerpt(step.bytes, 48);
  const why = step.remark ? `: ${step.remark}` : '';
  switch (step.syntax) {
    case 'invalid':
      return {
        rule: 'invalid-utf8',
        message: `${bytes} is not valid UTF-8.`,
        mend: 'Encode the text as UTF-8, and do not cut it inside a character.',
      };
    case 'malformed':
      return {
        rule: 'malformed-sequence',
        message: `${bytes} is malformed or cut off${why}.`,
        mend: 'Send each sequence whole, in one write: parameters, then intermediates, then a final byte or terminator.',
      };
    case 'incomplete':
      // A resize or a check may stand inside a sequence, which then goes on.
      if (step.offset + step.length < timeline.script.bytes.length) return null;
      if (timeline.script.bytes[step.offset] > 0xc2) {
        return {
          rule: 'invalid-utf8',
          message: `The stream ends inside the UTF-8 character ${bytes}.`,
          mend: 'Send the rest of the character; do not cut text at a count of bytes.',
        };
      }
      return {
        rule: 'cut-off',
        message: `The stream ends inside ${bytes}: the terminal will swallow what comes next.`,
        mend: 'Finish it with its final byte, or a string with \\e\\\\, and flush the output before exiting.',
      };
    default:
      if (PROBES.includes(step.bytes)) return null;
      return {
        rule: 'unknown-sequence',
        message: `${bytes} is an unknown sequence, which the terminal ignores.`,
        mend: 'Check it for a typing mistake, or send it only to terminals that are known to take it.',
      };
  }
}

function wrongInItself({ modes, control }: StepDescription, known: Set<string>): Fault | null {
  const unknown = modes.filter((id) => !known.has(id));
  // Asking about a mode is the right way to learn that it is unknown.
  if (unknown.length === 0 || control?.startsWith('DECRQM')) return null;
  const [id] = unknown;
  return {
    rule: 'unknown-mode',
    message: `Mode ${unknown.join(', ')} is unknown, and the terminal ignores it.`,
    mend: known.has(`?${id}`)
      ? `Mode ?${id} is private: it needs the question mark.`
      : `Check the number, or ask first with \\e[${id}$p.`,
  };
}

/** The last bytes of DECRC, SCORC, DECRST, XTRESTORE, the title's pop and the pen's. */
const RESTORE_FINALS = new Set([...'8ulrt}q'].map((final) => final.charCodeAt(0)));

function mayRestore(timeline: Timeline, step: number): boolean {
  const final = timeline.script.bytes[timeline.endOf(step) - 1];
  return RESTORE_FINALS.has(final) && timeline.kind(step) !== 'margins';
}

function unpairedRestore({ remark, bytes }: StepDescription): Fault | null {
  if (!remark?.includes('nothing was saved')) return null;
  return {
    rule: 'restore-without-save',
    message: `${excerpt(bytes)} is a restore with no save: ${remark}.`,
    mend: 'Send the matching save first, on the same screen (\\e7 for \\e8, \\e[?1049h for \\e[?1049l), or leave the restore out.',
  };
}
