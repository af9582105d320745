// The condition that two backends go on differing through the same fault.
import type { Runner } from '../compare/backend.ts';
import { showBoth } from '../compare/both.ts';
import { leadsOf, type FocusOptions, type Lead } from '../compare/causes.ts';
import type { Divergence } from '../compare/divergence.ts';
import { scriptFor } from '../compare/engine-backend.ts';
import { explainByQuirk, type Pair } from '../compare/explain.ts';
import { addedByStep } from '../compare/occurrences.ts';
import { nameQuirks } from '../compare/quirk-difference.ts';
import { canSample, isEngine } from '../compare/registry.ts';
import { describeCause } from '../compare/summary.ts';
import { difference, FIELDS, isSame } from '../dump/index.ts';
import { scriptUpTo } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { describeStep } from '../timeline/describe.ts';
import { Timeline } from '../timeline/timeline.ts';
import { NothingToShrink, withoutChecks, type Condition } from './conditions.ts';

export interface DifferenceCondition extends Condition {
  divergence: Divergence;
}

/**
 * Keeps the divergence that made the difference at the end of the script, or in the cell that
 * `options` name. If the two agree at the end, it keeps their first divergence.
 */
export async function backendsDiffer(
  script: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions = {},
): Promise<DifferenceCondition> {
  return (await conditionsOf(script, pair, run, options, false))[0];
}

/** A condition for each kind of divergence that was found. The first is that of `backendsDiffer`. */
export function everyDifference(
  script: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions = {},
): Promise<DifferenceCondition[]> {
  return conditionsOf(script, pair, run, options, true);
}

async function conditionsOf(
  whole: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions,
  wantsAll: boolean,
): Promise<DifferenceCondition[]> {
  const script = withoutChecks(whole);
  const sides = await showBoth(run, pair, script, options);
  if (typeof sides === 'string') throw new Error(sides);
  // A difference that lasts to the end is found from a few thousand samples.
  const quick = pair.every(canSample) && !isSame(...sides, { ...options, scrollback: false });
  const leads: Lead[] = [];
  for await (const lead of leadsOf(script, pair, run, { ...options, quick })) {
    // A difference on the screen comes first, though it has scrolled away or been drawn over since.
    if (lead.cause && lead.divergence.field !== 'scrollback') leads.unshift(lead);
    else leads.push(lead);
    if (lead.cause && !wantsAll) break;
  }
  if (leads.length === 0) {
    throw new NothingToShrink(`${pair.join(' and ')} show the same wherever they were compared`);
  }
  const kinds = leads.map(({ divergence: { quirks, name, field } }) =>
    quirks.length > 0 ? nameQuirks(quirks) : name + field,
  );
  const unlike = leads.filter((_, index) => kinds.indexOf(kinds[index]) === index);
  return Promise.all(
    unlike.map(async (lead) => {
      const at = (divergence: Divergence): DifferenceCondition =>
        conditionOf(lead, divergence, script, pair, run, options);
      if (!lead.cause || lead.cause.step === lead.divergence.step) return at(lead.divergence);
      // Other faults on the way may hide the later time that it happened.
      const later = at(lead.cause);
      return (await later.holds(later.script)) ? later : at(lead.divergence);
    }),
  );
}

function conditionOf(
  lead: Lead,
  divergence: Divergence,
  original: Script,
  pair: Pair,
  run: Runner,
  options: FocusOptions,
): DifferenceCondition {
  const { field, quirk, quirks, name, position } = divergence;
  const isFirstTime = divergence === lead.divergence;
  // Styles and the scrollback are the slowest parts of a dump, so each is read only if it is kept.
  const scrollback = field === 'scrollback';
  const styles = field === 'style' || (scrollback && options.styles);
  const looking = { ...options, styles, scrollback };
  const agree = async (script: Script): Promise<boolean | null> => {
    const sides = await showBoth(run, pair, script, looking);
    return typeof sides === 'string' ? null : isSame(...sides, looking);
  };

  /** With no quirk to name it, a fault is known by the control at which the two part. */
  const partAtSameControl = async (script: Script): Promise<boolean> => {
    const timeline = Timeline.of(scriptFor(pair.find(isEngine) ?? 'vtlab', script));
    const last = timeline.length;
    if (last === 0 || describeStep(timeline, last).name !== name) return false;
    const before = scriptUpTo(script, timeline.positionOf(last - 1));
    if (isFirstTime) return (await agree(before)) !== false;
    return (await addedByStep(run, pair, [before, script], looking))?.field === field;
  };

  const cause = describeCause(divergence, (text) => text);
  return {
    divergence,
    script: { ...scriptUpTo(lead.script, position), quirks: original.quirks },
    description: `${pair.join(' and ')} differ in ${FIELDS[field].words} at ${cause}`,
    async holds(smaller) {
      // The quirks of earlier divergences are flipped, so that those cannot take this one's place.
      const script = { ...smaller, quirks: lead.script.quirks };
      const sides = await showBoth(run, pair, script, looking);
      if (typeof sides === 'string') return false;
      if (isFirstTime && difference(...sides, looking).fields[0] !== field) return false;
      const isSameFault =
        (!quirk || explainByQuirk(script, pair, sides, looking, quirks).length > 0) &&
        ((quirk !== null && isFirstTime) || (await partAtSameControl(script)));
      const hasFlips = lead.script.quirks !== original.quirks;
      return isSameFault && (!hasFlips || (await agree(smaller)) === false);
    },
  };
}
