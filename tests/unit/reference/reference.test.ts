import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, it } from 'vitest';
import {
  entriesUsedBy,
  referenceEntries,
  searchReference,
} from '../../../engine/lab/reference/index.ts';
import { parseScript } from '../../../engine/lab/script/index.ts';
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

describe('search', () => {
  it.each([
    ['CUP', 'CUP'],
    ['decstbm', 'DECSTBM'],
    ['delete line', 'DL'],
    ['1049', 'mode:?1049'],
    ['?25', 'mode:?25'],
    ['DECTCEM', 'mode:?25'],
    ['hide the cursor', 'mode:?25'],
    ['bracketed paste', 'mode:?2004'],
    ['hyperlink', 'OSC-8'],
    ['reflow', 'quirk:reflow'],
    ['\\e[2J', 'ED'],
    ['\\033[?25l', 'mode:?25'],
    ['\\x1b[1;31m', 'SGR'],
    ['^[[K', 'EL'],
    ['<ESC>[6n', 'DSR'],
    ['ESC 7', 'DECSC'],
    ['CSI Ps M', 'DL'],
    ['CSI ? 1049 h', 'mode:?1049'],
    ['CSI 2 SP q', 'DECSCUSR'],
    ['\\e[2 q', 'DECSCUSR'],
    ['?2004h', 'mode:?2004'],
    ['[3;4H', 'CUP'],
    ['OSC 8', 'OSC-8'],
    ['\\r', 'CR'],
    ['^H', 'BS'],
  ])('for %s finds %s first', (query, id) => {
    expect(searchReference(entries, query)[0]).toBe(id);
  });

  it.each([
    ['alt screen', 'mode:?1049'],
    ['clear screen', 'ED'],
    ['color', 'SGR'],
    ['scroll region', 'DECSTBM'],
  ])('for %s has %s among the first five', (query, id) => {
    expect(searchReference(entries, query).slice(0, 5)).toContain(id);
  });

  it.each(['xyzzy', '\\', '(', '\\e[9;9;9$Y'])('finds nothing for %s', (query) => {
    expect(searchReference(entries, query)).toEqual([]);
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

  it('tells a total from another number', () => {
    expect(withTrueCounts('99 lessons, 3 lessons, the 1049 modes')).toBe(
      `${lessonFiles.length} lessons, 3 lessons, the 1049 modes`,
    );
  });
});
