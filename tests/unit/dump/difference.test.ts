import { describe, expect, it } from 'vitest';
import { difference, gapsOf } from '../../../engine/lab/dump/index.ts';
import { screen, styled } from './screens.ts';

const fields = (a, b, options?) => difference(a, b, options).fields;

describe('a difference', () => {
  it('names the cell by its column, past a wide character', () => {
    const [a, b] = ['x', 'y'].map((end) => screen(`中${end}`, { cells: { 1: ['中', '', end] } }));
    const found = difference(a, b);
    expect(found.cells).toEqual([{ row: 1, col: 3, field: 'text', values: ['x', 'y'] }]);
    expect(found.details).toEqual([
      { what: 'row 1', values: ['"中x"', '"中y"'], cell: { row: 1, col: 3 } },
    ]);
  });

  it('lists its fields, the weightiest first', () => {
    const other = screen('b', { cols: 6, cursor: { row: 1, col: 2 }, replies: 'x' });
    expect(fields(screen('a', { replies: '' }), other)).toEqual(['size', 'text', 'cursor']);
    expect(fields(screen('a', { replies: '' }), other, { replies: true })).toContain('replies');
  });

  it('covers a style only where both sides give it', () => {
    const bold = styled('a', { bold: true });
    expect(fields(bold, styled('a', {}))).toEqual(['style']);
    expect(fields(bold, styled('a', {}), { styles: false })).toEqual([]);
    expect(fields(bold, screen('a'))).toEqual([]);
    expect(fields(bold, styled('a', {}, { fields: ['fg'] }))).toEqual([]);
    expect(fields(styled('', { bg: 4 }), styled('', {}, { textOnly: true }))).toEqual([]);
  });

  it('passes over what cannot be seen', () => {
    expect(fields(styled('', { fg: 1, bold: true }), styled('', {}))).toEqual([]);
    expect(fields(styled('', { bg: 1 }), styled('', {}))).toEqual(['style']);
    expect(fields(styled('a', { invisible: true }), styled('', { invisible: true }))).toEqual([]);
    expect(fields(styled('a', { invisible: true }), styled('b', {}))).toEqual(['text']);
    expect(fields(screen('a\u200d', { cells: { 1: ['a\u200d'] } }), screen('a'))).toEqual([]);
  });

  it('takes a palette colour for its value in RGB', () => {
    expect(fields(styled('a', { fg: 200 }), styled('a', { fg: '#ff00d7' }))).toEqual([]);
    expect(fields(styled('a', { fg: 200 }), styled('a', { fg: '#ff00d8' }))).toEqual(['style']);
  });
});

describe('the words for a difference', () => {
  it('name the column where two rows join to the same string', () => {
    const wide = screen('🥲 a', { cells: { 1: ['🥲', '', ' ', 'a'] } });
    const narrow = screen('🥲 a', { cells: { 1: ['🥲', ' ', 'a'] } });
    expect(difference(wide, narrow).details).toEqual([
      { what: 'cell 1,2', values: ['the right half of "🥲"', 'blank'], cell: { row: 1, col: 2 } },
    ]);
  });

  it('quote a long row where it differs', () => {
    const [a, b] = ['x', 'y'].map((end) => screen(`${'-'.repeat(60)}${end}`, { cols: 80 }));
    expect(difference(a, b).details).toEqual([
      {
        what: 'row 1 in columns 55 to 67',
        values: ['"------x"', '"------y"'],
        cell: { row: 1, col: 61 },
      },
    ]);
  });

  it('count the scrollback from its newest row', () => {
    const above = (...scrollback) => screen('', { scrollback });
    expect(difference(above('a', 'b'), above()).details).toEqual([
      { what: 'the scrollback', values: ['2 rows long', 'empty'] },
    ]);
    expect(difference(above('a', 'b'), above('c', 'b')).details).toEqual([
      { what: 'row -2 (in the scrollback)', values: ['"a"', '"c"'], cell: { row: -2, col: 1 } },
    ]);
  });
});

describe('a dump of lines and a cursor alone', () => {
  const ours = styled('中x', { bold: true });
  Object.assign(ours, { cells: { 1: ['中', '', 'x'] }, scrollback: ['old'], cursorVisible: true });
  const theirs = screen('中x  ');

  it('is compared in what it has', () => {
    expect(difference(ours, theirs)).toMatchObject({
      compared: ['size', 'text', 'cursor'],
      fields: [],
    });
  });

  it('has a gap for all that the script used, and for nothing else', () => {
    expect(gapsOf(theirs, [ours]).map(({ what }) => what)).toEqual([
      'the widths of characters',
      'styles',
      'the scrollback',
    ]);
    expect(gapsOf(theirs, [ours], { styles: false, scrollback: false })).toHaveLength(1);
  });
});

it('names the parts of a style that a dump lacks', () => {
  const gaps = (used, more) => gapsOf(styled('', {}, more), [used]).map(({ what }) => what);
  expect(gaps(styled('a', { fg: 1, bold: true }), { fields: ['bold'] })).toEqual([
    'the colours of text',
  ]);
  expect(gaps(styled('', { bg: 1 }), { textOnly: true })).toEqual(['the styles of blanks']);
  expect(gaps(styled('', { bold: true }), { textOnly: true })).toEqual([]);
});
