// What each frame of a script costs, and what it changes.
import type { Machine } from '../../terminal/machine.ts';
import { machineOf } from '../../terminal/terminal.ts';
import type { Script } from '../script/script.ts';
import { finish, type Task } from '../timeline/task.ts';
import { cutting, type Span } from './cut.ts';
import { compareSamples, type Comparison, type Sample, Sampler } from './sample.ts';

export interface Counts {
  /** The cells that were printed. */
  written: number;
  /** The cells of the screen that end up other than they began. */
  changed: number;
  /** Whether the whole screen was erased. */
  cleared: boolean;
  /** The rows that went into the scrollback. */
  scrolled: number;
}

export type Frame = Span & Counts;

export interface Frames {
  frames: Frame[];
  /** How many frames there are, are synchronized and cleared the screen, and the sums of the rest. */
  summary: Record<'frames' | 'synchronized' | keyof Counts, number>;
}

/** Counts from one cut to the next. */
export class Meter {
  before: Sample;
  after: Sample;
  private compared: Comparison | null = null;
  private readonly sampler = new Sampler();
  private start = { printed: 0, added: 0, clears: 0 };
  private isEmptied = false;

  constructor(private readonly term: Readonly<Machine>) {
    this.before = this.after = this.sampler.sample(term.lines);
  }

  get written(): number {
    return this.term.cellsPrinted - this.start.printed;
  }

  /** Call it after each erasure, since some programs clear the screen a row at a time. */
  noteErasure(): void {
    if (this.isEmptied || this.term.lines.some((line) => line.textEnd() > 0)) return;
    this.isEmptied = this.after.filter(({ ink }) => ink > 0).length > 1;
  }

  /** Ends a frame. Its screens are then `before` and `after`. */
  read(): Omit<Counts, 'changed'> {
    const { term, start, written } = this;
    const cleared = this.isEmptied || term.wholeErasures > start.clears;
    const scrolled = term.scrollback.added - start.added;
    this.before = this.after;
    this.compared = null;
    this.restart();
    return { written, cleared, scrolled };
  }

  /** Of the frame that has just ended. It is made on request, since a scroll changes every row. */
  compare(): Comparison {
    return (this.compared ??= compareSamples(this.before, this.after));
  }

  restart(): void {
    const { term } = this;
    this.after = this.sampler.sample(term.lines);
    this.start = {
      printed: term.cellsPrinted,
      added: term.scrollback.added,
      clears: term.wholeErasures,
    };
    this.isEmptied = false;
  }
}

/** A frame is a bracket of mode 2026, or else what lies between two writes or pauses. */
export function framesOf(script: Script): Frames {
  return finish(findingFrames(script));
}

export function* findingFrames(script: Script): Task<Frames> {
  const frames: Frame[] = [];
  yield* cutting(script, (terminal) => {
    const meter = new Meter(machineOf(terminal));
    return {
      endsBefore: (_, pause) => pause !== null,
      afterStep: (kind) => void (kind === 'erase' && meter.noteErasure()),
      endFrame({ offset, length, step, lastStep, synchronized }) {
        const { written, cleared, scrolled } = meter.read();
        const { changed } = meter.compare();
        // Spreading the two would take longer than all the rest.
        // prettier-ignore
        frames.push({
          offset, length, step, lastStep, synchronized, written, changed, cleared, scrolled,
        });
      },
      afterResize: () => meter.restart(),
    };
  });
  const sum = (field: 'synchronized' | keyof Counts): number =>
    frames.reduce((total, frame) => total + Number(frame[field]), 0);
  return {
    frames,
    summary: {
      ...{ frames: frames.length, synchronized: sum('synchronized'), cleared: sum('cleared') },
      ...{ written: sum('written'), changed: sum('changed'), scrolled: sum('scrolled') },
    },
  };
}
