import { modeDocs } from '../../terminal/index.ts';
import { excerpt } from '../script/index.ts';
import { type AsInput, stepAsInput } from '../timeline/as-input.ts';
import { describeLast, replayer, type StepDescription } from '../timeline/describe.ts';
import { cachedByBytes, Memo, memoPoint } from '../timeline/memo.ts';
import type { Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { countFault, type Fault, type Finding, findingAt, type Tally } from './finding.ts';

const STEPS_PER_TURN = 1024;

/**
 * Programs send these on purpose, and they do no harm where unknown: vim's two probes, terminfo's
 * "show the cursor" for screen, tmux and Linux, and the exit from VT52 mode in its VT100 reset.
 */
const HARMLESS = /^\\e(Pzz\\e\\\\|\[0%m|\[34[hl]|\[\?\d+c|<)$/;
/** Matches the terminal's remark when it skips a part of a known sequence. */
const SKIPPED = /\bunknown\b|does not know/;

const earlier = new Memo<Record<string, Tally>>();

/** Finds the steps that are wrong in themselves. A repeated fault is one finding. */
export function* findingFaultySteps(timeline: Timeline): Task<Finding[]> {
  const replay = replayer(timeline);
  const describe = (step: number): StepDescription => describeLast(timeline, replay(step));
  const faultInParameters = cachedByBytes(timeline, (step) =>
    SKIPPED.test(replay(step).terminal.describeStep().remark ?? '')
      ? unknownPart(describe(step))
      : null,
  );
  /** A key is unknown as output, or restores the cursor, but that is not what is wrong with it. */
  const judge = (step: number, rule: (step: StepDescription) => Fault | null): Fault | null => {
    const described = describe(step);
    const fault = rule(described);
    const input = fault && stepAsInput(described, timeline.script.bytes, described);
    return input ? inputAsOutput(input) : fault;
  };
  const faultInSyntax = (step: number): Fault | null =>
    judge(step, (described) => wrongSyntax(described, timeline));
  const sameFault = cachedByBytes(timeline, faultInSyntax);

  const saved = earlier.recall(timeline, 'faults');
  const tallies = structuredClone(saved?.value) ?? {};
  const note = (step: number, fault: Fault | null): void => {
    if (!fault) return;
    countFault((tallies[fault.rule] ??= new Map()), fault.message, step, (isRest) =>
      findingAt(
        timeline,
        step,
        isRest ? { ...fault, message: `More of this kind (${fault.rule}).` } : fault,
      ),
    );
  };

  const keepAt = memoPoint(timeline);
  for (let step = (saved?.step ?? 0) + 1; step <= timeline.length; step++) {
    if (step - 1 === keepAt) earlier.keep(timeline, 'faults', step - 1, structuredClone(tallies));
    if (step % STEPS_PER_TURN === 0) yield step / timeline.length;
    const kind = timeline.kind(step);
    if (kind === 'text' || kind === 'resize') continue;
    if (kind === 'unknown') note(step, (isCut(timeline, step) ? faultInSyntax : sameFault)(step));
    // The other faults are all read from the terminal's remark.
    if (!timeline.hasRemark(step)) continue;
    // Asking is the right way to learn what a terminal does not know.
    if (kind !== 'unknown' && kind !== 'reports') note(step, faultInParameters(step));
    if (mayRestore(timeline, step)) note(step, judge(step, unpairedRestore));
  }
  return Object.values(tallies).flatMap((tally) => [...tally.values()]);
}

export function inputAsOutput({ bytes, description }: AsInput): Fault {
  return {
    rule: 'input-as-output',
    message: `${excerpt(bytes, 48)} makes no sense as output. A terminal sends it to a program: ${description}.`,
    mend: 'To note it in a script, write it as @input. The Keys view and vtlab keys tell more.',
  };
}

/** An event or the script's end may have cut this step short, so its verdict cannot be cached. */
function isCut(timeline: Timeline, step: number): boolean {
  return timeline.hasEventsAround(step) || step === timeline.length;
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
        message: `${bytes} is malformed${why}.`,
        mend: 'Send each sequence whole, in one write: parameters, then intermediates, then a final byte or terminator.',
      };
    case 'incomplete':
      return unfinished(step, timeline.script.bytes);
    default:
      if (HARMLESS.test(step.bytes)) return null;
      return {
        rule: 'unknown-sequence',
        message: `${bytes} is an unknown sequence, which the terminal ignores.`,
        mend: 'Check it for a typing mistake, or send it only to terminals that are known to take it.',
      };
  }
}

/** It is no fault if an event interrupts a sequence or a character that then continues. */
function unfinished(step: StepDescription, all: Uint8Array): Fault | null {
  const next: number | undefined = all[step.offset + step.length];
  const bytes = excerpt(step.bytes, 48);
  if (step.name === 'Unfinished character') {
    if (next >= 0x80 && next < 0xc0) return null;
    return {
      rule: 'invalid-utf8',
      message: `${bytes} is a UTF-8 character without its end.`,
      mend: 'Send the rest of the character; do not cut text at a count of bytes.',
    };
  }
  if (next !== undefined) return null;
  return {
    rule: 'cut-off',
    message: `The stream ends inside ${bytes}: the terminal will swallow what comes next.`,
    mend: 'Finish it with its final byte, or a string with \\e\\\\, and flush the output before exiting.',
  };
}

function unknownPart({ bytes, modes, remark }: StepDescription): Fault | null {
  if (HARMLESS.test(bytes)) return null;
  const known = new Set(modeDocs().map(({ id }) => id));
  const unknown = modes.filter((id) => !known.has(id));
  const meantPrivate = unknown.find((id) => known.has(`?${id}`));
  // Programs reset modes to be safe, and where a mode is unknown it is off already.
  if (modes.length > 0 && bytes.endsWith('l') && !meantPrivate) return null;
  if (unknown.length === 0) {
    return {
      rule: 'unknown-parameter',
      message: `In ${excerpt(bytes, 48)}, ${remark}.`,
      mend: 'Check its parameters against the reference.',
    };
  }
  return {
    rule: 'unknown-mode',
    message: `Mode ${unknown.join(', ')} is unknown, and the terminal ignores it.`,
    mend: meantPrivate
      ? `Mode ?${meantPrivate} is private: it needs the question mark.`
      : `Check the number, or ask first with \\e[${unknown[0]}$p.`,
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
