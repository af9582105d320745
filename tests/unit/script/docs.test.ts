import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { EXPORT_FORMATS } from '../../../engine/lab/export/index.ts';
import { FORMAT_NAMES } from '../../../engine/lab/import/formats/index.ts';
import { CHECKS, DIRECTIVES, parseScript, runScript } from '../../../engine/lab/script/index.ts';

const doc = (name) => readFileSync(new URL(`../../../docs/${name}.md`, import.meta.url), 'utf8');

test('the docs have every directive, check and format', () => {
  for (const { usage } of [...DIRECTIVES, ...CHECKS]) {
    expect(doc('script')).toContain(`| \`${usage.replaceAll('|', '\\|')}\``);
  }
  const [read, written] = doc('formats').split('## What is written');
  for (const format of FORMAT_NAMES) expect(read).toContain(`\`${format}\``);
  for (const format of Object.keys(EXPORT_FORMATS)) expect(written).toContain(`\`${format}\``);
});

test("the docs' example passes", () => {
  const { checks } = runScript(parseScript(/```vt\n(.*?)```/s.exec(doc('script'))[1]));
  expect(checks.map(({ passed }) => passed)).toEqual([true, true, true]);
});
