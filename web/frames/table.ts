// Questions to the table of frames. Frames are numbered from 1, and 0 is the blank start.
import { firstIndex } from '../../engine/light.ts';
import type { FrameTable } from '../../worker/frames-packed.ts';
import { counted, formatCount } from '../ui/count.ts';

/** One bar of the lane. Where frames must share it, its marks show what any of them did. */
export interface Bar {
  /** The frame that a click goes to: one that clears, or else scrolls, or else writes the most. */
  frame: number;
  written: number;
  changed: number;
  scrolled: number;
  cleared: boolean;
  synchronized: 'all' | 'some' | 'none';
}

/** The last frame that has begun by a step. */
export const frameAt = ({ step: starts }: FrameTable, step: number): number =>
  firstIndex(starts.length, (index) => starts[index] > step);

/** How many frames have ended by a step. */
export const endedBy = ({ lastStep }: FrameTable, step: number): number =>
  firstIndex(lastStep.length, (index) => lastStep[index] > step);

/** The index of the bar that holds a frame. */
export const barOf = (frame: number, frames: number, bars: number): number =>
  Math.floor(((frame - 1) * bars) / frames);

export function barsOf(table: FrameTable, most: number): Bar[] {
  const { written, changed, scrolled, cleared, synchronized, summary } = table;
  const count = Math.min(most, summary.frames);
  return Array.from({ length: count }, (_, bar) => {
    const [from, to] = [bar, bar + 1].map((edge) => Math.ceil((edge * summary.frames) / count));
    let [worst, largest, rows, brackets] = [from, from, 0, 0];
    for (let at = from; at < to; at++) {
      const worse =
        cleared[at] - cleared[worst] ||
        scrolled[at] - scrolled[worst] ||
        written[at] - written[worst];
      if (worse > 0) worst = at;
      if (written[at] > written[largest]) largest = at;
      rows = Math.max(rows, scrolled[at]);
      brackets += synchronized[at];
    }
    return {
      frame: worst + 1,
      written: written[largest],
      changed: changed[largest],
      scrolled: rows,
      cleared: cleared[worst] === 1,
      synchronized: brackets === 0 ? 'none' : brackets === to - from ? 'all' : 'some',
    };
  });
}

interface Figure {
  figure: 'cleared' | 'synchronized' | 'written' | 'changed' | 'scrolled';
  words: string;
  /** Whether the frame's bar has a mark for it. */
  marked: boolean;
}

export function figuresOf(table: FrameTable, frame: number): Figure[] {
  const say = (figure: Figure['figure'], words: (value: number) => string): Figure => {
    const value = table[figure][frame - 1];
    return { figure, words: words(value), marked: value > 0 };
  };
  return [
    say('cleared', (yes) => (yes ? 'screen cleared' : 'not cleared')),
    say('synchronized', (yes) => (yes ? 'synchronized' : 'not synchronized')),
    say('written', (cells) => `${counted(cells, 'cell')} written`),
    say('changed', (cells) => `${formatCount(cells)} changed`),
    say('scrolled', (rows) => `${counted(rows, 'row')} into the scrollback`),
  ];
}

/** Two sentences on the whole script: one counts frames, and the other cells and rows. */
export function describeAll({ summary }: FrameTable): [string, string] {
  const { frames, cleared, synchronized, written, changed, scrolled } = summary;
  return [
    `${counted(frames, 'frame')}: ${formatCount(cleared)} cleared the screen, ${formatCount(synchronized)} synchronized.`,
    `${counted(written, 'cell')} written, ${formatCount(changed)} changed, ${counted(scrolled, 'row')} into the scrollback.`,
  ];
}
