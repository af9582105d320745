// What `npm run record` writes must belong to the presets and the engine as they are now.
import { expect, it } from 'vitest';
import { REAL_TERMINALS } from '../../bridge/backends/index.ts';
import { difference } from '../../engine/lab/dump/index.ts';
import { scriptOfParts } from '../../engine/lab/script/feed.ts';
import sides from '../../engine/lab/compare/quirk-sides.json';
import { recordedResult } from '../../engine/lab/compare/recorded.ts';
import { QUIRKS } from '../../engine/terminal/quirks.ts';
import recorded from '../../presets/recorded.json';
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

it.for(REAL_TERMINALS.map(({ name }) => name))(
  'holds what %s shows now',
  { timeout: 240_000 },
  async (name, test) => {
    await need(test, name, recorded.terminals.find((terminal) => terminal.name === name)?.version);
    for (const [id, script] of readPresets()) {
      const [then, now] = [recordedResult(recorded, name, script), await run(name, script)];
      expect(now.status, id).toBe(then?.status);
      if (now.status !== 'ok' || then?.status !== 'ok') continue;
      const { compared } = difference(now, now);
      expect(difference(then, now), id).toMatchObject({ compared, fields: [] });
    }
  },
);
