import { machineOf } from '../../terminal/index.ts';
import type { Machine } from '../../terminal/machine.ts';
import { type CellChanges, CellWatcher } from './cell-changes.ts';
import { type FieldChange, type Reach, StateWatcher } from './state-changes.ts';
import type { StepKind } from './step-index.ts';
import { opensText, type Stepper } from './stepper.ts';
import type { Timeline } from './timeline.ts';

export interface Effects {
  cells: CellChanges;
  fields: FieldChange[];
}

const NEVER_TOUCH_CELLS: StepKind[] = ['rendition', 'charsets', 'reports', 'margins'];
/** A resize can bring rows back from the scrollback, which is otherwise not worth tagging. */
const MAY_RESIZE: StepKind[] = ['resize', 'device'];
const finals = (text: string): number[] => [...text].map((final) => final.charCodeAt(0));
const PLAIN_MOVES = finals('ABCDGHd');
const PLAIN_ERASURES = finals('JKX');
const CR = 0x0d;

/**
 * Takes steps and says what each changed. Most steps only set the pen, move the cursor or print
 * within a row. For those, it saves time by not reading the rest of the state.
 */
export class Observer {
  private readonly term: Readonly<Machine>;
  private readonly state: StateWatcher;
  /** It lasts until the screen is switched or resized. */
  private cells: CellWatcher | null = null;

  constructor(
    private readonly timeline: Timeline,
    readonly stepper: Stepper,
  ) {
    this.term = machineOf(stepper.terminal);
    this.state = new StateWatcher(this.term);
  }

  next(): Effects {
    const { timeline, stepper, term } = this;
    const { bytes } = timeline.script;
    const step = stepper.step + 1;
    // A step that first finishes a character or a sequence may do more than its kind says.
    const kind = stepper.terminal.parserState === 'ground' ? timeline.kind(step) : 'unknown';
    const from = stepper.offset;
    const to = timeline.endOf(step);
    // The final byte of a CSI, or else 0; and likewise a C0 control.
    const final = to - from > 2 && bytes[from + 1] === 0x5b ? bytes[to - 1] : 0;
    const control = to - from === 1 && bytes[from] < 0x20 ? bytes[from] : 0;
    const onlyMoves = kind === 'cursor' && (control === CR || PLAIN_MOVES.includes(final));

    const cells = onlyMoves || NEVER_TOUCH_CELLS.includes(kind) ? null : this.watchCells(step);
    const onlyRow =
      kind === 'text' && fitsInRow(bytes[from], to - from, term) ? term.row : undefined;
    stepper.next();

    const keepsSettings =
      onlyMoves ||
      (kind === 'text' && opensText(bytes, from)) ||
      (kind === 'cursor' && control !== 0) ||
      (kind === 'erase' && PLAIN_ERASURES.includes(final));
    const reach: Reach = kind === 'rendition' ? 'pen' : keepsSettings ? 'place' : 'all';
    return {
      cells: cells?.changes(onlyRow) ?? { runs: [], phrases: [] },
      fields: this.state.changes(reach),
    };
  }

  /** Watches the screen that will be shown after the step. */
  private watchCells(step: number): CellWatcher {
    const { timeline, term } = this;
    const { terminal } = this.stepper;
    const switches = timeline.lastSwitch(step) === step;
    const resizes = timeline.changesSize(step);
    const screen = term.onAlt === switches ? 'primary' : 'alt';
    if (!switches && !resizes) {
      this.cells?.catchUp();
      return (this.cells ??= new CellWatcher(terminal, screen, false));
    }
    this.cells = null;
    // The primary screen may have missed a resize while it was hidden.
    const isBehind = term.primary.length !== term.rows || term.primary[0].cols !== term.cols;
    const scrollback = switches ? resizes || isBehind : MAY_RESIZE.includes(timeline.kind(step));
    return new CellWatcher(terminal, screen, scrollback);
  }
}

/**
 * Whether this text certainly stays within the cursor's row. No character takes more cells than
 * bytes. The first must be ASCII, because any other may combine with the cell before it.
 */
function fitsInRow(first: number, length: number, term: Readonly<Machine>): boolean {
  return (
    first >= 0x20 &&
    first < 0x7f &&
    term.col + length < term.right &&
    !(term.pendingWrap && term.modes.autowrap) &&
    term.line.size === 'single'
  );
}
