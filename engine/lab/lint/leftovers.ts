import { machineOf, type Terminal } from '../../terminal/terminal.ts';
import { escapeBytes } from '../script/index.ts';
import { Memo, memoPoint } from '../timeline/memo.ts';
import { part, type Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { lastHits, type Watch } from '../timeline/watch.ts';
import { type Fault, type Finding, findingAt } from './finding.ts';
import { type Setting, SETTINGS } from './settings.ts';
import { endSequence, isLeft, mendOf, undo } from './undo.ts';

interface Leftover {
  setting: Setting;
  parts: string[];
  fault: Fault;
}

/** What differs from a fresh terminal and is not harmless. This writes to the terminal. */
function leftoversOf(terminal: Terminal): Leftover[] {
  const term = machineOf(terminal);
  const found: Leftover[] = [];
  // Each mend must begin with these bytes, or the terminal would ignore it.
  let opening = endSequence(terminal);
  const note = (setting: Setting): void => {
    const { rule, advice = '.' } = setting;
    const parts = setting.read(term);
    const bytes = escapeBytes(opening + mendOf(terminal, setting)).replace(/^ /, '\\x20');
    const mend = `Send ${bytes} before exiting${advice}`;
    found.push({ setting, parts, fault: { rule, message: setting.message(parts, term), mend } });
  };

  const [printer, vt52, level, ...others] = SETTINGS;
  if (isLeft(terminal, printer)) {
    note(printer);
    opening += undo(terminal, [printer]);
  }
  if (isLeft(terminal, vt52)) {
    note(vt52);
    // VT52 mode hides the pen and some modes, so leave it before reading them.
    terminal.write('\x1b<');
    opening += '\x1b<';
  } else {
    others.unshift(level);
  }
  others.filter((setting) => isLeft(terminal, setting) && !setting.quiet?.(term)).forEach(note);
  return found;
}

/** The last bytes of the commonest moves and erasures, which change no setting. */
const PLAIN_FINALS = new Set([...'ABCDGHJKXdf\r\n\b\t'].map((final) => final.charCodeAt(0)));
const TAB_SET_LENGTH = 2;

function mayChange(timeline: Timeline, step: number, { rule }: Setting): boolean {
  const kind = timeline.kind(step);
  if (kind === 'text') return false;
  if (kind === 'rendition') return rule === 'left-pen' || rule === 'left-stack';
  if (kind === 'charsets') return rule === 'left-charset';
  if (kind !== 'cursor' && kind !== 'erase') return true;
  const end = timeline.endOf(step);
  const final = timeline.script.bytes[end - 1];
  return (
    !PLAIN_FINALS.has(final) || (final >= 0x20 && end - timeline.endOf(step - 1) <= TAB_SET_LENGTH)
  );
}

/** Hits on a step after `floor` that sets any part of the leftover. */
function watchFor(timeline: Timeline, { setting, parts }: Leftover, floor: number): Watch {
  return {
    wants: (step) => step > floor && mayChange(timeline, step, setting),
    read: (terminal) => setting.read(machineOf(terminal)).join('\n'),
    hits(before, after) {
      if (before === after) return false;
      const had = before.split('\n');
      return after.split('\n').some((one) => parts.includes(one) && !had.includes(one));
    },
  };
}

const culprits = new Memo<number>();

/** What the script leaves behind for the next program, each with the step that set it. */
export function* findingLeftovers(timeline: Timeline): Task<Finding[]> {
  const { length } = timeline;
  const searches = leftoversOf(timeline.terminalAt(length)).map((leftover) => {
    const key = `${leftover.setting.id}\n${leftover.parts.join('\n')}`;
    const noted = culprits.recall(timeline, key);
    const floor = noted?.step ?? 0;
    const watch = watchFor(timeline, leftover, floor);
    return { fault: leftover.fault, key, floor, watch, step: noted?.value ?? length };
  });

  // One search backward from the end finds the steps of all the leftovers.
  const open = [...searches];
  for (let from = length; open.length > 0;) {
    const watches = open.map(({ watch }) => watch);
    const floor = Math.min(...open.map((search) => search.floor));
    const [hit] = yield* part(lastHits(timeline, from, watches, 1, floor), 1 - from / length, 1);
    if (!hit) break;
    from = open.splice(hit.watch, 1)[0].step = hit.step;
  }

  return searches.map(({ fault, key, step }) => {
    if (step <= memoPoint(timeline)) culprits.keep(timeline, key, memoPoint(timeline), step);
    return findingAt(timeline, step, fault);
  });
}
