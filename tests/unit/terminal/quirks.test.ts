import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseScript, runScript } from '../../../engine/lab/script/index.ts';
import { QUIRKS, Terminal } from '../../../engine/terminal/index.ts';

it.each(Object.keys(QUIRKS))(
  'the preset of %s meets it, and ends otherwise when it is flipped',
  (name) => {
    const path = new URL(`../../../presets/quirks/${name}.vt`, import.meta.url);
    const script = parseScript(readFileSync(path, 'utf8'));
    const [off, on] = [false, true].map((value) =>
      runScript(script, { quirks: { [name]: value } }),
    );
    expect(off.checks.filter((check) => !check.passed)).toEqual([]);
    expect(on.checks.some((check) => !check.passed)).toBe(true);
    expect(off.terminal.quirksMet()).toContain(name);
    expect(on.terminal.quirksMet()).toContain(name);
  },
);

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
