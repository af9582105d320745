// The suite that ships: the presets and the conformance cases.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Recorded, Runner } from '../../engine/lab/compare/index.ts';
import { parseScript, type Script } from '../../engine/lab/script/index.ts';
import {
  testAgainstRecords,
  testExpects,
  type FileResult,
  type RecordedCases,
  type TestResult,
} from '../../engine/lab/suite/index.ts';
import { presetsFolder } from '../paths.ts';

/** The cases' own words for the presets' topics. */
const TOPICS: Partial<Record<string, string>> = {
  alt: 'alt-screen',
  save: 'cursor',
  edit: 'editing',
  lines: 'editing',
  wide: 'characters',
  deccolm: 'resize',
};

export interface Case {
  file: string;
  topic: string;
  script: Script;
  recorded: Recorded;
}

export function shippedCases(): Case[] {
  const read = (path: string): string => readFileSync(join(presetsFolder(), path), 'utf8');
  const presets = JSON.parse(read('recorded.json')) as Recorded;
  const cases = JSON.parse(read('cases.json')) as RecordedCases;
  const all = [
    ...Object.keys(presets.presets).map(
      (id) => ['presets', id, read(`${id}.vt`), presets] as const,
    ),
    ...Object.entries(cases.scripts).map(([id, text]) => ['cases', id, text, cases] as const),
  ];
  return all
    .map(([kind, id, text, recorded]) => {
      const [topic] = id.split('/');
      return {
        file: `${kind}/${id}`,
        topic: TOPICS[topic] ?? topic,
        script: parseScript(text),
        recorded,
      };
    })
    .sort((a, b) => a.topic.localeCompare(b.topic));
}

export async function testCase(
  { file, topic, script, recorded }: Case,
  name: string,
  run: Runner,
): Promise<FileResult> {
  const about = { file, topic, name: script.title ?? file };
  const isPreset = file.startsWith('presets/');
  const expected = (): Promise<TestResult[]> => testExpects(script, name, run);
  // A preset may set the engine up to show a fault that no real terminal has.
  if (isPreset && name === 'vtlab') {
    const failed = (await expected()).find(({ status }) => status === 'failed');
    return {
      ...about,
      status: failed?.status ?? 'passed',
      message: failed?.message ?? 'as it expects',
    };
  }
  const result = await testAgainstRecords(script, recorded, name, run);
  // A case has checks only where the engine parts from xterm on purpose.
  const checks = result.status === 'failed' && !isPreset ? await expected() : [];
  if (checks.length === 0 || checks.some(({ status }) => status !== 'passed'))
    return { ...about, ...result };
  return {
    ...about,
    status: 'passed',
    message: "as in vtlab's own model alone",
    sameAs: ['vtlab'],
  };
}
