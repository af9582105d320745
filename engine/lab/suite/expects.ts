// Runs a script's @expect lines on one backend.
import { BackendLost, type BackendResult, type Runner } from '../compare/backend.ts';
import { describeAbsence } from '../compare/both.ts';
import { scriptFor } from '../compare/engine-backend.ts';
import { isEngine } from '../compare/registry.ts';
import { formatCheck } from '../script/checks.ts';
import { scriptUpTo } from '../script/feed.ts';
import { runScript } from '../script/run.ts';
import type { Script } from '../script/script.ts';
import { hasFailed, timeToAnswer } from '../shrink/failure.ts';
import { evaluateOnDump } from './on-dump.ts';

export interface TestResult {
  status: 'passed' | 'failed' | 'skipped';
  /** The check as it is written, or the title of a case. */
  name: string;
  line?: number;
  message: string;
  /** In the suite that ships: the real terminals that show the same. */
  sameAs?: string[];
}

/** A backend that is missing, or fails whatever it is given, would fail each test in the same way. */
export async function showForTest(
  run: Runner,
  name: string,
  script: Script,
): Promise<BackendResult> {
  const result = await run(name, script);
  if (result.status === 'missing') throw new BackendLost(`${name} ${describeAbsence(result)}`);
  if (hasFailed(result)) await timeToAnswer(run, name);
  return result;
}

export function withoutScreen(name: string, result: BackendResult): Omit<TestResult, 'name'> {
  const status = hasFailed(result) ? 'failed' : 'skipped';
  return { status, message: `${name} ${describeAbsence(result)}` };
}

/** Each @expect with the part of the script that comes before it. */
export function* expectsOf(
  script: Script,
): Generator<[Script['events'][0] & { type: 'expect' | 'goal' }, Script]> {
  let [offset, resizes] = [0, 0];
  let part: Script | undefined;
  for (const event of script.events) {
    if (event.offset > offset) [offset, resizes, part] = [event.offset, 0, undefined];
    if (event.type === 'resize') [resizes, part] = [resizes + 1, undefined];
    if (event.type === 'expect') yield [event, (part ??= scriptUpTo(script, { offset, resizes }))];
  }
}

export async function testExpects(
  script: Script,
  name: string,
  run: Runner,
): Promise<TestResult[]> {
  if (isEngine(name)) {
    const checks = runScript(scriptFor(name, script)).checks.filter(
      ({ type }) => type === 'expect',
    );
    return checks.map(({ passed, check, line, message }) => {
      return { status: passed ? 'passed' : 'failed', name: formatCheck(check), line, message };
    });
  }
  const results: TestResult[] = [];
  let last: { part: Script; result: BackendResult } | undefined;
  let replies = { offset: 0, seen: 0, before: 0 };
  for (const [{ check, line, offset }, part] of expectsOf(script)) {
    if (last?.part !== part) last = { part, result: await showForTest(run, name, part) };
    const { result } = last;
    const about = { name: formatCheck(check), line };
    if (result.status !== 'ok') {
      results.push({ ...about, ...withoutScreen(name, result) });
      continue;
    }
    if (check.what === 'reply' && offset > replies.offset)
      replies = { offset, seen: result.replies?.length ?? 0, before: replies.seen };
    const context = { replies: result.replies?.slice(replies.before), sent: part.bytes };
    const outcome = evaluateOnDump(check, result, context);
    const status = !outcome ? 'skipped' : outcome.passed ? 'passed' : 'failed';
    results.push({ ...about, status, message: outcome?.message ?? `${name} cannot show this` });
  }
  return results;
}
