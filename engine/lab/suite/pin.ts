// Turns a difference into a test.
import { latin1fromString, latin1toString } from '@exodus/bytes/single-byte.js';
import { difference, type DifferenceOptions, type ScreenDump } from '../dump/index.ts';
import { runsByRow, unpackRow } from '../dump/pack.ts';
import type { Check, Script } from '../script/script.ts';
import { sgrOf } from './on-dump.ts';

/** The script with an @expect for each row and the cursor of `right`, and for all in which `wrong` differs. */
export function withExpects(
  script: Script,
  right: ScreenDump,
  wrong?: ScreenDump,
  options?: DifferenceOptions,
): Script {
  const {
    cols,
    rows,
    lines,
    cursor,
    scrollback = [],
    cursorShape = 'block',
    lineSizes = {},
  } = right;
  const { fields = [], cells = [] } = wrong ? difference(right, wrong, options) : {};
  const inCell = cells.slice(0, 1).map(({ row, col, field }): Check => {
    const { text, style } = unpackRow(right, row, runsByRow(right).get(row))[col - 1];
    if (field === 'link') return { what: 'link', row, col, uri: style.link ? linkIn(script) : '' };
    return field === 'text'
      ? { what: 'cell', row, col, text: text.trim() }
      : { what: 'style', row, col, sgr: sgrOf(style) };
  });
  const more: Partial<Record<string, Check[]>> = {
    size: [{ what: 'size', cols, rows }],
    style: inCell,
    // Rows that join to the same text may still stand in other columns.
    text: lines.join('\n') === wrong?.lines.join('\n') ? inCell : [],
    'cursor-visibility': [{ what: 'mode', id: '?25', on: Boolean(right.cursorVisible) }],
    'reverse-video': [{ what: 'mode', id: '?5', on: Boolean(right.reverseVideo) }],
    'cursor-shape': [{ what: 'cursor-shape', shape: cursorShape }],
    'line-sizes': lines.map((_, y) => ({
      what: 'line-size',
      row: y + 1,
      size: lineSizes[y + 1] ?? 'single',
    })),
    scrollback: [
      { what: 'scrollback', rows: scrollback.length },
      ...scrollback.map((text, y): Check => ({ what: 'scrollback-row', row: y + 1, text })),
    ],
    replies: [{ what: 'reply', bytes: latin1fromString(right.replies ?? '') }],
  };
  const checks: Check[] = [
    ...lines.map((text, y): Check => ({ what: 'row', row: y + 1, text })),
    { what: 'cursor', ...cursor },
    ...fields.flatMap((field) => more[field] ?? []),
  ];
  const offset = script.bytes.length;
  return {
    ...script,
    events: [
      ...script.events,
      ...checks.map((check) => ({ type: 'expect' as const, offset, check })),
    ],
  };
}

const linkIn = ({ bytes }: Script): string =>
  [...latin1toString(bytes).matchAll(/\x1b\]8;[^;]*;([ -~]+)/g)].at(-1)?.[1] ?? '';
