// An event in the middle of a text ends a step. A report leaves some events out, and its steps must
// still have the numbers that its reader will see.
import { divergenceOf } from '../compare/divergence.ts';
import type { Comparison } from '../compare/index.ts';
import { shareableText, type ShareOptions } from '../link/index.ts';
import {
  formatScript,
  parseScript,
  resizesOf,
  type Script,
  type ScriptEvent,
} from '../script/index.ts';
import { Timeline } from '../timeline/timeline.ts';

/** The script as its link holds it. */
export function asShared(script: Script, options: ShareOptions): Script {
  const losesInput = !options.withInput && script.events.some(({ type }) => type === 'input');
  return losesInput ? parseScript(shareableText(formatScript(script), options)) : script;
}

export function renumbered(comparison: Comparison, script: Script): Comparison {
  const { at, firstDivergence, causes } = comparison;
  const timeline = Timeline.of(script);
  return {
    ...comparison,
    step: at && timeline.stepAt(at),
    firstDivergence: firstDivergence && divergenceOf(timeline, firstDivergence),
    causes: causes.map((cause) => ({ ...divergenceOf(timeline, cause), cell: cause.cell })),
  };
}

/** The resizes and splits, and a split in place of any other event that ends a step. */
export function stepEvents(script: Script): ScriptEvent[] {
  const own = Timeline.of(script);
  const bare = Timeline.of({ ...script, events: resizesOf(script) });
  const endsStep = (timeline: Timeline, offset: number): boolean =>
    timeline.endOf(timeline.stepAt({ offset, resizes: 0 })) === offset;
  return script.events.flatMap((event, index): ScriptEvent[] => {
    const { type, offset } = event;
    if (type === 'resize' || type === 'split') return [event];
    const isFirstHere = script.events[index - 1]?.offset !== offset;
    const cuts = isFirstHere && endsStep(own, offset) && !endsStep(bare, offset);
    return cuts ? [{ type: 'split', offset }] : [];
  });
}
