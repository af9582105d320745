// presets/recorded.json and cases.json: what the terminals show for the presets.
import { readFileSync, readdirSync, writeFileSync } from 'node:fs';
import { join, sep } from 'node:path';
import { format, resolveConfig } from 'prettier';
import { REAL_TERMINALS } from '../../../bridge/backends/index.ts';
import { type BackendResult, type Runner } from '../../../engine/lab/compare/backend.ts';
import { PEER_NAMES } from '../../../engine/lab/compare/registry.ts';
import { describeAbsence } from '../../../engine/lab/compare/both.ts';
import { scriptUpTo, sizesOf } from '../../../engine/lab/script/feed.ts';
import {
  fingerprintOf,
  recordedScreen,
  type Recorded,
  type RecordedPreset,
} from '../../../engine/lab/compare/recorded.ts';
import { formatScript, parseScript, type Script } from '../../../engine/lab/script/index.ts';
import { withExpects } from '../../../engine/lab/suite/index.ts';
import { Timeline } from '../../../engine/lab/timeline/index.ts';
import { caseScripts } from '../case-scripts.ts';
import { root } from '../../support/paths.ts';

export const TERMINAL_NAMES = [...REAL_TERMINALS.map(({ name }) => name), ...PEER_NAMES];
const FOLDER = join(root, 'presets');
/** A longer preset is recorded only at its end. */
const MOST_STEPS = 64;

export function readPresets(): Map<string, Script> {
  const ids = readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((path) => path.endsWith('.vt') && !path.startsWith('lessons'))
    .map((path) => path.slice(0, -'.vt'.length).replaceAll(sep, '/'))
    .sort();
  return new Map(
    ids.map((id) => [id, parseScript(readFileSync(join(FOLDER, `${id}.vt`), 'utf8'))]),
  );
}

/** Only "cannot show" is a fact about a terminal. Any other absence is a fault of this run. */
export async function measure(run: Runner, name: string, script: Script): Promise<BackendResult> {
  const result = await run(name, script);
  if (result.status === 'ok' || result.status === 'cannot-show') return result;
  throw new Error(`${name} ${describeAbsence(result)}`);
}

export async function recordPresets(run: Runner, anew: boolean): Promise<void> {
  await record('recorded.json', readPresets(), MOST_STEPS, run, anew);
}

/** `vtlab test` runs these beside the presets, so the file holds their scripts too. */
export async function recordCases(run: Runner, anew: boolean): Promise<void> {
  const cases = new Map(
    caseScripts().map(({ id, title, script, expect: { default: own } }) => {
      // Where the engine parts from xterm on purpose, its answer is right too.
      const lines = Array.from(
        { length: sizesOf(script).at(-1)!.rows },
        (_, y) => own.lines[y] ?? '',
      );
      const [row, col] = own.cursor;
      const dump = { ...script.size, lines, cursor: { row, col } };
      return [id, { ...(own.why ? withExpects(script, dump) : script), title }];
    }),
  );
  const scripts = Object.fromEntries([...cases].map(([id, script]) => [id, formatScript(script)]));
  await record('cases.json', cases, 0, run, anew, { scripts });
}

/** Unless `anew`, keeps the scripts whose bytes are as they were under the same versions. */
async function record(
  name: string,
  scripts: Map<string, Script>,
  mostSteps: number,
  run: Runner,
  anew: boolean,
  more = {},
): Promise<void> {
  const file = join(FOLDER, name);
  const old = JSON.parse(readFileSync(file, 'utf8')) as Recorded;
  const terminals: Recorded['terminals'] = [];
  for (const name of TERMINAL_NAMES) {
    const blank = await measure(run, name, parseScript(''));
    const { fields, textOnly, screenOnly } = ('styles' in blank && blank.styles) || {};
    terminals.push({
      name,
      version: String(blank.version),
      styles: fields && { fields, textOnly, screenOnly },
    });
  }
  const reusable = !anew && JSON.stringify(old.terminals) === JSON.stringify(terminals);
  const presets: Recorded['presets'] = {};
  for (const [id, script] of scripts) {
    const kept = reusable && old.presets[id]?.at[fingerprintOf(script)] && old.presets[id];
    presets[id] = kept || (await recordPreset(run, script, mostSteps));
  }
  await writeJson(file, { terminals, ...more, presets });
  console.log(`presets/${name}: ${scripts.size} scripts`);
}

async function recordPreset(
  run: Runner,
  script: Script,
  mostSteps: number,
): Promise<RecordedPreset> {
  const checksReply = script.events.some(
    (event) => 'check' in event && event.check.what === 'reply',
  );
  const timeline = Timeline.of(script);
  const screens: string[] = [];
  const at: RecordedPreset['at'] = {};
  for (
    let step = timeline.length > mostSteps ? timeline.length : 0;
    step <= timeline.length;
    step++
  ) {
    const part = scriptUpTo(script, timeline.positionOf(step));
    const results = await Promise.all(TERMINAL_NAMES.map((name) => measure(run, name, part)));
    at[fingerprintOf(part)] = results.map((result) => {
      const screen = JSON.stringify(
        result.status === 'ok' ? recordedScreen(result, checksReply) : result.reason,
      );
      return screens.includes(screen) ? screens.indexOf(screen) : screens.push(screen) - 1;
    });
  }
  return {
    screens: screens.map((screen) => JSON.parse(screen) as RecordedPreset['screens'][0]),
    at,
  };
}

export async function writeJson(file: string, value: object): Promise<void> {
  const style = { ...(await resolveConfig(file)), filepath: file };
  writeFileSync(file, await format(JSON.stringify(value), style));
}
