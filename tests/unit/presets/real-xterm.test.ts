// The presets' expectations are worth something only if they do not come from our own engine.
import { expect, it } from 'vitest';
import { fromUtf8, parseScript, type Script } from '../../../engine/lab/script/index.ts';
import { presetFiles } from '../../../scripts/presets.ts';
import { useTerminals } from '../../conformance/terminals.ts';

/** These show where their profile parts from xterm on purpose. */
const NOT_AS_XTERM = [
  'characters/clusters',
  'characters/sized-text',
  'images/kitty',
  'images/kitty-chunks',
  'images/sixel',
  'programs/less',
  'resize/columns-in-alt-screen',
  'resize/in-alt-screen',
];

const { run, need } = useTerminals();

// One that names the kitty profile shows what xterm lacks.
const presets = presetFiles.filter(
  ({ id, text }) =>
    !id.startsWith('quirks/') && !text.includes('@profile kitty') && !NOT_AS_XTERM.includes(id),
);

/** DECRQSS for SGR, to which xterm answers with its pen. */
const ASK_FOR_PEN = '\x1bP$qm\x1b\\';

async function onXterm(script: Script) {
  const shown = await run('xterm', script);
  if (shown.status !== 'ok') throw new Error(shown.reason);
  return shown;
}

/** xterm's pen after a script, in xterm's own spelling. */
async function penAfter(script: Script) {
  const bytes = Buffer.concat([script.bytes, Buffer.from(ASK_FOR_PEN)]);
  const { replies } = await onXterm({ ...script, bytes });
  return /\x1bP1\$r([\d;:]*)m\x1b\\$/.exec(replies!)![1];
}

it.for(presets)(
  'real xterm meets the rows, cursors, pens and replies of $id',
  async ({ text }, test) => {
    await need(test, 'xterm');
    const script = parseScript(text);
    const screens = new Map<string, Awaited<ReturnType<typeof onXterm>>>();
    for (const [index, event] of script.events.entries()) {
      if (event.type !== 'expect') continue;
      const { check, offset } = event;
      const events = script.events.slice(0, index).filter(({ type }) => type === 'resize');
      const soFar = { ...script, bytes: script.bytes.subarray(0, offset), events };
      if (check.what === 'pen') {
        expect(await penAfter(soFar)).toBe(await penAfter(parseScript(`\\e[${check.sgr}m`)));
      }
      if (!['row', 'cursor', 'reply'].includes(check.what)) continue;
      const point = `${offset}+${events.length}`;
      const shown = screens.get(point) ?? (await onXterm(soFar));
      screens.set(point, shown);
      if (check.what === 'row') expect(shown.lines[check.row - 1]).toBe(check.text);
      if (check.what === 'cursor') expect(shown.cursor).toEqual({ row: check.row, col: check.col });
      if (check.what === 'reply') {
        expect(shown.replies?.slice(-check.bytes.length)).toBe(fromUtf8(check.bytes));
      }
    }
  },
);
