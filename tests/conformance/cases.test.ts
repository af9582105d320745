// cases.json holds what eight terminals showed, and what each profile must show.
import { describe, expect, it } from 'vitest';
import type { Answered } from '../../engine/lab/compare/backend.ts';
import { playOnEngine } from '../../engine/lab/compare/engine-backend.ts';
import { recordedResult } from '../../engine/lab/compare/recorded.ts';
import { isSame } from '../../engine/lab/dump/index.ts';
import { Terminal } from '../../engine/terminal/index.ts';
import records from '../../presets/cases.json';
import { caseScripts } from './case-scripts.ts';
import cases from './cases.json';

function play({ cols, rows, steps }, profile, chunkSize) {
  let reply = '';
  const onReply = (bytes) => (reply = Buffer.from(bytes).toString('latin1'));
  const term = new Terminal({ cols, rows, profile, onReply });
  for (const step of steps) {
    if (step.resize) {
      term.resize(...step.resize);
      continue;
    }
    const bytes = step.hex ? Buffer.from(step.hex, 'hex') : Buffer.from(step);
    for (let at = 0; at < bytes.length; at += chunkSize) {
      term.write(bytes.subarray(at, at + chunkSize));
    }
  }
  term.write('\x1b[6n');
  const { lines } = term.state();
  while (lines.at(-1) === '') lines.pop();
  const [row, col] = reply.match(/\d+/g).map(Number);
  // The cases count a pending wrap as the last column, where tmux reports the one after it.
  return { lines, cursor: [row, Math.min(col, term.cols)] };
}

const COUNTS = { default: 157, xterm: 156, tmux: 152, smartcli: 71 };

describe.each(Object.keys(COUNTS))('the %s profile', (profile) => {
  const bound = cases.filter((item) => item.expect[profile]);

  it('has all its cases', () => {
    expect(bound.length).toBe(COUNTS[profile]);
  });

  it.each(bound.map((item) => [item.id, item]))('%s', (_, item) => {
    const { lines, cursor } = item.expect[profile];
    expect(play(item, profile, Infinity)).toEqual({ lines, cursor });
    expect(play(item, profile, 1)).toEqual({ lines, cursor });
  });
});

// These two profiles are held against all that their terminals showed, styles and scrollback too.
// The parser reads 30 parameters, as xterm does, and xterm.js 32.
it.each([
  ['kitty', []],
  ['xterm.js', ['parser/many-parameters']],
])('the %s profile shows the cases as its terminal did', (profile, known) => {
  const missed = caseScripts().filter(({ script }) => {
    const shown = recordedResult(records, profile, script) as Answered;
    return !isSame(playOnEngine({ ...script, profile }).dump, shown);
  });
  expect(missed.map(({ id }) => id)).toEqual(known);
});
