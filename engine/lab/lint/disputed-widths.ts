import { graphemeSegments } from 'unicode-segmenter/grapheme';
import { machineOf } from '../../terminal/terminal.ts';
import { plural } from '../../terminal/words.ts';
import { listOf } from '../compare/verdict-words.ts';
import { codePointAt, excerpt, fromUtf8, toUtf8, utf8Length } from '../script/index.ts';
import { standsAt } from '../script/encoding.ts';
import { Memo, memoPoint } from '../timeline/memo.ts';
import { isText } from '../timeline/sent-cluster.ts';
import type { Stepper } from '../timeline/stepper.ts';
import type { Task } from '../timeline/task.ts';
import type { Timeline } from '../timeline/timeline.ts';
import { countFault, type Fault, type Finding, findingAt, type Tally } from './finding.ts';
import { engineWidths, mayBeDisputed, MEASURED_TERMINALS, measuredWidths } from './widths.ts';

const BYTES_PER_TURN = 32_768;
/** A longer stretch of text is cut at the next step, so that no turn is slow. */
const LONGEST_RUN = 65_536;
const MORE: Fault = {
  rule: 'width',
  message: 'More of this kind (width).',
  mend: 'Use a character on which they agree. If it must stay, place the cursor with \\e[COLG after it, so that what follows lines up.',
};

type Cluster = [text: string, at: number, length: number];

const earlier = new Memo<Tally>();

/** Finds the characters on whose width the measured terminals and the engine disagree. */
export function* findingDisputedWidths(timeline: Timeline): Task<Finding[]> {
  const { bytes } = timeline.script;
  const noted = earlier.recall(timeline, 'widths');
  const found = structuredClone(noted?.value) ?? new Map<string, Finding>();
  const verdicts = new Map<string, boolean>();
  const stretches = new Map<number, { stretch: Uint8Array; clusters: Cluster[] }>();
  let stepper: Stepper | null = null;
  const engineWidth = engineWidths(timeline.script);

  function isDisputed(cluster: string): boolean {
    if (!verdicts.has(cluster)) {
      const widths = Object.values(measuredWidths(cluster));
      const agreed =
        widths.length === MEASURED_TERMINALS.length &&
        new Set([...widths, engineWidth(cluster, false)]).size === 1;
      verdicts.set(cluster, widths.length > 0 && !agreed);
    }
    return verdicts.get(cluster)!;
  }

  function describe(character: string, step: number, offset: number): Partial<Finding> {
    stepper = timeline.stepperAt(step - 1, stepper);
    const terminal = stepper.terminal.clone();
    terminal.write(bytes.subarray(stepper.offset, offset + utf8Length(character.codePointAt(0)!)));
    const { lines, lastRow, lastCol, modes } = machineOf(terminal);
    const col = lines[lastRow]?.isTail(lastCol) ? lastCol : lastCol + 1;
    const widths = { vtlab: engineWidth(character, modes.graphemes), ...measuredWidths(character) };
    const message = `${nameOf(character)} at ${lastRow + 1},${col} takes ${widthWords(widths)}.`;
    const unmeasured = MEASURED_TERMINALS.filter((name) => !(name in widths));
    if (unmeasured.length === 0) return { message, character, widths };
    const caveat = `It was not measured in ${listOf(unmeasured)}, which may join its parts.`;
    return { message: `${message} ${caveat}`, character, widths, unmeasured };
  }

  function note(cluster: string, step: number, offset: number, length: number): void {
    countFault(found, cluster, step, (isRest) => ({
      ...findingAt(timeline, step, MORE),
      offset,
      length,
      ...(!isRest && describe(cluster, step, offset)),
    }));
  }

  /** The disputed clusters in a stretch, with where each begins in it and its length in bytes. */
  function clustersOf(stretch: Uint8Array): Cluster[] {
    const clusters: Cluster[] = [];
    let at = 0;
    for (const { segment } of graphemeSegments(fromUtf8(stretch))) {
      const { length } = toUtf8(segment);
      if (length > 1 && isDisputed(segment)) clusters.push([segment, at, length]);
      at += length;
    }
    return clusters;
  }

  function search(firstStep: number, from: number, to: number): void {
    // Cache the clusters by a hash of the bytes, since recordings repeat the same text.
    let hash = 0;
    for (let at = from; at < to; at++) hash = (hash * 31 + bytes[at]) & 0xffff;
    let known = stretches.get(hash);
    if (known?.stretch.length !== to - from || !standsAt(bytes, from, known.stretch)) {
      const stretch = bytes.subarray(from, to);
      stretches.set(hash, (known = { stretch, clusters: clustersOf(stretch) }));
    }
    let step = firstStep;
    for (const [cluster, at, length] of known.clusters) {
      while (timeline.endOf(step) <= from + at) step++;
      note(cluster, step, from + at, length);
    }
  }

  let keepAt = memoPoint(timeline);
  let turnAt = 0;
  for (let step = (noted?.step ?? 0) + 1; step <= timeline.length; step++) {
    if (!isText(timeline, step)) {
      if (step < keepAt) continue;
      earlier.keep(timeline, 'widths', step, structuredClone(found));
      keepAt = Infinity;
      continue;
    }
    // Join the text steps that follow, since a pause or a split may fall inside a cluster.
    const [first, from] = [step, timeline.endOf(step - 1)];
    while (
      step < timeline.length &&
      isText(timeline, step + 1) &&
      timeline.endOf(step) - from < LONGEST_RUN
    ) {
      step++;
    }
    const to = timeline.endOf(step);
    eachSuspectStretch(bytes, first, from, to, search);
    if (to > turnAt) {
      turnAt = to + BYTES_PER_TURN;
      yield step / timeline.length;
    }
  }
  return [...found.values()];
}

/** Cutting text into clusters is slow, so `search` gets only the stretches that may be disputed. */
function eachSuspectStretch(
  bytes: Uint8Array,
  step: number,
  from: number,
  to: number,
  search: (step: number, from: number, to: number) => void,
): void {
  for (let at = from; at < to; at++) {
    if (bytes[at] < 0x80) continue;
    // A cluster may begin with ASCII, as a keycap does.
    const start = at > from && bytes[at - 1] >= 0x20 && bytes[at - 1] < 0x7f ? at - 1 : at;
    let suspect = false;
    for (let code; at < to && (code = codePointAt(bytes, at, to)) >= 0xa0; at += utf8Length(code)) {
      suspect ||= mayBeDisputed(code);
    }
    if (suspect) search(step, start, at);
  }
}

function nameOf(cluster: string): string {
  const codes = [...cluster].map((char) => char.codePointAt(0)!.toString(16).padStart(4, '0'));
  const listed = excerpt(codes.join(' ').toUpperCase(), 60);
  // A joiner stays, so that the emoji is drawn whole.
  return `${cluster
    .split('\u200d', 8)
    .map((part) => excerpt(part, 16))
    .join('\u200d')} (U+${listed})`;
}

function widthWords(widths: Record<string, number>): string {
  const names = Object.keys(widths);
  return [...new Set(Object.values(widths))]
    .sort((a, b) => a - b)
    .map(
      (width) =>
        `${plural(width, 'cell')} in ${names.filter((name) => widths[name] === width).join(', ')}`,
    )
    .join('; ');
}
