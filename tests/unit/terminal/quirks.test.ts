import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseScript, runScript } from '../../../engine/lab/script/index.ts';
import { QUIRKS } from '../../../engine/terminal/index.ts';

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
