// What a shrunk script must still do.
import type { Answered, Runner } from '../compare/backend.ts';
import { showBoth } from '../compare/both.ts';
import { firstDivergence } from '../compare/divergence.ts';
import { explainByQuirk, type Pair } from '../compare/explain.ts';
import { scriptUpTo } from '../script/feed.ts';
import type { DivergenceOptions } from '../compare/search.ts';
import { difference, FIELDS, type Difference } from '../dump/index.ts';
import { lint, type Finding } from '../lint/index.ts';
import { formatCheck } from '../script/checks.ts';
import { runScript } from '../script/run.ts';
import type { Script } from '../script/script.ts';
import { Timeline } from '../timeline/timeline.ts';
import type { Holds } from './shrink.ts';

export interface Condition {
  /** Where shrinking starts: the script, cut off where it first shows what is to be kept. */
  script: Script;
  holds: Holds;
  /** What is kept, as a clause. */
  description: string;
}

/** The script does not do what was to be kept. */
export class NothingToShrink extends Error {}

/**
 * Two backends differ in the same way: in the same field and, if a quirk explains it, by that
 * quirk. If they agree at the end, their first divergence is what is kept.
 */
export async function backendsDiffer(
  whole: Script,
  pair: Pair,
  run: Runner,
  options: DivergenceOptions = {},
): Promise<Condition> {
  const script = withoutChecks(whole);
  const found = difference(...(await bothOrThrow(run, pair, script, options)), options);
  // A difference on the screen comes first, though it has scrolled away or been drawn over since.
  if (found.fields.length === 0 || found.fields[0] === 'scrollback') {
    const looking = found.fields.length === 0 ? options : { ...options, scrollback: false };
    const divergence = await firstDivergence(script, pair, run, looking);
    if (divergence)
      return differAtTheEnd(scriptUpTo(script, divergence.position), pair, run, options);
  }
  return differAtTheEnd(script, pair, run, options);
}

async function differAtTheEnd(
  script: Script,
  pair: Pair,
  run: Runner,
  options: DivergenceOptions,
): Promise<Condition> {
  const sides = await bothOrThrow(run, pair, script, options);
  const found = difference(...sides, options);
  if (found.fields.length === 0) {
    throw new NothingToShrink(`${pair.join(' and ')} show the same wherever they were compared`);
  }
  const [field] = found.fields;
  // Styles and the scrollback are the slowest parts of a dump, so each is read only if it is kept.
  const scrollback = field === 'scrollback';
  const quirk = explainByQuirk(script, pair, sides, { ...options, scrollback })?.quirk;
  const styles = field === 'style' || (scrollback && options.styles);
  const looking = { ...options, styles, scrollback };
  return {
    script,
    description: `${pair.join(' and ')} differ in ${FIELDS[field].words}${quirk ? `, by the quirk ${quirk}` : ''}`,
    async holds(smaller) {
      const now = await showBoth(run, pair, smaller, looking);
      if (typeof now === 'string' || wayOf(difference(...now, looking)) !== wayOf(found))
        return false;
      return !quirk || explainByQuirk(smaller, pair, now, looking)?.quirk === quirk;
    },
  };
}

async function bothOrThrow(...args: Parameters<typeof showBoth>): Promise<[Answered, Answered]> {
  const sides = await showBoth(...args);
  if (typeof sides === 'string') throw new Error(sides);
  return sides;
}

function wayOf({ fields, cells }: Difference): string | undefined {
  return fields[0] === 'style' ? cells[0].field : fields[0];
}

/** The first `@expect` that fails goes on failing with the same value; an empty script fails too. */
export function expectFails(whole: Script): Condition {
  const failure = runScript(whole).checks.find(({ type, passed }) => type === 'expect' && !passed);
  if (!failure) throw new NothingToShrink('no @expect fails');
  const { check, offset, got } = failure;
  const index = whole.events.findIndex((event) => 'check' in event && event.check === check);
  const resizes = whole.events.slice(0, index).filter((event) => event.type === 'resize');
  const events = [...resizes, whole.events[index]];
  const observed = (script: Script): string | false => {
    const [outcome] = runScript(script).checks;
    return !outcome.passed && outcome.got;
  };
  const script = { ...whole, bytes: whole.bytes.subarray(0, offset), events };
  // A reply is judged among those since the last check, and the earlier checks are gone.
  const kept = observed(script) || got;
  return {
    script,
    description: `@expect ${formatCheck(check)} fails with ${kept}`,
    holds: (smaller) => observed(smaller) === kept,
  };
}

/** Lint's first finding, or its first under the rule, stays. */
export function findingStays(whole: Script, rule?: string): Condition {
  const script = withoutChecks(whole);
  const all = lint(Timeline.of(script), rule && rule !== 'quirk' ? { quirks: [] } : undefined);
  const finding = all.find((candidate) => !rule || candidate.rule === rule);
  if (!finding) {
    const rules = [...new Set(all.map((other) => other.rule))].join(', ');
    throw new NothingToShrink(`lint finds ${rules ? `no ${rule}, only ${rules}` : 'nothing'}`);
  }
  const subject = subjectOf(finding, script);
  return {
    script,
    description: `lint finds ${finding.rule}${finding.quirk ? ` ${finding.quirk}` : ''}`,
    holds: (smaller) =>
      lint(Timeline.of(smaller), finding.quirk ? undefined : { quirks: [] }).some(
        (other) => other.rule === finding.rule && subjectOf(other, smaller) === subject,
      ),
  };
}

/** What tells two findings of one rule apart: the quirk, or the last byte of the step at fault. */
function subjectOf({ quirk, offset, length }: Finding, script: Script): string | number {
  return quirk ?? script.bytes[offset + length - 1];
}

function withoutChecks(script: Script): Script {
  return { ...script, events: script.events.filter((event) => !('check' in event)) };
}
