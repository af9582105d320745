import { escapeBytes, type Position, type TextRange } from '../engine/lab/script/index.ts';
import { summarizeStep, type Timeline } from '../engine/lab/timeline/index.ts';
import { modeDocs, Terminal, type Grid, type TerminalState } from '../engine/terminal/index.ts';
import type { LabDocument, Target } from './document.ts';

/** Cells side by side in one row; one cell if `length` is left out. */
export interface CellRun {
  row: number;
  col: number;
  length?: number;
}

export interface ModeRow {
  id: string;
  name: string;
  on: boolean;
  /** What its present value does. */
  effect: string;
}

/** All that the panels show at one moment. */
export interface Frame {
  state: TerminalState;
  /** The terminal's initial state, so that the panels can leave out what has not changed. */
  initial: TerminalState;
  grid: Grid;
  /** The screen that is not shown. */
  hidden: Grid;
  /** Sent only while the user has scrolled back. */
  scrollback: Grid | null;
  /** The modes that are not as they start, and those that the last step changed. */
  modes: ModeRow[];
  /** What the last step changed. */
  changed: { cells: CellRun[]; fields: string[] };
  /** The fields from here on describe a script. A live program fills in only the replies. */
  position: Position | null;
  step: { number: number; range: TextRange; meaning: string } | null;
  /** The last step that changed which screen shows. */
  switchedAt: number | null;
  replies: { step: number; text: string }[];
}

const INITIAL = new Terminal({ cols: 1, rows: 1 }).state();
const MODES = modeDocs();
const REPLIES_SHOWN = 200;

export function frameOf(
  terminal: Terminal,
  { withScrollback = false, changed = { cells: [], fields: [] } as Frame['changed'] } = {},
): Frame {
  const state = terminal.state();
  const modes = MODES.filter(
    ({ id, initial }) =>
      id in state.modes && (state.modes[id] !== initial || changed.fields.includes(`mode:${id}`)),
  ).map(({ id, name, set, reset }) => {
    return { id, name, on: state.modes[id], effect: state.modes[id] ? set : reset };
  });
  return {
    state,
    initial: INITIAL,
    grid: terminal.grid(),
    hidden: terminal.grid(state.altScreen ? 'primary' : 'alt'),
    scrollback: withScrollback ? terminal.grid('scrollback') : null,
    modes,
    changed,
    position: null,
    step: null,
    switchedAt: null,
    replies: [],
  };
}

export function frameAt(document: LabDocument, target: Target, withScrollback: boolean): Frame {
  const { timeline } = document;
  const wanted = document.positionOf(target);
  const step = timeline.stepAt(wanted);
  const cutsStep = timeline.endOf(step) > wanted.offset;
  const last = step === 0 ? null : summarizeStep(timeline, step);
  const changed = cutsStep ? undefined : last?.changed;
  const finished = cutsStep ? step - 1 : step;
  return {
    ...frameOf(timeline.terminalAt(cutsStep ? wanted : step), { withScrollback, changed }),
    position: cutsStep ? wanted : timeline.positionOf(step),
    step: last ? { number: step, range: document.rangeOf(step), meaning: last.meaning } : null,
    switchedAt: timeline.lastSwitch(finished),
    replies: repliesUpTo(timeline, finished),
  };
}

export function repliesUpTo(timeline: Timeline, step: number): Frame['replies'] {
  return timeline
    .replies(step)
    .slice(-REPLIES_SHOWN)
    .map((reply) => ({ step: reply.step, text: escapeBytes(reply.bytes) }));
}
