import { modeDocs, styleToSgr, type Terminal } from '../../terminal/index.ts';
import { excerpt } from '../script/index.ts';
import { Memo, memoPoint } from '../timeline/memo.ts';
import { STEP_KINDS, type StepKind } from '../timeline/step-index.ts';
import { part, type Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { lastHits, ofKinds, type Watch } from '../timeline/watch.ts';
import { type Fault, type Finding, findingAt, type LintRule } from './finding.ts';

// Bracketed paste and the application keys are not here: a shell at its prompt leaves them on.

const ALL_BUT_TEXT = STEP_KINDS.filter((kind) => kind !== 'text');

interface Leftover {
  /** What the terminal holds, or '' if that is as it should be. */
  read(terminal: Terminal): string;
  /** The kinds of step that can cause it, where reading is too slow to do after all of them. */
  kinds?: StepKind[];
  fault(value: string): Fault;
}

function leftMode(id: string, rule: LintRule, harm: string): Leftover {
  const { name, initial } = modeDocs().find((mode) => mode.id === id)!;
  return {
    kinds: ['modes', 'screens', 'device'],
    read: (terminal) => (terminal.mode(id) === initial ? '' : 'left'),
    fault: () => ({
      rule,
      message: `Mode ${id} (${name}) is left ${initial ? 'reset' : 'set'}: ${harm}.`,
      mend: `Send \\e[${id}${initial ? 'h' : 'l'} before exiting.`,
    }),
  };
}

function leftovers(): Leftover[] {
  return [
    {
      kinds: ['modes', 'screens', 'device'],
      read: (terminal) => (terminal.altScreen ? String(terminal.state().altMode ?? 1049) : ''),
      fault: (mode) => ({
        rule: 'left-alt-screen',
        message:
          'The alternate screen is still shown at the end: the shell has no scrollback there.',
        mend: `Send \\e[?${mode}l before exiting, on errors and signals too.`,
      }),
    },
    leftMode('?25', 'left-cursor-hidden', 'the cursor stays hidden'),
    {
      kinds: ['margins', 'modes', 'screens', 'device'],
      read(terminal: Terminal): string {
        const { top, bottom } = terminal.state().margins;
        return top === 1 && bottom === terminal.rows ? '' : `${top} to ${bottom}`;
      },
      fault: (rows) => ({
        rule: 'left-margins',
        message: `The scroll region is left at rows ${rows}: later output scrolls only there.`,
        mend: 'Send \\e[r before exiting. It moves the cursor home, so place the cursor after it.',
      }),
    },
    {
      kinds: ['margins', 'modes', 'screens', 'device'],
      read(terminal: Terminal): string {
        if (!terminal.mode('?69')) return '';
        const { left, right } = terminal.state().margins;
        return left === 1 && right === terminal.cols ? '' : `${left} to ${right}`;
      },
      fault: (cols) => ({
        rule: 'left-margins',
        message: `The side margins are left at columns ${cols}: later output wraps between them.`,
        mend: 'Send \\e[?69l before exiting.',
      }),
    },
    ...['?9', '?1000', '?1001', '?1002', '?1003'].map((id) =>
      leftMode(id, 'left-mouse', 'the mouse will type reports into the shell'),
    ),
    ...['?1005', '?1006', '?1015', '?1016'].map((id) =>
      leftMode(
        id,
        'left-mouse',
        'the next program gets mouse reports in a form it did not ask for',
      ),
    ),
    {
      read(terminal: Terminal): string {
        const sgr = styleToSgr(terminal.pen());
        return sgr === '0' ? '' : sgr;
      },
      fault: (sgr) => ({
        rule: 'left-pen',
        message: `The pen is left at SGR ${sgr}: whatever is printed next takes that style.`,
        mend: 'Send \\e[m after the styled text.',
      }),
    },
    {
      read: (terminal) => terminal.pen().link?.uri ?? '',
      fault: (uri) => ({
        rule: 'left-link',
        message: `The hyperlink to ${excerpt(uri)} is left open: all later text belongs to it.`,
        mend: "Send \\e]8;;\\e\\\\ after the link's text.",
      }),
    },
    leftMode(
      '?2026',
      'left-synchronized-update',
      'the screen is frozen until the terminal gives up waiting',
    ),
    {
      kinds: ['charsets', 'device'],
      read(terminal: Terminal): string {
        const { sets, left } = terminal.state().charsets;
        return /ascii/i.test(sets[left]) ? '' : sets[left];
      },
      fault: (set) => ({
        rule: 'left-charset',
        message: `The character set "${set}" is left in use: later letters print as other glyphs.`,
        mend: 'Send \\e(B and \\x0f (SI) after drawing.',
      }),
    },
    {
      kinds: ['modes', 'device', 'reports'],
      read: (terminal) => String(terminal.state().keyboard.kittyFlags || ''),
      fault: (flags) => ({
        rule: 'left-keyboard',
        message: `The kitty keyboard flags are left at ${flags}: keys reach the shell as sequences.`,
        mend: 'Pop them with \\e[<u before exiting, on the screen where they were pushed.',
      }),
    },
    leftMode('?1004', 'left-mode', 'each change of focus will type a report into the shell'),
    leftMode('?7', 'left-mode', 'long lines pile up in the last column'),
    leftMode('?6', 'left-mode', 'the cursor is placed relative to the margins'),
    leftMode('?5', 'left-mode', 'the whole screen stays in reverse video'),
    leftMode('4', 'left-mode', 'later text pushes the rest of its row aside'),
  ];
}

const culprits = new Memo<number>();

/** What the script leaves behind for the next program, each with the step that set it. */
export function* findingLeftovers(timeline: Timeline): Task<Finding[]> {
  const { length } = timeline;
  const end = timeline.terminalAt(length);
  const left = leftovers().filter(({ read }) => read(end) !== '');
  const findings: Finding[] = [];
  for (const [index, { read, kinds = ALL_BUT_TEXT, fault }] of left.entries()) {
    const found = fault(read(end));
    const noted = culprits.recall(timeline, found.message);
    const watch: Watch = { wants: ofKinds(timeline, ...kinds), read };
    const search = lastHits(timeline, length, [watch], 1, noted?.step);
    const [hit] = yield* part(search, index / left.length, (index + 1) / left.length);
    const step = hit?.step ?? noted?.value ?? length;
    if (step <= memoPoint(timeline))
      culprits.keep(timeline, found.message, memoPoint(timeline), step);
    findings.push(findingAt(timeline, step, found));
  }
  return findings;
}
