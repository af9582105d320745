import { excerpt } from '../engine/lab/script/index.ts';
import type { Timeline } from '../engine/lab/timeline/index.ts';
import type { Family } from '../engine/terminal/index.ts';

/** What the scrubber draws, thinned to what its width can show. */
export interface Marks {
  stepCount: number;
  /** The most common family of steps in each equal slice of the script. */
  families: Family[];
  alt: [from: number, to: number][];
  resizes: number[];
  /** Markers that are too close to be told apart share a tick, and their labels are joined. */
  markers: { step: number; label: string }[];
  /** The sum of the recorded pauses, in milliseconds. */
  duration: number;
}

const SLICES = 200;
const SAMPLES = 32;
const FINEST = 1000;
const LONGEST_LABEL = 200;

export function marksOf(timeline: Timeline): Marks {
  const { length, duration } = timeline;
  const { alt, resizes } = timeline.marks();
  const gap = Math.floor(length / FINEST);
  const spans: Marks['alt'] = [];
  for (const [from, to] of alt) {
    const last = spans.at(-1);
    if (last && from - last[1] <= gap) last[1] = to;
    else spans.push([from, to]);
  }
  const slices = Math.min(SLICES, length);
  const families = Array.from({ length: slices }, (_, slice) =>
    commonestFamily(timeline, Math.floor((slice * length) / slices) + 1, length / slices),
  );
  const apart = resizes.filter(
    (step, index) =>
      index === 0 || Math.floor(step / (gap + 1)) > Math.floor(resizes[index - 1] / (gap + 1)),
  );
  const markers = markerTicks(timeline, gap);
  return { stepCount: length, families, alt: spans, resizes: apart, markers, duration };
}

function markerTicks(timeline: Timeline, gap: number): Marks['markers'] {
  const ticks: Marks['markers'] = [];
  for (const { step, label } of timeline.markers()) {
    const last = ticks.at(-1);
    if (!last || step - last.step > gap) ticks.push({ step, label });
    else
      last.label = [last.label, label]
        .filter(Boolean)
        .join(' · ')
        .slice(0, LONGEST_LABEL + 1);
  }
  return ticks.map(({ step, label }) => ({ step, label: excerpt(label, LONGEST_LABEL) }));
}

function commonestFamily(timeline: Timeline, first: number, width: number): Family {
  const counts = new Map<Family, number>();
  for (let step = first; step < first + Math.min(Math.floor(width), SAMPLES); step++) {
    const { family } = timeline.step(step);
    counts.set(family, (counts.get(family) ?? 0) + 1);
  }
  return [...counts].sort((a, b) => b[1] - a[1])[0][0];
}
