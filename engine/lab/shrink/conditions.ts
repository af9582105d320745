// What a shrunk script must still do.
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

export function withoutChecks(script: Script): Script {
  return { ...script, events: script.events.filter((event) => !('check' in event)) };
}
