// The presets' expectations are worth something only if they do not come from our own engine.
import { afterAll, expect, it } from 'vitest';
import { createPool } from '../../../bridge/backends/index.ts';
import { fromUtf8, parseScript } from '../../../engine/lab/script/index.ts';
import { presetFiles } from '../../../scripts/presets.ts';
import { needs } from '../../support/needs.ts';

/** These show where the default profile parts from xterm on purpose. */
const NOT_AS_XTERM = [
  'characters/clusters',
  'programs/less',
  'resize/columns-in-alt-screen',
  'resize/in-alt-screen',
];

const pool = createPool({ timeoutMs: 50_000 });
afterAll(() => pool.close());

const presets = presetFiles.filter(
  ({ id }) => !id.startsWith('quirks/') && !NOT_AS_XTERM.includes(id),
);

it.for(presets)('real xterm meets the rows, cursors and replies of $id', async ({ text }, test) => {
  needs(test, 'xterm', 'Xvfb');
  const script = parseScript(text);
  for (const [index, event] of script.events.entries()) {
    if (event.type !== 'expect') continue;
    const { check, offset } = event;
    if (!['row', 'cursor', 'reply'].includes(check.what)) continue;
    const events = script.events.slice(0, index).filter(({ type }) => type === 'resize');
    const shown = await pool.run('xterm', {
      ...script,
      bytes: script.bytes.subarray(0, offset),
      events,
    });
    if (shown.status !== 'ok') throw new Error(shown.reason);
    if (check.what === 'row') expect(shown.lines[check.row - 1]).toBe(check.text);
    if (check.what === 'cursor') expect(shown.cursor).toEqual({ row: check.row, col: check.col });
    if (check.what === 'reply') {
      expect(shown.replies?.slice(-check.bytes.length)).toBe(fromUtf8(check.bytes));
    }
  }
});
