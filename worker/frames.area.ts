// What web/frames asks of the worker. A job answers `undefined` if the script changed meanwhile.
import { findingFrames, findingHeat, type Span } from '../engine/lab/frames/index.ts';
import { runJob } from './debugger-jobs.ts';
import type { LabDocument } from './document.ts';
import { type FrameTable, type HeatMap, heatMapOf, tableOf } from './frames-packed.ts';

/** `null` unless the script has several frames, and more than resizes part them. */
export async function table({
  script,
  timeline,
}: LabDocument): Promise<FrameTable | null | undefined> {
  const found = await runJob('frames', timeline, findingFrames(script));
  if (!found) return undefined;
  const isPaced =
    found.summary.synchronized > 0 ||
    script.events.some(({ type }) => type === 'wait' || type === 'split');
  return isPaced && found.frames.length > 1 ? tableOf(found) : null;
}

/** Leaves out the frames that were drawn on the other screen than the last one ends on. */
export async function heat(
  { timeline }: LabDocument,
  frames: Pick<Span, 'step' | 'lastStep'>[],
): Promise<HeatMap | undefined> {
  const switched = timeline.lastSwitch(frames.at(-1)?.lastStep ?? 0) ?? 0;
  const here = frames.filter(({ lastStep }) => lastStep >= switched);
  const found = await runJob('heat', timeline, findingHeat(timeline, here));
  return found && heatMapOf(found);
}
