// What `npm run record` writes must belong to the presets and the engine as they are now.
import { expect, it } from 'vitest';
import { REAL_TERMINALS } from '../../bridge/backends/index.ts';
import { difference } from '../../engine/lab/dump/index.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import sides from '../../engine/lab/compare/quirk-sides.json';
import { fingerprintOf, recordedResult } from '../../engine/lab/compare/recorded.ts';
import { QUIRKS } from '../../engine/terminal/quirks.ts';
import { PEERS } from '../../engine/lab/compare/registry.ts';
import { judge } from '../../engine/lab/compare/verdict.ts';
import { parseScript } from '../../engine/lab/script/index.ts';
import cases from '../../presets/cases.json';
import recorded from '../../presets/recorded.json';
import { caseScripts } from './case-scripts.ts';
import { readPresets } from './record/presets.ts';
import { useTerminals } from './terminals.ts';

const STALE = 'run `npm run record`';
const { run, need } = useTerminals();

it('has a record of every preset, and of no other script', () => {
  const lacking = [...readPresets()].filter(
    ([, script]) => !recordedResult(recorded, 'xterm', script),
  );
  expect(
    lacking.map(([id]) => id),
    STALE,
  ).toEqual([]);
  expect(
    recordedResult(recorded, 'xterm', scriptOfParts({ cols: 20, rows: 5 }, ['no preset'])),
  ).toBeNull();
});

it('has the sides of every quirk', () => {
  expect(Object.keys(sides), STALE).toEqual(Object.keys(QUIRKS));
});

it('has a record of every case, from every real terminal', () => {
  expect(Object.keys(cases.scripts), STALE).toEqual(caseScripts().map(({ id }) => id));
  expect(cases.terminals, STALE).toEqual(recorded.terminals);
  expect(cases.terminals.map(({ name }) => name)).toEqual(
    [...REAL_TERMINALS, ...PEERS].map(({ name }) => name),
  );
  for (const { id, script } of caseScripts()) {
    expect(fingerprintOf(parseScript(cases.scripts[id])), id).toBe(fingerprintOf(script));
    expect(recordedResult(cases, 'xterm', script), id).not.toBeNull();
  }
});

/** The ids of the scripts for which the terminal now shows something else than its record. */
async function changed(name, records, scripts) {
  const ids: string[] = [];
  for (const [id, script] of scripts) {
    const [then, now] = [recordedResult(records, name, script), await run(name, script)];
    expect(now.status, id).toBe(then?.status);
    if (now.status !== 'ok' || then?.status !== 'ok') continue;
    const { compared, fields } = difference(then, now);
    expect(compared, id).toEqual(difference(now, now).compared);
    if (fields.length > 0) ids.push(id);
  }
  return ids;
}

it.for(['xterm', 'tmux', 'screen', 'xterm.js', 'ghostty'])(
  'holds what %s shows now',
  { timeout: 240_000 },
  async (name, test) => {
    await need(test, name, recorded.terminals.find((terminal) => terminal.name === name)?.version);
    expect(await changed(name, recorded, readPresets())).toEqual([]);
  },
);

const OLD_FAULTS = {
  // It does not draw what is written over the right half of a wide character.
  'kitty 0.26': ['wide/overwrite-tail'],
  // DL below the top row adds a row to the scrollback.
  'alacritty 0.11': ['lines/dl-last-written'],
};

// These are recorded in their current versions, which Debian's stable release does not have.
it.for(['kitty', 'alacritty', 'vte', 'zellij'])(
  'holds what %s shows for the cases on which all terminals agree',
  { timeout: 240_000 },
  async (name, test) => {
    await need(test, name);
    const agreed = caseScripts().filter(({ script }) => {
      const all = cases.terminals.map((each) => [
        each.name,
        recordedResult(cases, each.name, script),
      ]);
      return judge(Object.fromEntries(all)).verdict === 'AGREES';
    });
    expect(agreed.length).toBeGreaterThan(30);
    const { version } = await run(name, parseScript(''));
    const scripts = agreed.map(({ id, script }) => [id, script]);
    const known = OLD_FAULTS[`${name} ${version?.split('.', 2).join('.')}`] ?? [];
    expect(await changed(name, cases, scripts)).toEqual(known);
  },
);
