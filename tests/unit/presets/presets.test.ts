import { describe, expect, it } from 'vitest';
import { parseScript, runScript } from '../../../engine/lab/script/index.ts';
import { quirkDocs } from '../../../engine/terminal/index.ts';
import { presetFiles } from '../../../scripts/presets.ts';

describe.each(presetFiles)('$id', ({ text }) => {
  it('meets its expectations', () => {
    const { checks } = runScript(parseScript(text));
    expect(checks.length).toBeGreaterThan(0);
    const failed = checks.filter(({ passed }) => !passed);
    expect(failed.map(({ line, message }) => `line ${line}: ${message}`)).toEqual([]);
  });

  it('has a title and teaches', () => {
    expect(parseScript(text).title).toBeTruthy();
    expect(text).toMatch(/^# \S+ \S+ \S+/m);
  });
});

it('gives no two presets the same title', () => {
  const titles = presetFiles.map(({ text }) => parseScript(text).title);
  expect(titles.filter((title, index) => titles.indexOf(title) !== index)).toEqual([]);
  expect(titles).toContain('Resize while in the alternate screen');
});

it('has a preset for every quirk', () => {
  const ids = presetFiles.map(({ id }) => id);
  expect(quirkDocs().filter(({ name }) => !ids.includes(`quirks/${name}`))).toEqual([]);
});
