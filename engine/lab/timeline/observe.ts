import { type Grid, styleToSgr, type TerminalState } from '../../terminal/index.ts';
import { type CellChanges, cellChanges } from './cell-changes.ts';
import { type FieldChange, stateChanges } from './state-changes.ts';
import type { StepKind } from './step-index.ts';
import type { Stepper } from './stepper.ts';
import type { Timeline } from './timeline.ts';

export interface Effects {
  cells: CellChanges;
  fields: FieldChange[];
  /** The state after the step, to pass to the next call. Its `lines` may be out of date. */
  after: TerminalState;
}

const NEVER_TOUCH_CELLS: StepKind[] = ['rendition', 'charsets', 'reports', 'margins'];
/** A resize can bring rows back from the scrollback, which is otherwise not worth tagging. */
const MAY_RESIZE: StepKind[] = ['resize', 'device'];
const PLAIN_MOVES = new Set([...'\rABCDGHd'].map((final) => final.charCodeAt(0)));

/**
 * Takes the next step and returns what it changed. Most steps only set the pen, move the cursor or
 * print within a row. For those, it saves time by not reading the rest of the state.
 */
export function observeStep(timeline: Timeline, stepper: Stepper, state: TerminalState): Effects {
  const { terminal } = stepper;
  const step = stepper.step + 1;
  // A step that first finishes a character or a sequence may do more than its kind says.
  const kind = terminal.parserState === 'ground' ? timeline.kind(step) : 'unknown';
  const bytes = timeline.bytesOf(step);
  const switches = timeline.lastSwitch(step) === step;
  const onlyMoves = kind === 'cursor' && isPlainMove(bytes);

  // Copy the screen that will be active after the step, to compare with.
  let before: Grid | null = null;
  if (!onlyMoves && !NEVER_TOUCH_CELLS.includes(kind)) {
    before = terminal.grid(terminal.altScreen === switches ? 'primary' : 'alt');
    terminal.tagCells({ scrollback: switches || MAY_RESIZE.includes(timeline.kind(step)) });
  }
  const inRow = kind === 'text' && before !== null && fitsInRow(bytes, state, before);
  stepper.next();

  const small = onlyMoves || inRow || kind === 'rendition';
  const pen = terminal.pen();
  const after = small
    ? { ...state, cursor: terminal.cursor(), pen, sgr: styleToSgr(pen) }
    : terminal.state();
  const onlyRow = inRow ? state.cursor.row : undefined;
  return {
    cells: before ? cellChanges(before, terminal, onlyRow) : { runs: [], phrases: [] },
    fields: stateChanges(state, after, small),
    after,
  };
}

/** CR, or a CSI that places the cursor. */
function isPlainMove(bytes: Uint8Array): boolean {
  const final = bytes[bytes.length - 1];
  return PLAIN_MOVES.has(final) && (final === 0x0d ? bytes.length === 1 : bytes[1] === 0x5b);
}

/**
 * Whether this text certainly stays within the cursor's row. No character takes more cells than
 * bytes. The first must be ASCII, because any other may combine with the cell before it.
 */
function fitsInRow(bytes: Uint8Array, { cursor, margins }: TerminalState, grid: Grid): boolean {
  return (
    bytes[0] >= 0x20 &&
    bytes[0] < 0x7f &&
    cursor.col + bytes.length < margins.right &&
    !cursor.pendingWrap &&
    grid.lineSizes[cursor.row - 1] === 'single'
  );
}
