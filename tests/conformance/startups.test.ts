// A program chooses its modes by the answers that it gets. These are start-ups in real kitty.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { parseScript, runScript } from '../../engine/lab/script/index.ts';
import { Terminal } from '../../engine/terminal/index.ts';

const FOLDER = new URL('./startups/', import.meta.url);

it.each(readdirSync(FOLDER))('%s gets the answers of kitty, and sends nothing unknown', (file) => {
  const script = parseScript(readFileSync(new URL(file, FOLDER), 'utf8'));
  expect(runScript(script).checks).toMatchObject([{ passed: true }]);

  const term = new Terminal({ ...script.size, profile: script.profile });
  for (let at = 0; at < script.bytes.length;) {
    at = term.step(script.bytes, at);
    const { family, notation, remark } = term.describeStep();
    expect(family, notation).not.toBe('unknown');
    if (family !== 'reports') expect(remark, notation).toBeNull();
  }
});
