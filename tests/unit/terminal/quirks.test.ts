import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { playOnEngine } from '../../../engine/lab/compare/engine-backend.ts';
import { isSame } from '../../../engine/lab/dump/index.ts';
import { quirkValues } from '../../../engine/terminal/quirk-values.ts';
import { QUIRK_NAMES } from '../../../engine/terminal/quirks.ts';
import { parseScript, runScript } from '../../../engine/lab/script/index.ts';
import { QUIRKS, Terminal } from '../../../engine/terminal/index.ts';

it.each(QUIRK_NAMES)('the preset of %s meets it, and ends otherwise with each value', (name) => {
  const path = new URL(`../../../presets/quirks/${name}.vt`, import.meta.url);
  const script = parseScript(readFileSync(path, 'utf8'));
  const values = quirkValues(name);
  for (const value of values) {
    const { checks, terminal } = runScript(script, { quirks: { [name]: value } });
    expect(
      checks.every((check) => check.passed),
      String(value),
    ).toBe(value === false);
    expect(terminal.quirksMet()).toContain(name);
  }
  const dumps = values.map(
    (value) => playOnEngine({ ...script, quirks: { ...script.quirks, [name]: value } }).dump,
  );
  const alike = dumps.map((a) => dumps.filter((b) => isSame(a, b, { replies: true })).length);
  expect(alike).toEqual(values.map(() => 1));
});

// In the new row, xterm's EL ignores the protection of the X only if it has not painted yet.
it.each(Object.keys(QUIRKS).filter((name) => !['paints-at-once', 'no-protection'].includes(name)))(
  'paints as the profile does, whether %s is on or off',
  (name) => {
    for (const [profile, left] of [
      ['xterm', ''],
      ['default', 'X'],
    ] as const) {
      for (const on of [true, false]) {
        const term = new Terminal({ cols: 4, rows: 2, profile, quirks: { [name]: on } });
        term.write('a\r\nb\r\n\x1bVX\x1bW\r\x1b[K');
        expect(term.line(2), `${profile}, ${on}`).toBe(left);
      }
    }
  },
);
