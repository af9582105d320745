// The suite that ships: a script passes if the backend shows what some real terminal showed for it.
import type { Answered, Runner } from '../compare/backend.ts';
import { recordedResult, type Recorded } from '../compare/recorded.ts';
import { listOf } from '../compare/verdict-words.ts';
import { describeDetail, difference, gapsOf, type Difference, type Field } from '../dump/index.ts';
import { isAllOf } from '../script/feed.ts';
import type { Script } from '../script/script.ts';
import { expectsOf, showForTest, withoutScreen, type TestResult } from './expects.ts';

/** The records of the conformance cases, with each case's script. */
export type RecordedCases = Recorded & { scripts: Record<string, string> };

interface Look {
  ours: Answered;
  theirs: Answered;
  found: Difference;
}

/** It is looked at wherever it has an @expect, and at its end. One terminal must agree at all of these. */
export async function testAgainstRecords(
  script: Script,
  recorded: Recorded,
  name: string,
  run: Runner,
): Promise<Omit<TestResult, 'name'>> {
  const expects = [...expectsOf(script)];
  const replies = expects.some(([{ check }]) => check.what === 'reply');
  const looks = new Map(recorded.terminals.map((terminal) => [terminal.name, [] as Look[]]));
  const starts = expects.map(([, before]) => before).filter((part) => !isAllOf(script, part));
  for (const part of new Set([...starts, script])) {
    const records = [...looks.keys()].map(
      (other) => [other, recordedResult(recorded, other, part)] as const,
    );
    // A long script was recorded only at its end.
    if (records.some(([, theirs]) => theirs === null)) continue;
    const ours = await showForTest(run, name, part);
    if (ours.status !== 'ok') return withoutScreen(name, ours);
    for (const [other, theirs] of records) {
      if (theirs?.status !== 'ok') looks.delete(other);
      else looks.get(other)!.push({ ours, theirs, found: difference(theirs, ours, { replies }) });
    }
  }
  const all = [...looks].filter(([, each]) => each.length > 0);
  if (all.length === 0) return { status: 'skipped', message: 'no real terminal could show it' };

  const isRight = (each: Look[]): boolean =>
    each.every(
      ({ found }, at) =>
        !found.fields[0] &&
        !isExcused(
          each[at],
          all.map(([, other]) => other[at]),
        ),
    );
  const same = all.filter(([, each]) => isRight(each));
  if (same.length === 0) {
    const [other, each] = all.find(([, some]) => some.some(({ found }) => found.fields[0]))!;
    const [detail] = each.flatMap(({ found }) => found.details);
    return {
      status: 'failed',
      message: `no real terminal shows this: ${describeDetail(detail)} as in ${other}`,
    };
  }
  const sameAs = same.map(([other]) => other);
  const unseen = same.flatMap(([, each]) =>
    each.flatMap(({ ours, theirs }) => gapsOf(ours, [theirs], { replies }).map(({ what }) => what)),
  );
  if (unseen.length > 0)
    return { status: 'skipped', message: `${name} does not give ${listOf([...new Set(unseen)])}` };
  const message = same.length === all.length ? 'as in every terminal' : `as in ${listOf(sameAs)}`;
  return { status: 'passed', message, sameAs };
}

/** Whether a terminal agrees only because its dump lacks a field in which all the others object. */
function isExcused(look: Look, all: Look[]): boolean {
  const dumps = [look.ours, ...all.map(({ theirs }) => theirs)];
  const lacking = ({ theirs }: Look): Field[] =>
    gapsOf(theirs, dumps, { replies: true }).map(({ field }) => field);
  return lacking(look).some((field) => {
    const giving = all.filter((other) => !lacking(other).includes(field));
    return giving.length > 0 && giving.every(({ found }) => found.fields.includes(field));
  });
}
