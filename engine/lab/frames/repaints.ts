// A program's repaints, with what lint needs to know of each. They are its frames, but for two things:
// writes that a PTY cut apart are joined again, and a clear begins a new one even within a write.
import type { Machine } from '../../terminal/machine.ts';
import { machineOf, type Terminal } from '../../terminal/terminal.ts';
import { standsAt, toUtf8 } from '../script/encoding.ts';
import type { Script } from '../script/script.ts';
import type { StepKind } from '../timeline/step-index.ts';
import type { Stepper } from '../timeline/stepper.ts';
import type { Task } from '../timeline/task.ts';
import { cutting, type Span, type Watcher } from './cut.ts';
import { type Counts, Meter } from './frames.ts';
import { type Comparison, inkOf, keptRowsOf } from './sample.ts';

/** Each of these is the first step at which it happened, or 0. */
interface Acts {
  /** The screen, or several of its rows at once, lost their text. */
  erases: number;
  wipesScrollback: number;
  /** The cursor went up, or the screen was cleared. */
  goesBack: number;
  firstJump: number;
  /** How often the visible cursor moved to text that does not follow the last. */
  jumps: number;
  /** How many rows that had text were erased before anything was printed. */
  erasedRows: number;
  hasPrompt: boolean;
}

export interface Repaint
  extends Pick<Span, 'step' | 'synchronized'>, Pick<Counts, 'written' | 'cleared'> {
  acts: Acts;
  /** The screens before and after. Call it only while this repaint is being reported. */
  compare: () => Comparison;
  isUnended: boolean;
  /** Whether a resize or Ctrl+L asked for it. */
  isAskedFor: boolean;
  /** Whether it ends as an editor's or a pager's does: the cursor visible, the cursor keys in application mode. */
  awaitsKey: boolean;
  /** Whether it awaits a key, and most rows are new. */
  turnsPage: boolean;
  /** The characters on the screen before and after, and the rows that have some after. */
  inkBefore: number;
  ink: number;
  inkRows: number;
  /** Of the rows with text that it pushed into the scrollback: how many, and how many an earlier repaint had pushed. */
  pushed: number;
  copies: number;
}

/** A PTY hands over at least this much at a time of a longer write, and the rest follows at once. */
const FULL_READ = { bytes: 1000, ms: 10 };
const SEVERAL_ROWS = 3;
const FORM_FEED = 0x0c;
/** A shell turns bracketed paste on at each prompt. */
const PASTE_ON = toUtf8('?2004h');
const SYNCHRONIZED = toUtf8('2026');

const noActs = (): Acts => ({
  erases: 0,
  wipesScrollback: 0,
  goesBack: 0,
  firstJump: 0,
  jumps: 0,
  erasedRows: 0,
  hasPrompt: false,
});

export function* findingRepaints(script: Script, found: (repaint: Repaint) => void): Task<void> {
  yield* cutting(script, (terminal) => new RepaintWatcher(script, terminal, found));
}

/** False for one write that has no clear and no synchronized update, which is a single repaint. */
export function mayRepaint({ bytes, events }: Script): boolean {
  if (events.length > 0) return true;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === SYNCHRONIZED[0] && standsAt(bytes, at, SYNCHRONIZED)) return true;
    if (byte !== 0x1b) continue;
    if (bytes[at + 1] === 0x63 || bytes[at + 2] === 0x4a || bytes[at + 3] === 0x4a) return true;
  }
  return false;
}

class RepaintWatcher implements Watcher {
  private readonly term: Readonly<Machine>;
  private readonly meter: Meter;
  private readonly compare = (): Comparison => this.meter.compare();
  private acts = noActs();
  private writeStart = 0;
  private lastRow = 0;
  private lastCol = 0;
  private hasMoved = false;
  /** Whether the cursor has been visible since the last text. */
  private wasShown = true;
  private clears = 0;
  private firstErasure = 0;
  private isResized = false;
  private lastPushed = new Set<string>();
  /** Where the user pressed Ctrl+L, the last first. */
  private readonly redrawKeys: number[];

  constructor(
    private readonly script: Script,
    private readonly terminal: Terminal,
    private readonly found: (repaint: Repaint) => void,
  ) {
    this.term = machineOf(terminal);
    this.meter = new Meter(this.term);
    const keys = script.events.filter(
      (event) => event.type === 'input' && event.bytes.includes(FORM_FEED),
    );
    this.redrawKeys = keys.map(({ offset }) => offset).reverse();
  }

  endsBefore(offset: number, pause: number | null): boolean {
    if (pause !== null) {
      const wasCut = offset - this.writeStart >= FULL_READ.bytes && pause <= FULL_READ.ms;
      this.writeStart = offset;
      // What only erases belongs with the drawing that follows it.
      const isUnfinished = this.meter.written === 0 && this.acts.erases > 0;
      if (!wasCut && !isUnfinished) return true;
    }
    return this.script.bytes[offset] === 0x1b && this.meter.written > 0 && this.clearsAt(offset);
  }

  /** Whether the bytes here are ED 2, ED 3, RIS, or ED from the corner. */
  private clearsAt(offset: number): boolean {
    const { bytes } = this.script;
    if (bytes[offset + 1] !== 0x5b) return bytes[offset + 1] === 0x63;
    const isHome = this.term.row === 0 && this.term.col === 0;
    if (bytes[offset + 2] === 0x4a) return isHome;
    return (
      bytes[offset + 3] === 0x4a &&
      (bytes[offset + 2] === 0x30 ? isHome : bytes[offset + 2] !== 0x31)
    );
  }

  afterStep(kind: StepKind, { step, offset }: Stepper): void {
    const { term, acts } = this;
    if (kind === 'text') return this.noteText(step);
    if (this.script.bytes[offset - 2] === 0x1b && this.script.bytes[offset - 1] === 0x4d) {
      // A pager scrolls back with RI, and fills each new row where the cursor already is.
      this.hasMoved = false;
      if (term.row < term.rowBefore) acts.goesBack ||= step;
    } else if (kind === 'cursor') {
      if (term.row < term.rowBefore) acts.goesBack ||= step;
      this.hasMoved ||= this.script.bytes[offset - 1] >= 0x20;
    } else if (kind === 'erase' || kind === 'device') {
      this.noteErasure(kind, step, offset);
    } else if (kind === 'modes' || kind === 'osc') {
      this.wasShown ||= this.terminal.mode('?25');
      acts.hasPrompt ||=
        standsAt(this.script.bytes, offset - PASTE_ON.length, PASTE_ON) || term.line.marks !== null;
    }
  }

  private noteText(step: number): void {
    const { term, acts } = this;
    const { rowBefore: row, colBefore: col } = term;
    const follows =
      row === this.lastRow ? col >= this.lastCol : row === this.lastRow + 1 && col === 0;
    this.wasShown = this.terminal.mode('?25');
    if (this.hasMoved && !follows && this.wasShown) {
      acts.firstJump ||= step - 1;
      acts.jumps++;
    }
    [this.lastRow, this.lastCol, this.hasMoved] = [term.row, term.col, false];
  }

  private noteErasure(kind: StepKind, step: number, end: number): void {
    const { term, acts, meter } = this;
    const { bytes } = this.script;
    const isWhole = term.wholeErasures > this.clears;
    this.clears = term.wholeErasures;
    const isEd3 = bytes[end - 1] === 0x4a && bytes[end - 2] === 0x33;
    if (isEd3 || (kind === 'device' && isWhole)) acts.wipesScrollback ||= step;
    if (kind === 'erase') meter.noteErasure();
    if (isWhole) acts.goesBack ||= step;
    if (acts.erases > 0 || (meter.written > 0 && !isWhole)) return;
    const lost = term.lines.filter(
      (line, row) => meter.after[row]?.ink > 0 && line.textEnd() === 0,
    );
    if (lost.length > acts.erasedRows) this.firstErasure ||= step;
    acts.erasedRows = lost.length;
    if (isWhole || lost.length >= SEVERAL_ROWS) acts.erases = this.firstErasure || step;
  }

  endFrame(span: Span, isUnended: boolean): void {
    const { meter, acts } = this;
    const counts = meter.read();
    const draws = counts.written > 0;
    let isAskedFor = this.isResized;
    while (draws && this.redrawKeys.at(-1)! < span.offset + span.length)
      isAskedFor = this.redrawKeys.pop() !== undefined;
    this.isResized &&= !draws;
    this.acts = noActs();
    this.firstErasure = 0;
    if (acts.wipesScrollback) this.lastPushed.clear();
    const awaitsKey = this.wasShown && this.terminal.mode('?1');
    const inkRows = meter.after.reduce((count, { ink }) => count + Math.sign(ink), 0);
    const { pushed, copies } = this.countCopies(counts.scrolled, acts.goesBack > 0);
    this.found({
      step: span.step,
      synchronized: span.synchronized,
      written: counts.written,
      cleared: counts.cleared,
      acts,
      compare: this.compare,
      isUnended,
      isAskedFor,
      awaitsKey,
      turnsPage: awaitsKey && keptRowsOf(meter.before, meter.after) * 2 < inkRows,
      inkBefore: inkOf(meter.before),
      ink: inkOf(meter.after),
      inkRows,
      pushed,
      copies,
    });
  }

  /** Only what was drawn over an earlier frame is a copy: a log may well say the same twice. */
  private countCopies(scrolled: number, goesBack: boolean): Pick<Repaint, 'pushed' | 'copies'> {
    const { scrollback, rows } = this.term;
    const count = Math.min(scrolled, scrollback.length, goesBack ? 4 * rows : 0);
    if (count === 0) return { pushed: 0, copies: 0 };
    const texts = Array.from({ length: count }, (_, n) =>
      scrollback.at(scrollback.length - 1 - n).text(),
    ).filter(Boolean);
    const copies = texts.filter((text) => this.lastPushed.has(text)).length;
    if (texts.length > 0) this.lastPushed = new Set(texts);
    return { pushed: texts.length, copies };
  }

  afterResize(): void {
    this.meter.restart();
    this.isResized = true;
  }
}
