// What following a script's cursor comes to: a verdict, its sentence, and the evidence for a link.
import type { Size } from '../../terminal/index.ts';
import { plural } from '../../terminal/words.ts';
import type { Answered } from '../compare/backend.ts';
import type { Comparison } from '../compare/compare.ts';
import { divergenceOf, type Divergence } from '../compare/divergence.ts';
import { openEngine, playOnEngine } from '../compare/engine-backend.ts';
import { withEvidence } from '../compare/evidence/pack.ts';
import { explainByQuirk } from '../compare/explain.ts';
import { describeCause } from '../compare/summary.ts';
import { judge } from '../compare/verdict.ts';
import type { CellPlace } from '../dump/index.ts';
import type { LinkView } from '../link/index.ts';
import { fromUtf8, scriptUpTo, type Script } from '../script/index.ts';
import type { Timeline } from '../timeline/index.ts';
import type { Followed } from './follow.ts';
import type { Identity } from './identity.ts';
import { reliesOnHistory } from './reports.ts';

/** A script as it can be sent to someone's own terminal: at that size, and up to its first resize. */
export interface Playable {
  script: Script;
  /** How many steps were left out in whole or in part, and how many were replaced. */
  leftOut: number;
  replaced: number;
  stopsAtResize: boolean;
}

export interface CursorResult {
  /** INCOMPLETE if the cursors never parted, and not all was played or not every report was read. */
  verdict: 'DIFFERS' | 'INCOMPLETE' | 'SAME_CURSOR';
  summary: string;
  compared: ['cursor'];
  firstDivergence: Divergence | null;
  /** How many steps the script has as it was played. */
  steps: number;
  /** How it was played otherwise than it was written, and what was not looked at. */
  notes: string[];
}

export function cursorResult(
  timeline: Timeline,
  followed: Followed,
  { name, version }: Identity,
  { leftOut, replaced, stopsAtResize }: Playable,
  wanted: Size,
): { result: CursorResult; view: LinkView } {
  const { last, unread, unasked } = followed;
  const comparison = last && comparisonAt(timeline, followed, name, version);
  const firstDivergence = comparison?.firstDivergence ?? null;
  const [size, scriptSize] = [timeline.script.size, wanted].map(
    ({ cols, rows }) => `${cols}x${rows}`,
  );
  const gaps = [
    stopsAtResize && 'A resize cannot be played, so it stopped before the first one.',
    leftOut > 0 && `Steps left out, as they may reach past the screen: ${leftOut}.`,
    replaced > 0 && `Steps replaced, as resets and bytes that are not UTF-8 are: ${replaced}.`,
    unread.length > 0 && `Its report did not tell where the cursor was after ${listed(unread)}.`,
    reliesOnHistory(fromUtf8(timeline.script.bytes)) &&
      'It leaves the alternate screen before it enters it. What that does can depend on what ran before.',
    timeline.length === 0 && 'There was no step to play.',
  ].filter((gap) => gap !== false);
  const notes = [
    ...(size === scriptSize
      ? []
      : [`The script is for ${scriptSize}, and was played at this window's ${size}.`]),
    ...gaps,
    ...(unasked.length > 0
      ? [
          `It was not asked after ${listed(unasked)}, since a question there could change what the next step does.`,
        ]
      : []),
  ];

  const verdict = firstDivergence ? 'DIFFERS' : gaps.length > 0 ? 'INCOMPLETE' : 'SAME_CURSOR';
  const who = `${name} ${version.split(' ')[0]}`.trim();
  const count = timeline.length - unread.length - unasked.length;
  const found = firstDivergence
    ? `parts from vtlab's at ${describeCause(firstDivergence, (text) => text)}: it is at ${firstDivergence.values[1]}, not ${firstDivergence.values[0]}`
    : last
      ? `is where vtlab's is after ${count} of the ${plural(timeline.length, 'step')} played`
      : 'was not compared';
  const summary = `At ${size}, the cursor of ${who} ${found}. Text was not compared.`;
  return {
    result: {
      verdict,
      summary,
      compared: ['cursor'],
      firstDivergence,
      steps: timeline.length,
      notes,
    },
    view: comparison ? withEvidence(timeline.script, comparison) : {},
  };
}

/** The engine's screen beside the terminal's cursor, at the last step that was compared. */
function comparisonAt(
  timeline: Timeline,
  followed: Followed,
  name: string,
  version: string,
): Comparison {
  const { step, cursor, differs } = followed.last!;
  const position = timeline.positionOf(step);
  const part = scriptUpTo(timeline.script, position);
  const { dump } = playOnEngine(part);
  const ours: Answered = { status: 'ok', version: openEngine('vtlab').version, ...dump };
  const theirs: Answered = { status: 'ok', version, ...part.size, lines: [], noText: true, cursor };
  const between = ['vtlab', name] as const;
  const words = ({ row, col }: CellPlace): string => `${row},${col}`;
  const firstDivergence = differs
    ? divergenceOf(timeline, {
        ...{ between, position, field: 'cursor', what: 'the cursor' },
        values: [words(ours.cursor), words(cursor)],
        quirks: explainByQuirk(part, between, [ours, theirs]),
        certain: followed.unread.length + followed.unasked.length === 0,
      })
    : null;
  const results = { vtlab: ours, [name]: theirs };
  return {
    ...{ ...judge(results), results, summary: '', lastFrame: null, evidence: null },
    options: { styles: true, scrollback: true, replies: false },
    ...(step < timeline.length ? { at: position, step } : { at: null, step: null }),
    firstDivergence,
    causes: firstDivergence ? [{ ...firstDivergence, cell: null }] : [],
  };
}

function listed(steps: number[]): string {
  const more = steps.length > 5 ? ` and ${steps.length - 5} more` : '';
  return `step${steps.length > 1 ? 's' : ''} ${steps.slice(0, 5).join(', ')}${more}`;
}
