import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import { entriesUsedBy, referenceEntries } from '../../../engine/lab/reference/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
import { withTrueBackends } from '../../../scripts/docs/backends.ts';
import { docPaths, withTrueCounts } from '../../../scripts/docs/counts.ts';
import { referencePages } from '../../../scripts/docs/pages.ts';
import { lessonFiles } from '../../../scripts/presets.ts';
import { root } from '../../support/paths.ts';

const entries = referenceEntries();
const read = (path: string) => readFileSync(join(root, path), 'utf8').replaceAll('\r\n', '\n');

describe('entries', () => {
  it('have ids of their own', () => {
    expect(new Set(entries.map(({ id }) => id)).size).toBe(entries.length);
  });

  it('each have an example that uses the control or mode', () => {
    const idle = entries.filter(
      (entry) =>
        entry.kind !== 'quirk' && !entriesUsedBy(parseScript(entry.example)).includes(entry.id),
    );
    expect(idle.map(({ id }) => id)).toEqual([]);
  });

  it('each say where they are specified', () => {
    expect(entries.filter((entry) => entry.kind !== 'quirk' && !entry.doc.source)).toEqual([]);
  });
});

describe('the docs (`npm run docs` mends them)', () => {
  it.each(Object.entries(referencePages()).map(([path, text]) => ({ path, text })))(
    '$path is what the tables give',
    ({ path, text }) => expect(read(path)).toBe(text),
  );

  it.each(docPaths())('%s has true counts', (path) => {
    expect(read(path)).toBe(withTrueCounts(read(path)));
  });

  it('docs/backends.md lists the backends of the registry', () => {
    const page = read('docs/backends.md');
    expect(withTrueBackends(page.replace(/^\| `tmux` .*\n/m, ''))).toBe(page);
  });

  it('tells a total from another number', () => {
    expect(withTrueCounts('99 lessons, 3 lessons, the 1049 modes')).toBe(
      `${lessonFiles.length} lessons, 3 lessons, the 1049 modes`,
    );
  });
});
