// The frames and their heat, in the shapes that the page draws.
import type { Frames, Heat } from '../engine/lab/frames/index.ts';
import type { CellRun } from './frame.ts';

const FIELDS = [
  'step',
  'lastStep',
  'written',
  'changed',
  'scrolled',
  'cleared',
  'synchronized',
] as const;

/** An array for each field: 100,000 objects would take the page too long to receive. */
export type FrameTable = Record<(typeof FIELDS)[number], Uint32Array> & Pick<Frames, 'summary'>;

export interface HeatMap extends Heat {
  /** The cells that were redrawn from `least` to `most` times. Each level is a third of the frames. */
  bands: { level: 1 | 2 | 3; least: number; most: number; cells: CellRun[] }[];
}

export function tableOf({ frames, summary }: Frames): FrameTable {
  const table = { summary } as FrameTable;
  for (const field of FIELDS) {
    const values = (table[field] = new Uint32Array(frames.length));
    frames.forEach((frame, index) => (values[index] = Number(frame[field])));
  }
  return table;
}

export function heatMapOf(heat: Heat): HeatMap {
  const { cols, counts, frames } = heat;
  const bands = ([1, 2, 3] as const).map((level) => {
    const least = Math.floor(((level - 1) * frames) / 3) + 1;
    const most = Math.floor((level * frames) / 3);
    const cells: Required<CellRun>[] = [];
    counts.forEach((count, index) => {
      if (count < least || count > most) return;
      const [row, col] = [Math.floor(index / cols) + 1, (index % cols) + 1];
      const last = cells.at(-1);
      if (last?.row === row && last.col + last.length === col) last.length++;
      else cells.push({ row, col, length: 1 });
    });
    return { level, least, most, cells };
  });
  return { ...heat, bands: bands.filter(({ least, most }) => least <= most) };
}
