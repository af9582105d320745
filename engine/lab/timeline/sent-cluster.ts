// The grapheme cluster that a cell belongs to, as the program sent it. The screen cannot tell: a
// cluster may lie in several cells or rows, and a terminal drops some of its code points.
import { graphemeSegments } from 'unicode-segmenter/grapheme';
import type { Place } from '../../terminal/index.ts';
import { fromUtf8 } from '../script/index.ts';
import { cellAt, cellHistory, endOfWrite } from './cell-history.ts';
import type { Task } from './task.ts';
import type { Timeline } from './timeline.ts';

/** How many bytes of further steps are read on each side of the one that wrote the cell. */
const REACH = 4096;

/** A pause or a split may fall inside a cluster, or inside one of its characters. */
export function isText(timeline: Timeline, step: number): boolean {
  const kind = timeline.kind(step);
  return (
    kind === 'text' || (kind === 'unknown' && timeline.bytesOf(step).every((byte) => byte >= 0x80))
  );
}

/** The cluster in `before + after` that holds the end of `before`. */
export function clusterAround(before: string, after: string): string {
  for (const { segment, index } of graphemeSegments(before + after)) {
    if (index + segment.length >= before.length) return segment;
  }
  return '';
}

/** What has been sent of it by step `at`. A cell that no text put there gives its own characters. */
export function* findingSentCluster(timeline: Timeline, at: number, place: Place): Task<string> {
  const terminal = timeline.terminalAt(at);
  const head = cellAt(terminal, place).width === 0 ? { ...place, col: place.col - 1 } : place;
  const { text } = cellAt(terminal, head);
  const write = (yield* cellHistory(timeline, at, head, 1)).at(0);
  if (!write || !isText(timeline, write.step)) return text;

  const end = endOfWrite(timeline, write);
  const joins = (step: number): boolean =>
    isText(timeline, step) && Math.abs(timeline.endOf(step) - end) < REACH;
  let [first, last] = [write.step, write.step];
  while (first > 1 && joins(first - 1)) first--;
  while (last < at && joins(last + 1)) last++;
  const { bytes } = timeline.script;
  const cluster = clusterAround(
    fromUtf8(bytes.subarray(timeline.endOf(first - 1), end)),
    fromUtf8(bytes.subarray(end, timeline.endOf(last))),
  );
  // A character set may have changed it, or a mark was sent apart from its letter.
  return [...text].every((char) => cluster.includes(char)) ? cluster : text;
}
