import { engineWidths, MEASURED_TERMINALS, measuredWidths } from '../engine/lab/lint/index.ts';
import { clusterAround, findingSentCluster, finishInSlices } from '../engine/lab/timeline/index.ts';
import type { Place } from '../engine/terminal/index.ts';
import type { LabDocument } from './document.ts';

export interface ClusterWidths {
  cluster: string;
  /** The columns in each terminal for which they are known, and the others' names. */
  widths: Record<string, number>;
  unmeasured: string[];
}

/** The cluster that a cell belongs to after a step. Null if the script changed meanwhile. */
export async function clusterAt(
  { timeline }: LabDocument,
  step: number,
  place: Place,
): Promise<ClusterWidths | null> {
  // The page may still be showing the screen from before an edit.
  if (step > timeline.length) return null;
  const terminal = timeline.terminalAt(step);
  const { rows, cols } = terminal.grid(place.grid);
  if (place.row > rows || place.col > cols) return null;
  const joins = terminal.state().modes['?2027'] ?? false;
  const options = { signal: timeline.whileUnchanged(), sliceMs: 6 };
  const cluster = await finishInSlices(findingSentCluster(timeline, step, place), options);
  return cluster
    ? widthsOf(cluster, { vtlab: engineWidths(timeline.script)(cluster, joins) })
    : null;
}

/** For a running program, whose bytes are not here: the cluster as the row's text has it. */
export function clusterInRow(_: LabDocument, upToCell: string, rest: string): ClusterWidths {
  return widthsOf(clusterAround(upToCell, rest), {});
}

function widthsOf(cluster: string, own: Record<string, number>): ClusterWidths {
  const widths = { ...own, ...measuredWidths(cluster) };
  return { cluster, widths, unmeasured: MEASURED_TERMINALS.filter((name) => !(name in widths)) };
}
