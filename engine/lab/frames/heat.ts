// Which cells are drawn again for nothing.
import { machineOf } from '../../terminal/terminal.ts';
import type { Size } from '../../terminal/types.ts';
import type { Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import type { Span } from './cut.ts';
import { Sampler } from './sample.ts';

export interface Heat extends Size {
  /** For each cell, row by row: in how many of the frames it was given the character that it had. */
  counts: Uint16Array;
  /** How many frames were counted: those since the size last changed. */
  frames: number;
}

type Steps = Pick<Span, 'step' | 'lastStep'>;

const STEPS_A_SLICE = 1 << 12;

/** It plays the frames again, so give it only the last few hundred. */
export function* findingHeat(timeline: Timeline, frames: readonly Steps[]): Task<Heat> {
  const stepper = timeline.stepperAt((frames[0]?.step ?? 1) - 1);
  const { terminal } = stepper;
  const term = machineOf(terminal);
  const sampler = new Sampler();
  const cold = ({ cols, rows }: Size): Heat => ({
    cols,
    rows,
    counts: new Uint16Array(cols * rows),
    frames: 0,
  });
  let heat = cold(terminal);
  for (const [index, { step, lastStep }] of frames.entries()) {
    stepper.advanceTo(step - 1);
    const before = sampler.sample(term.lines);
    terminal.tagCells({ scrollback: false });
    for (let upTo = step; upTo <= lastStep; upTo += STEPS_A_SLICE) {
      stepper.advanceTo(upTo);
      yield index / frames.length;
    }
    stepper.advanceTo(lastStep);
    if (term.cols !== heat.cols || term.rows !== heat.rows) heat = cold(terminal);
    heat.frames++;
    sampler.sample(term.lines).forEach(({ cells }, row) => {
      const { tags } = term.lines[row];
      cells.forEach((cell, col) => {
        if (cell & 1 && !tags?.[col] && cell === before[row]?.cells[col])
          heat.counts[row * heat.cols + col]++;
      });
    });
  }
  return heat;
}
